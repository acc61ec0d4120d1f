// Package setchurn finds sets whose elements the plan shows as removed and added again.
package setchurn

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/inuse"
	"github.com/replan-bot/replan/analyzers/internal/passes/sibling"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism set-churn.
var Analyzer = &analysis.Analyzer{
	Name:     "set-churn",
	Doc:      "Elements that a set drops and takes again.",
	YieldsTo: []*analysis.Analyzer{inuse.Analyzer, sibling.Analyzer},
	Run:      analysis.EachChange(findSetChurn),
}

// plainToSee is the number of values up to which a reviewer spots the difference between two blocks unaided.
const plainToSee = 8

func findSetChurn(pass *analysis.Pass, r *model.Resource) {
	if pass.IsMoved(r) || r.IsNoise() {
		return
	}
	isEdited := func(n *diff.Node) bool { return n.Op == diff.Nested && n.Differs() }
	churns := func(n *diff.Node) bool {
		return n.HoldsBlocks() && n.Pairing.IsSet && (n.Pairing.Churned > 0 && r.Action.Destroys() == r.Forces(n.Path()) ||
			slices.ContainsFunc(n.Children, isEdited))
	}
	commented := false
	for set := range r.Diff.Outermost(churns) {
		isUnexplained := func(edit *diff.Node) bool { return !pass.Explained(r, edit.Path(), report.KindNoOp) }
		isRespelled := set.Differs() && set.Pairing.Churned == 0 && !slices.ContainsFunc(set.Edits(), isUnexplained)
		if isRespelled || pass.Explained(r, set.Path(), report.KindOwnershipConflict) {
			continue
		}
		f := setChurn(pass, set)
		isLarge := func(n *diff.Node) bool { return isEdited(n) && diff.Leaves(n.After) > plainToSee }
		f.SummaryOnly = commented || pass.Explained(r, set.Path(), report.KindWillFail) || !set.Differs() || set.Pairing.Churned == 0 && !slices.ContainsFunc(set.Children, isLarge)
		commented = commented || !f.SummaryOnly
		pass.Report(r, f)
	}
}

func setChurn(pass *analysis.Pass, set *diff.Node) *analysis.Finding {
	name := pass.PathOf(set)
	elements, details := pass.ElementsOf(set)
	edits := set.Edits()
	f := &analysis.Finding{At: set.Path(), Values: diff.Values(edits), Finding: report.Finding{
		Kind: report.KindSetChurn, Severity: report.SeverityNote, Attribute: name, Elements: elements, Table: pass.Table(details),
		Title: report.Textf("No element of %s is added, removed or changed", report.Code(name)),
	}}
	if len(edits) > 0 {
		f.At, f.AlsoAt = edits[0].Path(), append(f.AlsoAt, set.Path())
		f.Title = report.Textf("In %s, only %s", report.Code(name), words.Summarize(elements))
	}
	if fields := fieldsOf(edits, set); len(elements.Added)+len(elements.Removed) == 0 && len(fields) > 0 {
		verb := words.Pick(len(fields), "changes", "change")
		if slices.ContainsFunc(edits, isHiddenSecret) {
			verb = "may change"
		}
		f.Title = report.Textf("In %s, only %s of %s %s", report.Code(name), words.Codes(fields), words.Codes(elements.Changed), verb)
	}
	f.Detail = report.Textf("%s is a set, so the plan shows an element that differs in any way as removed and added again.", report.Code(name))
	if n := set.Pairing.Churned; n > 0 {
		f.Detail += report.Textf(" For %s, the only differences are values that are unset, computed or spelled otherwise.", words.Counted(n, "element"))
	}
	return f
}

// isHiddenSecret is true of a secret that a printed set shows twice, whether or not it is the same.
func isHiddenSecret(edit *diff.Node) bool {
	return edit.Before.Kind() == plan.NotShown && edit.After.Kind() == plan.NotShown
}

// fieldsOf returns the last names in the paths of some edits below a set.
func fieldsOf(edits []*diff.Node, set *diff.Node) []string {
	depth := len(set.Path().Names())
	return distinct.Keys(slices.DeleteFunc(slices.Clone(edits), func(edit *diff.Node) bool { return len(edit.Path().Names()) <= depth }), (*diff.Node).Field)
}
