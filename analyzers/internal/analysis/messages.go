package analysis

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

func outputChanges(m *model.Model) (outputs []report.Output) {
	for _, o := range m.Plan.OutputChanges {
		out, root := report.Output{Name: m.Secrets.Scrub(o.Name), Action: report.Action(o.Action)}, &knowledge.Attribute{}
		side := func(v plan.Value) plan.Value {
			return plan.ObjectOf(plan.Field{Name: o.Name, Value: m.Secrets.HideNamed(o.Name, v)})
		}
		for _, edit := range diff.Compare(side(o.Before), side(o.After), diff.Options{Root: root, Secrets: m.Secrets, Verbatim: true}).Edits() {
			if isShown(edit.Before) && isShown(edit.After) {
				d := difference(m, edit, o.Name)
				cause, source := m.CauseOfOutput(edit)
				if d.Cause = cause.Cause; source != nil {
					d.Source = source.Name
				}
				out.Differences = append(out.Differences, d)
			}
		}
		outputs = append(outputs, out)
	}
	return outputs
}

func isShown(v plan.Value) bool { return v.Kind() != plan.NotShown || v.IsSensitive() }

func failedChecks(m *model.Model) (checks []report.Check) {
	for _, c := range m.Plan.FailedChecks {
		check := report.Check{Address: m.Secrets.Scrub(c.Address), Location: locationOf(m, c.File, c.Line)}
		if len(c.Messages) == 0 {
			checks = append(checks, check)
		}
		for _, message := range c.Messages {
			check.Message = prose(m, message)
			checks = append(checks, check)
		}
	}
	return checks
}

// planErrors leaves out their details. Those quote values, and a plan that stopped does not tell which of them are secret.
func planErrors(m *model.Model) []report.Warning {
	if len(m.Plan.Problems) == 0 {
		return nil // they did not stop this plan
	}
	errs := slices.Clone(m.Plan.Errors)
	for i := range errs {
		errs[i].Detail = ""
	}
	return listOnce(m, errs)
}

// listOnce lists the diagnostics with the same words once.
func listOnce(m *model.Model, diagnostics []plan.Diagnostic) (listed []report.Warning) {
	positions := map[[2]string]int{}
	for _, d := range diagnostics {
		key := [2]string{d.Summary, d.Detail}
		if _, seen := positions[key]; !seen {
			positions[key] = len(listed)
			listed = append(listed, report.Warning{
				Summary: prose(m, d.Summary), Detail: prose(m, d.Detail), Address: m.Secrets.Scrub(d.Address), Location: locationOf(m, d.File, d.Line),
			})
		}
		listed[positions[key]].Count += 1 + d.Similar
	}
	return listed
}

func locationOf(m *model.Model, file string, line int) report.Location {
	if file == "" || line < 1 {
		return report.Location{}
	}
	return report.Location{Path: m.Secrets.Scrub(file), Line: line}
}

func prose(m *model.Model, text string) report.Text { return report.Text(m.Secrets.Prose(text)) }
