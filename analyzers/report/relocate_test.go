package report

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRelocateMovesEveryPlaceOnce(t *testing.T) {
	at := func(place Location) *Report {
		cause := Cause{Kind: CauseEdit, Location: place}
		var shared *Location
		fix := &Fix{}
		if place.Path != "" {
			shared, fix.Edits = &place, []Edit{{Path: place.Path, StartLine: place.Line, EndLine: place.Line}}
		}
		return &Report{
			Changes:       []Change{{Cause: cause, Differences: []Difference{{Cause: cause}, {}}}},
			OutputChanges: []Output{{Differences: []Difference{{Cause: cause}}}},
			Errors:        []Warning{{Location: place}},
			FailedChecks:  []Check{{Location: place}},
			Warnings:      []Warning{{Location: place}},
			Findings:      []Finding{{Cause: cause, Location: shared, Fix: fix}, {Location: shared, Fix: fix}},
		}
	}
	for found, want := range map[bool]Location{true: {"prod/main.tf", 4}, false: {}} {
		r := at(Location{"main.tf", 3})
		r.Relocate(func(s Span) (Span, bool) { return Span{"prod/" + s.Path, s.First + 1, s.Last + 1}, found })
		if diff := cmp.Diff(at(want), r); diff != "" {
			t.Error(diff)
		}
	}
}
