package review

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/templates"
)

// Conclusion is how a check ends.
type Conclusion string

// The conclusions. Success and Neutral satisfy a required check.
const (
	InProgress Conclusion = ""
	Success    Conclusion = "success"
	Neutral    Conclusion = "neutral"
	Failure    Conclusion = "failure"
	Cancelled  Conclusion = "cancelled"
)

// Conclusion passes only what the review has seen. Nothing that should stop a merge is neutral.
func (r *Review) Conclusion() Conclusion {
	incomplete := r.errored() || r.has(templates.UnitFailed) || r.has(templates.UnitNeverMade)
	unseen := len(r.Reports) == 0 || r.has(templates.UnitNotVisible)
	switch {
	case r.Pending:
		return InProgress
	case len(r.Mistakes) > 0:
		return Failure
	case r.Settings.ObserveOnly:
		return Neutral
	case r.hasOpenError(), incomplete && r.Settings.FailOnIncomplete, (unseen || r.misses()) && r.Settings.FailOnNoPlan:
		return Failure
	case incomplete, unseen:
		return Neutral
	}
	return Success
}

// Outcome is the worst of the plans'. A plan that is missing makes it incomplete.
func (r *Review) Outcome() report.Outcome {
	if len(r.Reports) == 0 || r.misses() {
		return report.OutcomeIncomplete
	}
	return report.WorstOutcome(r.Reports)
}

// Shown returns the reports without the findings that the settings ignore, and with those that they ask for.
func (r *Review) Shown() []*report.Report {
	shown := make([]*report.Report, len(r.Reports))
	for i, whole := range r.Reports {
		shown[i] = new(*whole)
		shown[i].Findings = slices.DeleteFunc(slices.Clone(whole.Findings), r.Settings.Ignore.Covers)
		shown[i].Findings = slices.Concat(destructions(whole, r.Settings), shown[i].Findings)
	}
	return shown
}

func (r *Review) hasOpenError() bool {
	return slices.ContainsFunc(r.Shown(), func(shown *report.Report) bool {
		return slices.ContainsFunc(shown.Findings, func(f report.Finding) bool {
			_, accepted := r.Accepted[f.Signature]
			return !accepted && (r.Settings.FailOn.MetBy(f.Severity) || f.Rule == acceptanceRule)
		})
	})
}

func (r *Review) errored() bool {
	return slices.ContainsFunc(r.Reports, func(r *report.Report) bool { return r.Errored })
}

func (r *Review) has(state templates.UnitState) bool {
	return slices.ContainsFunc(r.Units, func(u templates.Unit) bool { return u.State == state })
}

// misses reports whether a plan that was due has not been read.
func (r *Review) misses() bool {
	return slices.ContainsFunc(r.Units, func(u templates.Unit) bool { return u.State != templates.UnitRead })
}

// URL leads to the job that most needs a look, or is empty.
func (r *Review) URL() string {
	urgency := map[string]int{}
	for _, shown := range r.Shown() {
		if len(shown.Findings) > 0 {
			urgency[shown.Name] = shown.Findings[0].Severity.Rank()
		}
		if shown.Errored {
			urgency[shown.Name] = report.SeverityError.Rank()
		}
	}
	url, most := "", -1
	for _, u := range r.Units {
		n := urgency[u.Name]
		if u.State != templates.UnitRead {
			n = report.SeverityError.Rank()
		}
		if n > most && u.URL != "" {
			url, most = u.URL, n
		}
	}
	return url
}
