// Package sibling finds, without a fact, a resource that takes away what another one sets on it.
package sibling

import (
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/respelled"
	"github.com/replan-bot/replan/analyzers/internal/passes/sameobject"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism set-by-sibling.
var Analyzer = &analysis.Analyzer{
	Name:     "set-by-sibling",
	Doc:      "An edit that the pull request did not make, and that takes away what a resource which refers to this one holds, in either half of the flip-flop.",
	YieldsTo: []*analysis.Analyzer{sameobject.Analyzer, respelled.Analyzer},
	Run:      run,
}

func run(pass *analysis.Pass) {
	referrers := sync.OnceValue(func() index { return newIndex(pass.Resources) })
	for r := range pass.Changes() {
		findReturning(pass, r)
		if !r.IsEdited() || pass.IsMoved(r) {
			continue
		}
		var owners []*model.Resource
		var lost []*diff.Node
		for _, edit := range r.DecidingEdits() {
			if edit.Op == diff.Reordered || edit.Before.IsZero() || edit.IsPending() || !mayBeUnmade(pass, r, edit) || pass.Explained(r, edit.Path()) {
				continue
			}
			if found := append(referrers().owners(r, edit), referrers().peers(r, edit)...); len(found) > 0 {
				owners, lost = append(owners, found...), append(lost, edit)
			}
		}
		if lost != nil {
			pass.Report(r, finding(pass, r, distinct.Of(owners), lost))
		}
	}
}

// mayBeUnmade also takes a removal in a printed plan without its configuration, which can never tell.
// Whoever has made that one, it takes away what the other holds.
func mayBeUnmade(pass *analysis.Pass, r *model.Resource, edit *diff.Node) bool {
	return r.CauseOf(edit).IsUnmade() || !pass.Plan.ListsUnchanged && r.Block == nil && edit.Op == diff.Removed
}

func finding(pass *analysis.Pass, r *model.Resource, owners []*model.Resource, lost []*diff.Node) *analysis.Finding {
	paths := distinct.By(diff.Paths(distinct.Keys(lost, (*diff.Node).Argument)), words.Attribute)
	names := distinct.Keys(paths, words.Attribute)
	return &analysis.Finding{At: paths[0], AlsoAt: paths, Others: owners, Values: diff.Values(lost), Finding: report.Finding{
		Kind: report.KindOwnershipConflict, Severity: report.SeverityWarning, Attribute: names[0], Table: pass.Table(lost),
		Title: report.Textf("Apply takes out of %s what %s %s", words.Codes(names), words.Codes(model.Names(owners)), words.Pick(len(owners), "describes", "describe")),
		Detail: report.Textf("%s to this resource or to its parent. If both manage that setting, they undo each other at every apply.",
			words.Pick(len(owners), "The other one refers", "The others refer")),
		Fix: advice.Ignore(report.Textf("Give %s one owner. To leave it to the separate resources, ignore it here.", words.Codes(names)), r, paths...),
	}}
}

// findReturning finds the other half of a fight: a part has gone missing, and its parent manages an argument of that name.
func findReturning(pass *analysis.Pass, part *model.Resource) {
	if !part.IsMissing() || pass.Explained(part, nil) {
		return
	}
	for _, parent := range part.Referents() {
		if !parent.Survives() || parent.Address.Data || !isPartOf(part.Address.Type, parent.Address.Type) {
			continue
		}
		for _, name := range parent.After.Names() {
			// The parent's own name in the part's type says nothing about the setting.
			if IsNamedAfter(part.Address.Type, name) && !IsNamedAfter(parent.Address.Type, name) && manages(parent, name) {
				pass.Report(part, returning(parent, name))
				return
			}
		}
	}
}

// manages reports whether an update puts an argument back to what the configuration says, or to nothing if that is silent.
func manages(r *model.Resource, name string) bool {
	path, node := plan.PathOf(name), r.Root.Child(name).Schema
	set, _ := r.Sets(path)
	return !r.Block.Ignores(path) && (set || node != nil && !node.IsComputed() && !node.IsBlock())
}

func returning(parent *model.Resource, name string) *analysis.Finding {
	cure := report.Textf("Give %s one owner. To leave it to this resource, have %s ignore it.", report.Code(name), report.Code(parent.Name))
	return &analysis.Finding{Others: []*model.Resource{parent}, Finding: report.Finding{
		Kind: report.KindOwnershipConflict, Severity: report.SeverityWarning, Attribute: name,
		Title:  report.Textf("The object has gone missing, and %s also manages %s", report.Code(parent.Name), report.Code(name)),
		Detail: "An earlier apply had created it. If both manage that setting, they undo each other at every apply. Otherwise it was deleted outside Terraform.",
		Fix:    advice.Ignore(cure, parent, plan.PathOf(name)),
	}}
}
