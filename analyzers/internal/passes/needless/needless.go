// Package needless finds a replacement that nothing the author asked for forces.
package needless

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/impure"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism needless-replace.
var Analyzer = &analysis.Analyzer{
	Name:     "needless-replace",
	Doc:      "A replacement that only another spelling, a value that the cloud filled in, or drift forces.",
	YieldsTo: []*analysis.Analyzer{impure.Analyzer},
	Run:      analysis.EachChange(findNeedlessReplace),
}

func findNeedlessReplace(pass *analysis.Pass, r *model.Resource) {
	if !r.IsForcedByValues() || pass.IsMoved(r) || pass.Explained(r, nil, report.KindNeedlessReplace) {
		return
	}
	nodes := r.ForcingNodes()
	if len(nodes) == 0 || slices.ContainsFunc(nodes, func(n *diff.Node) bool { return r.WhyForced(n) == model.Intended }) ||
		slices.ContainsFunc(r.ReplacePaths, func(path plan.Path) bool { return r.Diff.Child(path.Root()) == nil }) {
		return
	}
	n := nodes[0]
	f := pass.About(nodes, report.Finding{Kind: report.KindNeedlessReplace, Fix: advice.KeepCurrent(pass.Model, r, nodes)})
	f.Severity = analysis.SeverityOf(f.Kind, r)
	names, now, planned := words.Codes(pass.PathNames(nodes)), report.Code(pass.Secrets.Show(n.Before)), report.Code(pass.Secrets.Show(n.After))
	switch r.WhyForced(n) {
	case model.Spelling:
		f.Title = report.Textf("Apply replaces the resource although %s means the same as before", names)
		f.Detail = report.Textf("The provider compares %s with %s as text, and any difference forces a replacement.", now, planned)
		analysis.Cite(f, n.Excuses())
	case model.FilledIn:
		f.Title = report.Textf("Apply replaces the resource only because the cloud has filled in %s", names)
		f.Detail = report.Textf("The configuration does not set %s. The cloud reports %s, and the provider can take that away "+
			"only by a replacement.", report.Code(f.Attribute), now)
		if n.After.IsScalar() && !n.After.IsZero() {
			f.Title = report.Textf("Apply replaces the resource only to give %s the provider's default", names)
			f.Detail = report.Textf("The configuration does not set %s. The object has %s, and the provider's default is %s.", report.Code(f.Attribute), now, planned)
		}
	default:
		f.Title = report.Textf("Apply replaces the resource only because %s was changed outside Terraform", names)
		if n.Before.IsZero() { // that is also what a provider stores if it cannot read a value
			f.Title = report.Textf("Apply replaces the resource only because the refresh found %s empty or off", names)
		}
		f.Detail = report.Textf("The last apply left %s and the cloud now reports %s. The provider can put that back only by a replacement.", planned, now)
	}
	if r.LosesData() {
		f.Warning = "What the object holds is lost with it."
	}
	pass.Report(r, f)
}
