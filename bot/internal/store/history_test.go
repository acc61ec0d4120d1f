package store

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/history"
)

// edits returns a plan that changes three attributes of each of some resources.
func edits(from, to int) *report.Report {
	r := &report.Report{Name: "prod"}
	for i := from; i < to; i++ {
		c := report.Change{Address: fmt.Sprintf("type%d.r%d", i%40, i), Action: report.ActionUpdate, Effect: report.EffectReal}
		for _, path := range []string{"size", "tags.version", "tier"} {
			c.Differences = append(c.Differences, report.Difference{Path: path, Before: fmt.Sprint(i), After: fmt.Sprint(i + 1)})
		}
		r.Changes = append(r.Changes, c)
	}
	return r
}

// BenchmarkLookUp is all that history adds to the review of 100 updates, with 100,000 edits stored.
func BenchmarkLookUp(b *testing.B) {
	const stored = 100_000
	s, err := Open(b.Context(), filepath.Join(b.TempDir(), "replan.db"))
	if err != nil {
		b.Fatal(err)
	}
	defer s.Close()
	h, unit := s.History(Subject{Installation: 1, RepoID: 2}), history.Unit{ID: "prod", Name: "prod"}
	a := history.Apply{Apply: &report.Apply{}, Unit: unit, Edits: history.Edits(edits(0, stored)), Moment: history.Moment{At: time.Now(), Run: "1"}}
	for _, e := range a.Edits {
		a.Operations = append(a.Operations, report.Operation{Address: e.Address, Action: e.Action, Status: report.OperationDone})
	}
	if err := h.Add(b.Context(), history.Learn(a)); err != nil {
		b.Fatal(err)
	}
	for name, from := range map[string]int{"new": stored, "all came back": stored / 2} {
		b.Run(name, func(b *testing.B) {
			plan := history.Plan{Report: edits(from, from+100), Unit: unit, Moment: history.Moment{At: time.Now(), Run: "2"}}
			for b.Loop() {
				found, err := h.Find(b.Context(), history.Keys([]history.Plan{plan}))
				if r := history.Annotate(plan, found); err != nil || (len(r.Findings) > 0) != (from < stored) {
					b.Fatal(len(r.Findings), err)
				}
			}
		})
	}
}
