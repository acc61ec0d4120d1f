package reconcile

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/review"
	"github.com/replan-bot/replan/internal/source"
)

const memoryMemo = "review"

// recall returns what has been read of the head.
func (s *sync) recall(ctx context.Context) (*review.Memory, error) {
	memos, err := s.Store.Memos(ctx, s.ID())
	if err != nil {
		return nil, err
	}
	var memory review.Memory
	if data, found := memos[memoryMemo]; found {
		return &memory, json.Unmarshal(data, &memory)
	}
	// The database's first format kept the reports of each run, which may be all that is left of its plans.
	for run, data := range memos {
		var reading struct {
			Attempt int
			Reports []*report.Report
		}
		if err := json.Unmarshal(data, &reading); err != nil {
			return nil, fmt.Errorf("memo %s: %w", run, err)
		}
		if len(reading.Reports) > 0 {
			memory.Adopt(source.Origin{Run: run, Attempt: reading.Attempt}, reading.Reports)
		}
	}
	return &memory, nil
}

func (s *sync) keep(ctx context.Context, memory *review.Memory) error {
	if !memory.Changed {
		return nil
	}
	data, err := json.Marshal(memory)
	if err != nil {
		return err
	}
	return s.Store.SaveMemo(ctx, s.ID(), memoryMemo, data)
}
