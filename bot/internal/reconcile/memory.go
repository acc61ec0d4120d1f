package reconcile

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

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
	runs, err := firstReadings(memos)
	for run, reading := range runs {
		if len(reading.Reports) > 0 {
			memory.Adopt(source.Origin{Run: run, Attempt: reading.Attempt}, reading.Reports)
		}
	}
	return &memory, err
}

// firstReading is what the database's first format kept of a run. It may be all that is left of its plans.
type firstReading struct {
	Attempt int
	Reports []*report.Report
}

func firstReadings(memos map[string][]byte) (map[string]firstReading, error) {
	runs := map[string]firstReading{}
	for name, data := range memos {
		if !strings.HasPrefix(name, "run/") {
			continue
		}
		var reading firstReading
		if err := json.Unmarshal(data, &reading); err != nil {
			return nil, fmt.Errorf("memo %s: %w", name, err)
		}
		runs[name] = reading
	}
	return runs, nil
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
