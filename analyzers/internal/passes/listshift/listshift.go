// Package listshift finds lists whose elements the plan shows as edited although they only change position.
package listshift

import (
	"fmt"
	"slices"
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/ownership"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism list-shift.
var Analyzer = &analysis.Analyzer{
	Name:     "list-shift",
	Doc:      "Elements that move in a list, and computed values that stay behind and reach other resources.",
	YieldsTo: []*analysis.Analyzer{ownership.Analyzer},
	Run:      run,
}

func run(pass *analysis.Pass) {
	shifts := func(n *diff.Node) bool { return n.HoldsBlocks() && !n.Pairing.IsSet && n.Pairing.Moved() > 0 }
	var shifting []*model.Resource
	lists := map[*model.Resource][]*diff.Node{}
	for r := range pass.Changes() {
		if found := slices.Collect(r.Diff.Outermost(shifts)); found != nil && !pass.IsMoved(r) && !r.IsNoise() {
			shifting, lists[r] = append(shifting, r), found
		}
	}
	readers := sync.OnceValue(func() readers { return indexReaders(pass.Changed, shifting) })
	for _, r := range shifting {
		for _, list := range lists[r] {
			if !pass.Explained(r, list.Path(), report.KindOwnershipConflict) {
				f := listShift(pass, list)
				adviseOnOrder(pass, f, r, list)
				warnOfNeighbours(pass, f, r, list, readers)
				pass.Report(r, f)
			}
		}
	}
}

func listShift(pass *analysis.Pass, list *diff.Node) *analysis.Finding {
	name := pass.PathOf(list)
	elements, details := pass.ElementsOf(list)
	f := &analysis.Finding{At: list.Path(), Finding: report.Finding{
		Kind: report.KindListShift, Severity: report.SeverityNote, Attribute: name, Elements: elements, Table: pass.Table(details),
	}}
	// Only what every form of the plan shows, so that an acceptance holds in all.
	f.Values = append(diff.Values(details), plan.StringOf(fmt.Sprintf("%q", *elements)))
	if i := slices.IndexFunc(list.Children, func(n *diff.Node) bool { return n.Op == diff.Added || n.Op == diff.Removed }); i >= 0 {
		f.At = list.Children[i].Path()
	}
	moved := list.Pairing.Moved()
	f.Title = report.Textf("The order of %s changes, and the elements themselves do not", report.Code(name))
	if list.IsUnsure() {
		f.Title = report.Textf("The order of %s changes, and no value that the plan shows does", report.Code(name))
	}
	if summary := words.Summarize(elements); summary != "" {
		f.Title = report.Textf("%s; %s of %s only %s position", summary, words.Counted(moved, "other element"), report.Code(name), words.Pick(moved, "changes", "change"))
		if len(elements.Changed) > 0 {
			f.Title = report.Textf("%s; the other elements of %s keep their values", summary, report.Code(name))
		}
	}
	f.Detail = report.Textf("The plan compares %s by position, so it shows each element that moves as edited into its neighbour%s.", report.Code(name), atTheEnd(list))
	if list.IsUnsure() {
		f.Detail += " It hides some of their values, so those could not be compared."
	}
	if order := list.Children[len(list.Children)-1]; order.Op == diff.Reordered && order.Excuse == nil {
		f.Detail += " The order itself changes, and it may matter."
		f.Table = pass.Table(append(details, order))
	}
	return f
}

// adviseOnOrder gives the fix for a list that nobody has edited, and whose order is all that differs.
func adviseOnOrder(pass *analysis.Pass, f *analysis.Finding, r *model.Resource, list *diff.Node) {
	if edits := list.Edits(); len(edits) == 1 && edits[0].Op == diff.Reordered && r.CauseOf(edits[0]).Kind == report.CausePreExisting {
		f.Detail += " The pull request does not change it. If the cloud keeps an order of its own, the edit comes back in every plan."
		f.Fix = advice.Reorder(pass.Model, r, edits)
		f.Fix.Summary = "If it does: " + words.LowerFirst(f.Fix.Summary)
	}
}

// atTheEnd names the element that the plan wrongly shows as deleted or as new.
func atTheEnd(list *diff.Node) string {
	pairing, before, after := list.Pairing, list.Before.Len(), list.After.Len()
	switch {
	case before > after && pairing.EarlierLabel(before-1) != "" && !slices.Contains(pairing.Removed, before-1):
		return ", and " + report.Code(pairing.EarlierLabel(before-1)) + " as deleted"
	case after > before && pairing.LaterLabel(after-1) != "" && pairing.From[after-1] >= 0:
		return ", and " + report.Code(pairing.LaterLabel(after-1)) + " as new"
	}
	return ""
}
