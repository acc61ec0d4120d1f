package stale

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

func resourcesOf(readers []reader) []*model.Resource {
	return distinct.Keys(readers, func(taker reader) *model.Resource { return taker.Resource })
}

func failure(pass *analysis.Pass, r *model.Resource, o *output, failing []reader) *analysis.Finding {
	f, readers := analysis.Failure(o.fact, plan.PathOf(failing[0].argument)), resourcesOf(failing)
	f.Anchor, f.Others, f.Values = r, []*model.Resource{r}, append(diff.Values([]*diff.Node{o.edit}), model.NameValues(readers)...)
	f.Title = report.Textf("Apply stops at %s, planned with the %s that %s has before its %s changes",
		words.Codes(model.Names(readers)), report.Code(o.name), report.Code(r.Name), report.Code(pass.PathOf(o.edit)))
	f.Detail = report.Textf("%s The provider does not mark that as known after apply, so Terraform finds an \"inconsistent final plan\".", o.fact.Why)
	f.Fix = &report.Fix{Summary: report.Textf("Apply %s alone, and plan again.", report.Code(r.Name)), Commands: advice.ApplyAlone(r)}
	return f
}

func warning(pass *analysis.Pass, r *model.Resource, o *output) *analysis.Finding {
	readers := resourcesOf(o.readers)
	names, taken := words.Codes(model.Names(readers)), report.Code(o.name)
	outcome := "what takes it keeps the old one until the next apply"
	if slices.ContainsFunc(readers, (*model.Resource).IsChanged) {
		outcome = "apply stops with \"Provider produced inconsistent final plan\", and a second run gets past it"
	}
	f := pass.About([]*diff.Node{o.edit}, report.Finding{
		Kind: report.KindHiddenImpact, Severity: report.SeverityWarning,
		Title: report.Textf("%s %s planned with the %s from before this change of %s",
			names, words.Pick(len(readers), "is", "are"), taken, report.Code(pass.PathOf(o.edit))),
		Detail: report.Textf("The provider does not mark %s as known after apply. If the update changes that value, %s.", taken, report.Text(outcome)),
		Fix:    &report.Fix{Summary: "Apply this resource alone, and plan again.", Commands: advice.ApplyAlone(r)},
	})
	if o.fact != nil {
		f.Detail, f.Sources = words.Join(" ", o.fact.Why, f.Detail), o.fact.Sources
	}
	f.Others, f.Values = readers, append(f.Values, model.NameValues(readers)...)
	return f
}
