// Package impure finds a change that no edit asked for and that no apply ends.
package impure

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/indexshift"
	"github.com/replan-bot/replan/analyzers/internal/passes/rename"
	"github.com/replan-bot/replan/analyzers/internal/passes/rules"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism new-every-run.
var Analyzer = &analysis.Analyzer{
	Name:     "new-every-run",
	Doc:      "Values made by `timestamp()`, `plantimestamp()`, `uuid()` or `bcrypt()`.",
	YieldsTo: []*analysis.Analyzer{indexshift.Analyzer, rename.Analyzer, rules.Analyzer},
	Run:      analysis.EachChange(check),
}

func check(pass *analysis.Pass, r *model.Resource) {
	n, function := r.Impure()
	if n == nil || pass.IsMoved(r) || pass.Explained(r, n.Path(), report.KindNoOp, report.KindNeedlessReplace) {
		return
	}
	name := pass.PathOf(n)
	f := &analysis.Finding{At: n.Path(), Finding: report.Finding{
		Kind: report.KindNoOp, Severity: report.SeverityNote, Attribute: name, Fix: advice.IgnoreImpure(pass.Model, r, n),
		Title:  words.Say("%s changes in every plan, because it calls %s", words.Code(name), words.Code(function)),
		Detail: "The function gives a new value in each run. Apply writes that value, and the next plan shows the change again.",
		// Making a provisioner run every time is what such an argument is for.
		SummaryOnly: strings.Contains(n.Path().Root(), "trigger"),
	}}
	if r.Action == plan.Replace {
		f.Kind, f.Title = report.KindNeedlessReplace, words.Say("Every apply replaces this, because %s calls %s", words.Code(name), words.Code(function))
		f.Detail = "The function gives a new value in each run, and a new value there forces a replacement."
		if !f.SummaryOnly {
			f.Severity = analysis.SeverityOf(f.Kind, r)
		}
	}
	pass.Report(r, f)
}
