// Package sameobject finds one object in the cloud that two resources, or two halves of a replacement, take for their own.
package sameobject

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/nametaken"
	"github.com/replan-bot/replan/analyzers/internal/passes/ownership"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism same-object.
var Analyzer = &analysis.Analyzer{
	Name:     "same-object",
	Doc:      "Two addresses with one cloud id, a create whose identity a sibling has, two resources for the settings of one parent, and a replacement that is created first under its old identity.",
	YieldsTo: []*analysis.Analyzer{ownership.Analyzer, nametaken.Analyzer},
	Run:      run,
}

func run(pass *analysis.Pass) {
	for _, name := range pass.Types() {
		if resources := pass.OfType(name); len(resources) > 1 && slices.ContainsFunc(resources, (*model.Resource).IsChanged) {
			findSharedIDs(pass, resources)
			findTakenIdentities(pass, resources)
			findSecondWriters(pass, resources)
			findMutualRemovals(pass, resources)
		}
	}
	for r := range pass.Changes() {
		if r.Action == plan.Replace && r.CreateFirst && !isSettled(pass, r) && keepsIdentity(r) {
			pass.Report(r, createdFirst(r))
		}
	}
}

// isSettled reports whether a better finding has said what becomes of r.
func isSettled(pass *analysis.Pass, r *model.Resource) bool {
	return pass.IsMoved(r) || pass.Explained(r, nil, report.KindWillFail, report.KindOwnershipConflict, report.KindHiddenImpact)
}

func keepsIdentity(r *model.Resource) bool {
	id, ok := identity.FromID(r, r.After)
	return ok && id.Key(r.Before) == id.Key(r.After) && !identity.HasOtherParent(r.Before, r.After) &&
		r.Place().Compare(r.PlannedPlace(), model.Scopes) != model.Different &&
		!slices.ContainsFunc(r.ForcingNodes(), (*diff.Node).IsPending) // it may be the id of a new parent
}

func createdFirst(r *model.Resource) *analysis.Finding {
	return &analysis.Finding{Anchor: r, Values: diff.Values(r.Diff.Edits()), Finding: report.Finding{
		Kind: report.KindHiddenImpact, Severity: report.SeverityWarning,
		Title: "The replacement is created first, under the id that the old object still has",
		Detail: "The id is made of arguments that stay the same. If the cloud refuses a second object of that id, apply fails. " +
			"If it overwrites the first, the delete that follows removes the new object, and apply reports success.",
		Fix: &report.Fix{Summary: "Give the new object another name, or switch `create_before_destroy` off, also on whatever depends on this resource."},
	}}
}
