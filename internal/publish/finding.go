package publish

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/settings"
)

// deservesSummary reports whether a plan has what the settings want a summary for.
func deservesSummary(r *report.Report, on settings.Occasion) bool {
	// That an edit was there before is no news on its own.
	isNews := func(f report.Finding) bool {
		return f.Kind != report.KindPreExisting || f.Severity != report.SeverityNote
	}
	changes := r.Outcome != report.OutcomeNoChanges || len(r.Changes) > 0
	return r.Errored || len(r.FailedChecks) > 0 || slices.ContainsFunc(r.Findings, isNews) || changes && on != settings.OnFindings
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
