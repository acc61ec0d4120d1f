package setting

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// showsNoCause is true of a replacement that the provider asks for although no known value changes.
// A plan that gives no reason may be an old one of a tainted object.
func showsNoCause(pass *analysis.Pass, r *model.Resource) bool {
	if r.Reason != plan.ReplaceCannotUpdate || len(r.ForcingNodes()) > 0 || r.Recomputed() == nil || len(pass.Plan.Problems) > 0 {
		return false
	}
	isTrue := func(n *diff.Node) bool { return !r.IsLeftToProvider(n) }
	return !r.Diff.IsUnsure() && !slices.ContainsFunc(r.Diff.Edits(), isTrue) && !r.Cause().IsEdit()
}

func withoutCause(r *model.Resource) *analysis.Finding {
	return &analysis.Finding{Finding: report.Finding{
		Kind: report.KindNeedlessReplace, Severity: report.SeverityNote, SummaryOnly: true, Warning: identity.Renew(r).Warning,
		Title: "Apply replaces the resource although no known value changes",
		Detail: "The plan shows nothing that forces it. That happens where the provider tells an empty text from null, or makes unknown what it computes. " +
			"Whether every apply does so depends on what the provider reads back.",
		Fix: &report.Fix{Summary: "Look up `replace_paths` in `terraform show -json` of the plan, and set that argument or ignore changes to it."},
	}}
}
