// Package drift finds edits that undo a change made outside Terraform.
package drift

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/lostchildren"
	"github.com/replan-bot/replan/analyzers/internal/passes/readback"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism drift-revert.
var Analyzer = &analysis.Analyzer{
	Name:     "drift-revert",
	Doc:      "Edits that undo drift, and objects deleted outside Terraform.",
	YieldsTo: []*analysis.Analyzer{lostchildren.Analyzer, readback.Analyzer},
	Run:      analysis.EachChange(findDriftReverts),
}

// reasons are the kinds of finding that say more of an edit than that it undoes drift.
var reasons = []report.Kind{
	report.KindDriftRevert, report.KindOwnershipConflict, report.KindNeedlessReplace, report.KindListShift, report.KindWillFail, report.KindNoOp,
}

func findDriftReverts(pass *analysis.Pass, r *model.Resource) {
	if r.IsMissing() && !pass.Explained(r, nil) {
		pass.Report(r, deletedOutside(r))
	}
	if !r.IsEdited() || pass.IsMoved(r) {
		return
	}
	reverts := slices.DeleteFunc(r.Diff.Edits(), func(edit *diff.Node) bool {
		return !r.UndoesDrift(edit) || !r.IsDecidedBy(edit.Path()) || pass.Explained(r, edit.Path(), reasons...)
	})
	if len(reverts) > 0 {
		pass.Report(r, reverted(pass, r, reverts))
	}
}

func reverted(pass *analysis.Pass, r *model.Resource, reverts []*diff.Node) *analysis.Finding {
	var cure report.Text = "To keep what the cloud has, put it in the configuration. If something else is meant to set it, ignore it."
	f := pass.About(reverts, report.Finding{
		Kind: report.KindDriftRevert, Severity: report.SeverityWarning, Table: pass.Table(reverts),
		Title:  report.Textf("Apply undoes a change to %s that was made outside Terraform", words.Codes(pass.PathNames(reverts))),
		Detail: "The pull request does not make this edit. The cloud reports something other than the last apply left, and apply puts that back.",
		// The impact is what matters, and it has the comment.
		SummaryOnly: pass.Explained(r, reverts[0].Path(), report.KindHiddenImpact),
	})
	if !slices.ContainsFunc(reverts, func(edit *diff.Node) bool { return !isBlank(edit) }) {
		f.Kind, f.Title = report.KindPreExisting, report.Textf("Apply sets %s again, which the refresh found empty or off", words.Codes(pass.PathNames(reverts)))
		f.Detail = "The pull request does not make this edit. Either someone has cleared it outside Terraform, and apply undoes that, " +
			"or the provider could not read it, as with a token that lacks the right, and no value changes."
		cure = "See what the cloud has. To keep that, put it in the configuration. If the provider cannot read it, or something else is meant to set it, ignore it."
	}
	f.Fix = advice.Ignore(cure, r, f.AlsoAt...)
	return f
}

func deletedOutside(r *model.Resource) *analysis.Finding {
	f := &analysis.Finding{Finding: report.Finding{
		Kind: report.KindDriftRevert, Severity: report.SeverityWarning,
		Title: "The refresh did not find the object, and apply creates it again",
		Detail: "The plan shows a new resource, but the last apply had created it. Either it was deleted outside Terraform, or the provider cannot see it. " +
			"If it is still there, apply is rejected or makes a duplicate, and the next plan may create it again.",
		Fix: &report.Fix{Summary: "If it was deleted on purpose, remove it from the configuration. " +
			"If it is still there, see whether the credentials may read it, and whether a later provider does."},
	}}
	if r.StatefulBy(r.After) != nil {
		f.Warning = "What the old object held does not come back."
	}
	return f
}

// isBlank reports whether the refresh found nothing at an edit. That is also what a provider stores if it cannot read a value,
// so it proves no change in the cloud. It does if the list or the map that lost something has more in it.
func isBlank(edit *diff.Node) bool {
	says := func(v plan.Value) bool { return v.Len() == 0 && !v.IsZero() }
	if edit.Parent != nil && (edit.Step.IsElem() || edit.Parent.Attribute.Schema.IsMap()) {
		edit = edit.Parent
	}
	return !edit.Before.Any(says)
}
