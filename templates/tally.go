package templates

import "github.com/replan-bot/replan/analyzers/report"

// tally sums up one plan or many.
type tally struct {
	report.Counts
	Move, Import, Forget, Invoke, Outputs int
	Errors, Warnings, Notes, Accepted     int
	FailedChecks                          int
	// Plans counts those that were read, Missing those that were due and were not, and Pending those that may still come.
	Plans, Incomplete, Missing, Pending int
	// Changing counts the plans that are not unchanged, and Noisy those of them that change nothing real.
	Changing, Noisy      int
	FromText, FromStream int
}

func (t *tally) addPlan(r *report.Report) {
	planned := t.Counts
	for i := range r.Changes {
		t.addAction(r.Changes[i].Action)
	}
	// Terraform's own counts hold even where the list of changes is cut off.
	t.Counts = report.Counts{
		Create: planned.Create + r.Counts.Create, Update: planned.Update + r.Counts.Update,
		Replace: planned.Replace + r.Counts.Replace, Delete: planned.Delete + r.Counts.Delete,
	}
	t.Plans++
	t.Outputs += len(r.Outputs)
	t.Incomplete += one(incomplete(r))
	if !unchanged(r) {
		t.Changing++
		t.Noisy += one(r.Outcome == report.OutcomeNoiseOnly && !r.Errored)
		t.FromText += one(r.Form == report.FormText)
		t.FromStream += one(r.Form == report.FormStream)
	}
}

func (t *tally) addAction(action report.Action) {
	switch action {
	case report.ActionCreate:
		t.Create++
	case report.ActionReplace:
		t.Replace++
	case report.ActionDelete:
		t.Delete++
	case report.ActionMove:
		t.Move++
	case report.ActionImport:
		t.Import++
	case report.ActionForget:
		t.Forget++
	case report.ActionInvoke:
		t.Invoke++
	default:
		t.Update++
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

// Resources counts the changes of resources.
func (t tally) Resources() int {
	return t.Create + t.Update + t.Replace + t.Delete + t.Move + t.Import + t.Forget + t.Invoke
}

// Due counts the plans, read or not.
func (t tally) Due() int { return t.Plans + t.Missing }

func (t tally) gravity() []int {
	return []int{t.Incomplete, one(t.Errors > 0), one(t.Delete+t.Replace > 0), one(t.Warnings > 0), t.Changing - t.Noisy, t.Changing}
}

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
