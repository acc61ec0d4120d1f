package repo

import (
	"testing"

	"github.com/replan-bot/replan/analyzers/report"
)

func TestShiftMovesOnlyLinesThatBothVersionsHave(t *testing.T) {
	s := newShift("gone\na\nb\nold\nc\nd", "a\nb\nnew\nnewer\nnewest\nc\ninserted\nd\n")
	for _, test := range []struct{ first, last, want int }{
		{1, 1, 0}, {2, 3, 1}, {3, 4, 0}, {4, 4, 0}, {5, 5, 6}, {5, 6, 0}, {6, 6, 8},
	} {
		got, ok := s.apply(report.Span{Path: "f", First: test.first, Last: test.last})
		if ok != (test.want > 0) || ok && got != (report.Span{Path: "f", First: test.want, Last: test.want + test.last - test.first}) {
			t.Errorf("lines %d to %d: got %v, %t; want them at %d", test.first, test.last, got, ok, test.want)
		}
	}
}

func TestRootDropsWhatIsNotInTheRepository(t *testing.T) {
	for path, want := range map[string]string{
		"main.tf": "envs/prod/main.tf", "../../modules/a.tf": "modules/a.tf", "../../../a.tf": "", ".terraform/modules/a/main.tf": "",
	} {
		shared := &report.Fix{Edits: []report.Edit{{Path: "other.tf", StartLine: 1, EndLine: 1}, {Path: path, StartLine: 1, EndLine: 1}}}
		f := report.Finding{Location: &report.Location{Path: path, Line: 1}, Fix: shared}
		r := &report.Report{Findings: []report.Finding{f, f}}
		Root(r, "envs/prod")
		got := r.Findings[1]
		if want == "" && (got.Location != nil || got.Fix.Edits != nil) || want != "" && (got.Location.Path != want || got.Fix.Edits[1].Path != want) {
			t.Errorf("%s: got %+v and %+v, want %q", path, got.Location, got.Fix.Edits, want)
		}
	}
}
