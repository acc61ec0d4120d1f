package templates

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
)

// tally sums up one plan or many.
type tally struct {
	report.Counts
	Move, Import, Forget, Outputs     int
	Errors, Warnings, Notes, Accepted int
	Plans, Incomplete                 int
	// Changing counts the plans that are not unchanged, and Noisy those of them that change nothing real.
	Changing, Noisy      int
	FromText, FromStream int
}

func (t *tally) addPlan(r *report.Report) {
	t.Plans++
	t.Create += r.Counts.Create
	t.Update += r.Counts.Update
	t.Replace += r.Counts.Replace
	t.Delete += r.Counts.Delete
	t.Outputs += len(r.Outputs)
	for i := range r.Changes {
		action := r.Changes[i].Action
		t.Move += one(action == report.ActionMove)
		t.Import += one(action == report.ActionImport)
		t.Forget += one(action == report.ActionForget)
	}
	t.Incomplete += one(incomplete(r))
	if !unchanged(r) {
		t.Changing++
		t.Noisy += one(r.Outcome == report.OutcomeNoiseOnly && !r.Errored)
		t.FromText += one(r.Form == report.FormText)
		t.FromStream += one(r.Form == report.FormStream)
	}
}

func (t *tally) addFinding(f *report.Finding, accepted map[string]Acceptance) {
	switch _, ok := accepted[f.Signature]; {
	case ok:
		t.Accepted++
	case f.Severity == report.SeverityError:
		t.Errors++
	case f.Severity == report.SeverityWarning:
		t.Warnings++
	default:
		t.Notes++
	}
}

// Open counts the findings that nobody has accepted.
func (t tally) Open() int { return t.Errors + t.Warnings + t.Notes }

func one(counts bool) int {
	if counts {
		return 1
	}
	return 0
}

func incomplete(r *report.Report) bool { return r.Errored || r.Outcome == report.OutcomeIncomplete }

// unchanged asks every field, since a report that someone uploaded may contradict itself.
func unchanged(r *report.Report) bool {
	return !r.Errored && r.Outcome == report.OutcomeNoChanges && r.Counts == report.Counts{} &&
		len(r.Changes)+len(r.Findings)+len(r.Outputs) == 0
}

// plan is a report with its tally.
type plan struct {
	*report.Report
	Tally tally
}

// worstFirst returns the plans that have something to say, and the names of those that are unchanged.
func worstFirst(reports []*report.Report, accepted map[string]Acceptance) (plans []plan, quiet []string) {
	for _, r := range reports {
		if unchanged(r) && len(r.Problems)+len(r.Notes) == 0 {
			quiet = append(quiet, r.Name)
			continue
		}
		p := plan{Report: r}
		p.Tally.addPlan(r)
		for i := range r.Findings {
			p.Tally.addFinding(&r.Findings[i], accepted)
		}
		plans = append(plans, p)
	}
	slices.SortStableFunc(plans, func(a, b plan) int { return slices.Compare(b.Tally.gravity(), a.Tally.gravity()) })
	return plans, quiet
}

func (t tally) gravity() []int {
	return []int{t.Incomplete, one(t.Errors > 0), one(t.Delete+t.Replace > 0), one(t.Warnings > 0), t.Changing - t.Noisy, t.Changing}
}
