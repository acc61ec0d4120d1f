// Package named finds an object whose name goes while another resource still has it in an argument.
package named

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/dependants"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism still-named. It rests on no fact, so the change stays real.
var Analyzer = &analysis.Analyzer{
	Name:     "still-named",
	Doc:      "A deleted or renamed object whose name, ARN or link another resource still has in an argument.",
	YieldsTo: []*analysis.Analyzer{dependants.Analyzer},
	Run:      run,
}

// handles are the attributes by which one object names another, beside its id.
var handles = []string{"name", "arn", "self_link"}

// loss is a handle that leads nowhere after apply.
type loss struct {
	r      *model.Resource
	handle string
}

func run(pass *analysis.Pass) {
	var losses []loss
	for r := range pass.Changes() {
		if !losesName(r) || pass.IsMoved(r) || pass.Explained(r, nil, report.KindWillFail, report.KindHiddenImpact) {
			continue
		}
		for _, handle := range handles {
			if v := r.Before.Get(handle); v.Text() != "" && !v.IsSensitive() {
				losses = append(losses, loss{r, handle})
			}
		}
	}
	if losses == nil {
		return
	}
	holders := holdersOf(pass, withoutHeirs(pass, losses))
	for r := range pass.Changes() {
		if holders[r] != nil {
			pass.Report(r, finding(r, distinct.Of(holders[r])))
		}
	}
}

func losesName(r *model.Resource) bool {
	if n := r.Diff.Child("name"); n != nil {
		return n.IsEdit() && n.After.Text() != "" && (r.Action == plan.Update || r.IsDestroyed())
	}
	return r.Action == plan.Delete && r.IsDestroyed()
}

// withoutHeirs drops the objects whose name another of their kind has, or may have, after apply.
func withoutHeirs(pass *analysis.Pass, losses []loss) []loss {
	type name struct{ kind, text string }
	kinds, taken := map[string]bool{}, map[name]bool{}
	for _, l := range losses {
		kinds[kindOf(l.r.Address.Type)] = true
	}
	for _, t := range pass.Types() {
		kind := kindOf(t)
		if !kinds[kind] {
			continue
		}
		for _, r := range pass.OfType(t) {
			if v := r.Current().Get("name"); r.Action != plan.Delete && v.Kind() != plan.Null {
				taken[name{kind, v.Text()}] = true
			}
		}
	}
	return slices.DeleteFunc(losses, func(l loss) bool {
		kind := kindOf(l.r.Address.Type)
		return taken[name{kind, l.r.Before.Get("name").Text()}] || taken[name{kind, ""}] || l.r.Action == plan.Update && l.handle != "name"
	})
}

func finding(r *model.Resource, holders []*model.Resource) *analysis.Finding {
	names := words.Codes(model.Names(holders))
	f := &analysis.Finding{Anchor: r, Others: holders, Values: model.NameValues(holders), Finding: report.Finding{
		Kind: report.KindHiddenImpact, Severity: report.SeverityWarning,
		Title:  report.Textf("%s still %s this deleted object", names, words.Pick(len(holders), "names", "name")),
		Detail: "Either the cloud refuses the delete, or the name then leads nowhere.",
		Fix:    &report.Fix{Summary: report.Textf("Take the name out of %s, or keep this resource.", names)},
	}}
	if r.Action != plan.Delete {
		f.Title = report.Textf("%s still %s this object by its old name", names, words.Pick(len(holders), "names", "name"))
		f.Detail = "Either the cloud refuses the change, or the old name then leads nowhere."
		f.Fix.Summary = report.Textf("Let %s refer to this resource, in the place of its name.", names)
	}
	return f
}
