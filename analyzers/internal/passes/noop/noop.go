// Package noop explains an update that changes nothing, unless a rule has.
package noop

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/impure"
	"github.com/replan-bot/replan/analyzers/internal/passes/listshift"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism no-op.
var Analyzer = &analysis.Analyzer{
	Name:     "no-op",
	Doc:      "An update whose differences all mean the same, or that changes only a sensitive mark.",
	YieldsTo: []*analysis.Analyzer{impure.Analyzer, listshift.Analyzer},
	Run:      analysis.EachChange(findNoise),
}

func findNoise(pass *analysis.Pass, r *model.Resource) {
	if !r.IsNoise() {
		return
	}
	if r.MarkOnly != "" {
		pass.Report(r, &analysis.Finding{At: plan.PathOf(r.MarkOnly), Finding: report.Finding{
			Kind: report.KindNoOp, Severity: report.SeverityNote, Attribute: r.MarkOnly, Detail: analysis.MarkOnlyWhy,
			Title: report.Textf("Nothing changes in the cloud: %s keeps its value", report.Code(r.MarkOnly)),
		}})
		return
	}
	noise := slices.DeleteFunc(r.Diff.Excuses(), func(n *diff.Node) bool { return pass.Explained(r, n.Path(), report.KindNoOp) })
	if len(noise) == 0 || pass.Explained(r, nil) && !slices.ContainsFunc(noise, func(n *diff.Node) bool { return n.Excuse.Entry != nil }) {
		return
	}
	first, names := noise[0], pass.PathNames(noise)
	f := pass.About(noise, report.Finding{Kind: report.KindNoOp, Severity: report.SeverityNote})
	f.Title = report.Textf("Nothing changes: %s %s the same as before", words.Codes(names), words.Pick(len(names), "means", "mean"))
	if source := r.Rendered[f.At.Root()]; source != nil {
		f.Others = []*model.Resource{source}
		f.Detail = report.Textf("The plan shows it as known after apply, because %s is read only then. "+
			"All its arguments are in the plan, and they give the policy that is there now.", report.Code(source.Name))
		pass.Report(r, f)
		return
	}
	if isPlain(first.Before) && isPlain(first.After) {
		if len(names) == 1 {
			f.Detail = report.Textf("The plan shows %s becoming %s.", report.Code(pass.Secrets.Show(first.Before)), report.Code(pass.Secrets.Show(first.After)))
		}
		f.Fix = endRepetition(pass, r, noise)
	}
	analysis.Cite(f, noise)
	pass.Report(r, f)
}

// isPlain reports whether a value is short enough to quote in a sentence.
func isPlain(v plan.Value) bool { return v.Len() == 0 && len(v.Text()) <= 400 }

// endRepetition gives a fix for noise that the pull request did not bring, and that apply will hardly end.
func endRepetition(pass *analysis.Pass, r *model.Resource, noise []*diff.Node) *report.Fix {
	// An empty value against none plans no update beside another difference, and to ignore it would hide a later value.
	if filled := distinct.Where(noise, func(n *diff.Node) bool { return !n.Before.IsEmpty() || !n.After.IsEmpty() }); len(filled) > 0 {
		noise = filled
	}
	if !r.IsUnedited(noise[0].Path()) {
		return nil
	}
	fix := advice.KeepCurrent(pass.Model, r, noise)
	if !slices.ContainsFunc(noise, func(n *diff.Node) bool { return n.Op != diff.Reordered }) {
		fix = advice.Reorder(pass.Model, r, noise)
	}
	fix.Summary = report.Textf("If it comes back in every plan: %s", words.LowerFirst(fix.Summary))
	return fix
}
