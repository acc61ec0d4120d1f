package cascade

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// reportUntraced is for a plan without its configuration, which shows what is read at apply but not who takes the result.
// It leaves updates alone: the data source may be edited, and to call them mere followers would hide that.
func reportUntraced(g *graph) {
	deferred := distinct.Where(g.Resources, func(r *model.Resource) bool { return r.Action == plan.Read })
	if len(deferred) == 0 {
		return
	}
	c := &cascade{}
	var edits []*diff.Node
	hasOtherSource := false
	for r := range g.Changes() {
		if waiting := untracedEdits(g, r); len(waiting) > 0 {
			c.followers, edits = append(c.followers, r), append(edits, waiting...)
		} else if r.Action == plan.Create || r.Action == plan.Replace && g.rootOf(r) == r {
			hasOtherSource = true
		}
	}
	if c.followers == nil {
		return
	}
	names := g.PathNames(edits)
	f := &analysis.Finding{Others: slices.Concat(c.followers, deferred), Values: model.NameValues(c.followers), Finding: report.Finding{
		Kind: report.KindCascade, Severity: report.SeverityNote, SummaryOnly: true,
		Title: report.Textf("%s only because %s %s not known until apply", c.consequence(c.followers), words.Codes(names), words.Pick(len(names), "is", "are")),
		Detail: report.Textf("Terraform reads %s only at apply. A value that comes from there counts as changed even if it turns out the same. "+
			"Without the configuration, the plan does not show whether this one does.", words.Codes(model.Names(deferred))),
	}}
	if !hasOtherSource {
		f.Severity, f.SummaryOnly = report.SeverityWarning, false
		f.Fix = &report.Fix{Summary: "Apply what the read waits for alone, and plan again. For good, drop any `depends_on` that defers it, or pass the value in."}
	}
	g.Report(c.followers[0], f)
}

// untracedEdits returns the edits that force a replacement if they are all unknown, and lead to no source.
func untracedEdits(g *graph, r *model.Resource) (found []*diff.Node) {
	if r.Block != nil || !r.IsForcedByValues() || g.IsMoved(r) || g.Explained(r, nil, report.KindNeedlessReplace) {
		return nil
	}
	found = distinct.Where(r.Diff.Edits(), func(edit *diff.Node) bool { return r.Forces(edit.Path()) })
	if slices.ContainsFunc(found, func(edit *diff.Node) bool { return !edit.IsPending() || r.UnknownFrom(edit) != nil }) {
		return nil
	}
	return found
}
