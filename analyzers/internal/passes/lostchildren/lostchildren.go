// Package lostchildren finds what the cloud deletes with a resource although the plan keeps it.
package lostchildren

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/inuse"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism lost-with-parent.
var Analyzer = &analysis.Analyzer{
	Name:     "lost-with-parent",
	Doc:      "What the cloud deletes with a resource although the plan keeps it.",
	YieldsTo: []*analysis.Analyzer{inuse.Analyzer},
	Run:      analysis.EachChange(findLostChildren),
}

func findLostChildren(pass *analysis.Pass, r *model.Resource) {
	if !r.IsDestroyed() || pass.Fails(r) {
		return
	}
	for _, fact := range r.Facts {
		children := slices.DeleteFunc(r.SurvivorsTiedTo(fact.LostWithIt), func(child *model.Resource) bool {
			return r.Action == plan.Delete && r.IsLeftBy(child, fact.LostWithIt)
		})
		if len(children) == 0 {
			continue
		}
		names := words.Codes(model.Names(children))
		f := &analysis.Finding{Anchor: r, Others: children, Values: diff.Values(r.Diff.Edits()), Finding: report.Finding{
			Kind: report.KindHiddenImpact, Rule: fact.ID, Severity: report.SeverityError, Sources: fact.Sources,
			Title: report.Textf("Apply also deletes %s, and does not create %s again", names, words.Pick(len(children), "it", "them")),
			Detail: report.Textf("%s Terraform does not know that, so apply reports success, and only the next plan shows what is missing.",
				fact.Why),
			Fix: &report.Fix{Summary: report.Textf("Remove %s too, or keep this resource.", names)},
		}}
		if r.Action == plan.Replace {
			f.Fix.Summary = report.Textf("Replace %s in the same run.", names)
			f.Fix.Commands = []string{advice.Replacing(children)}
		}
		if doubt := words.Spared(r.SparedBy()); doubt != "" {
			f.Severity, f.Title, f.Detail = report.SeverityWarning, f.Title+", unless this resource only leaves the state", words.Join(" ", f.Detail, doubt)
		}
		pass.Report(r, f)
	}
}
