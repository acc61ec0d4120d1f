package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

var actionOrder = []report.Action{
	report.ActionDelete, report.ActionReplace, report.ActionUpdate, report.ActionCreate,
	report.ActionForget, report.ActionImport, report.ActionMove,
}

const overworkedNote = "Your own rules need more work than one plan may take, so not all were tried. The built-in ones were."

// Report runs those of the analyzers that have not run yet, and reports on all. It fails only if ctx ends.
func (d *Driver) Report(ctx context.Context, name string, analyzers []*Analyzer) (*report.Report, error) {
	m, passes := d.model, d.Run(ctx, analyzers)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	out := &report.Report{
		Name: name, Form: m.Plan.Form, Errored: len(m.Plan.Problems) > 0, Problems: slices.Clone(m.Plan.Problems),
		Notes: slices.Clone(m.Notes), Findings: passes.finish(m, name),
	}
	for _, note := range m.Revision.Head.Notes() {
		out.Notes = append(out.Notes, report.Text(m.Secrets.Scrub(note)))
	}
	if m.Catalog.Overworked() {
		out.Notes = append(out.Notes, overworkedNote)
	}
	out.OutputChanges, out.FailedChecks, out.Warnings = outputChanges(m), failedChecks(m), listOnce(m, m.Plan.Warnings)
	out.Errors = planErrors(m)
	for _, o := range out.OutputChanges {
		out.Outputs = append(out.Outputs, o.Name)
	}
	var listed []*model.Resource
	for _, action := range actionOrder {
		alike := distinct.Where(m.Resources, func(r *model.Resource) bool { return actionOf(r) == action })
		slices.SortStableFunc(alike, func(a, b *model.Resource) int { return cmp.Compare(a.Name, b.Name) })
		listed = append(listed, alike...)
	}
	room, counts := maxValues, map[plan.Action]int{}
	out.Changes = make([]report.Change, len(listed))
	positions := make([]int, len(m.Resources))
	for i, r := range listed {
		positions[r.Index] = i
	}
	for _, r := range model.ByType(listed) {
		out.Changes[positions[r.Index]] = change(m, r, passes.find(r, nil, report.KindWillFail) != nil)
	}
	for i, r := range listed {
		c := &out.Changes[i]
		if c.Values = values(m, r, room <= 0); room <= 0 && c.Values != nil && !slices.Contains(out.Notes, valuesNote) {
			out.Notes = append(out.Notes, valuesNote)
		}
		room -= len(c.Values)
		counts[r.Action]++
	}
	out.Counts = report.Counts{Create: counts[plan.Create], Update: counts[plan.Update], Replace: counts[plan.Replace], Delete: counts[plan.Delete]}
	for _, action := range m.Plan.Invocations {
		if action.Trigger.IsZero() { // the change that triggers one names it
			out.Changes = append(out.Changes, report.Change{Address: m.Secrets.Scrub(action.Address), Action: report.ActionInvoke, Effect: report.EffectReal})
		}
	}
	out.Outcome = out.Judge()
	return out, nil
}

// actionOf is empty for what the report does not list.
func actionOf(r *model.Resource) report.Action {
	switch {
	case r.Address.Data:
		return ""
	case r.Action != plan.NoOp:
		return report.Action(r.Action)
	case r.Importing:
		return report.ActionImport
	case r.MovedFrom != nil:
		return report.ActionMove
	}
	return ""
}
