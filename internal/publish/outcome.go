package publish

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/settings"
	"github.com/replan-bot/replan/templates"
)

// Outcome is all that is known about the plans of a commit.
type Outcome struct {
	// Reports have paths from the repository's root.
	Reports  []*report.Report
	Settings settings.Settings
	// Pending is true while a plan may still come.
	Pending bool
	// Gaps say why a plan may be missing. Notices say anything else that belongs at the top of the summary.
	Gaps, Notices []report.Text
	// Accepted holds the acceptances, by their finding's signature.
	Accepted map[string]templates.Acceptance
	// Commands says that a bot answers commands.
	Commands bool
}

// Shown returns the reports without the findings that the settings ignore.
func (o Outcome) Shown() []*report.Report {
	shown := make([]*report.Report, len(o.Reports))
	for i, whole := range o.Reports {
		r := *whole
		r.Findings = slices.DeleteFunc(slices.Clone(r.Findings), o.Settings.Ignore.Covers)
		shown[i] = &r
	}
	return shown
}

func (o Outcome) errored() bool {
	return slices.ContainsFunc(o.Reports, func(r *report.Report) bool { return r.Errored })
}

func (o Outcome) conclusion(findings []finding) Conclusion {
	fails := func(f finding) bool {
		_, accepted := o.Accepted[f.Signature]
		return !accepted && o.Settings.FailOn.MetBy(f.Severity)
	}
	missing := len(o.Reports) == 0 || len(o.Gaps) > 0
	switch {
	case o.Pending:
		return InProgress
	case o.Settings.ObserveOnly:
		return Neutral
	case slices.ContainsFunc(findings, fails), o.errored() && o.Settings.FailOnIncomplete, missing && o.Settings.FailOnNoPlan:
		return Failure
	case missing || o.errored():
		return Neutral
	}
	return Success
}

// deservesSummary reports whether a plan has something that a reviewer must not miss.
func deservesSummary(r *report.Report) bool {
	return r.Errored || len(r.Findings) > 0 || r.Counts.Delete+r.Counts.Replace > 0
}

// finding is the same finding in one plan or many.
type finding struct {
	*report.Finding
	// all holds it as each plan has it, since the lines may differ.
	all   []*report.Finding
	plans []string
}

// findingsOf lists the worst first.
func findingsOf(reports []*report.Report) []finding {
	var findings []finding
	index := map[string]int{}
	for _, r := range reports {
		for i := range r.Findings {
			f := &r.Findings[i]
			at, seen := index[f.Signature]
			if !seen {
				at, index[f.Signature] = len(findings), len(findings)
				findings = append(findings, finding{Finding: f})
			}
			same := &findings[at]
			if f.Severity.Rank() > same.Severity.Rank() {
				same.Finding = f
			}
			same.all = append(same.all, f)
			if len(reports) > 1 {
				same.plans = append(same.plans, r.Name)
			}
		}
	}
	slices.SortStableFunc(findings, func(a, b finding) int { return b.Severity.Rank() - a.Severity.Rank() })
	return findings
}
