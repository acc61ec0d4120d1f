// Package dependants finds what relies on an object that apply destroys, and plans nothing about it.
package dependants

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/lostchildren"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism left-behind. It speaks where no fact says what the cloud does with such dependants.
var Analyzer = &analysis.Analyzer{
	Name:     "left-behind",
	Doc:      "Parts of a replaced object that plan nothing, and resources that keep the id of a deleted one.",
	YieldsTo: []*analysis.Analyzer{lostchildren.Analyzer},
	Run:      run,
}

func run(pass *analysis.Pass) {
	var replaced, deleted []*model.Resource
	for r := range pass.Changes() {
		switch {
		case !r.IsDestroyed() || pass.IsMoved(r) || pass.Fails(r):
		case r.Action == plan.Replace:
			replaced = append(replaced, r)
		default:
			deleted = append(deleted, r)
		}
	}
	parts, holders := idleParts(pass.Resources, replaced), idHolders(pass.Model, deleted)
	for _, r := range replaced {
		if others := withoutFact(r, parts[r]); len(others) > 0 {
			pass.Report(r, leftIdle(r, others))
		}
	}
	for _, r := range deleted {
		if others := withoutFact(r, holders[r]); len(others) > 0 {
			pass.Report(r, leftHolding(r, others))
		}
	}
}

// withoutFact drops the dependants of whose type a fact speaks.
func withoutFact(r *model.Resource, others []*model.Resource) []*model.Resource {
	return slices.DeleteFunc(distinct.Of(others), r.HasFactAbout)
}

func finding(r *model.Resource, others []*model.Resource) *analysis.Finding {
	return &analysis.Finding{Anchor: r, Others: others, Values: model.NameValues(others), Finding: report.Finding{
		Kind: report.KindHiddenImpact, Severity: report.SeverityWarning,
	}}
}

func leftIdle(r *model.Resource, parts []*model.Resource) *analysis.Finding {
	f, names := finding(r, parts), words.Codes(model.Names(parts))
	f.Title = report.Textf("%s %s to this replaced object, and %s nothing", names, words.Pick(len(parts), "belongs", "belong"), words.Pick(len(parts), "plans", "plan"))
	f.Detail = "If the cloud deletes such parts with the object, apply reports success, and they are missing until the next one."
	f.Fix = &report.Fix{Summary: report.Textf("Replace %s in the same run. For good, name this resource in `replace_triggered_by`.", names), Commands: []string{advice.Replacing(parts)}}
	return f
}

func leftHolding(r *model.Resource, holders []*model.Resource) *analysis.Finding {
	f, names := finding(r, holders), words.Codes(model.Names(holders))
	f.Title = report.Textf("%s still %s the id of this deleted object", names, words.Pick(len(holders), "holds", "hold"))
	f.Detail = "Either the cloud refuses the delete, or the id then leads nowhere."
	f.Fix = &report.Fix{Summary: report.Textf("Take the id out of %s, or keep this resource.", names)}
	return f
}
