package unknowns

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

// flood is an update whose few edits stand among more values that the provider only computes again.
type flood struct {
	*model.Resource
	edits, unknown []*diff.Node
}

// floodOf counts only what the true diff has had to keep. The reader is spared the rest anyway.
func floodOf(r *model.Resource, hasSources bool) (f flood, isFlood bool) {
	if r.Action != plan.Update || !r.After.HasUnknown() {
		return f, false
	}
	f.Resource = r
	forgotten := 0
	for _, edit := range r.Diff.Edits() {
		switch {
		case isComputed(r, edit, hasSources):
			f.unknown, forgotten = append(f.unknown, edit), forgotten+max(diff.Leaves(edit.Before), 1)
		case r.Awaits(edit):
			return f, false
		default:
			f.edits = append(f.edits, edit)
		}
	}
	hadValue := func(edit *diff.Node) bool { return !edit.Before.IsEmpty() }
	return f, len(f.edits) > 0 && forgotten > len(f.edits) && slices.ContainsFunc(f.unknown, hadValue) && !hasNewContent(r)
}

// reportFloods reports once for each type, since one provider's habit is the cause.
func reportFloods(pass *analysis.Pass, floods []flood) {
	for _, alike := range distinct.Groups(floods, func(f flood) string { return f.Address.Type }) {
		var resources []*model.Resource
		var edits, unknown []*diff.Node
		for _, f := range alike {
			resources, edits, unknown = append(resources, f.Resource), append(edits, f.edits...), append(unknown, f.unknown...)
		}
		names := pass.PathNames(edits)
		values := append(model.NameValues(resources), diff.Values(edits)...)
		pass.Report(resources[0], &analysis.Finding{At: unknown[0].Path(), Others: resources, Values: values, Finding: report.Finding{
			Kind: report.KindBuriedChange, Severity: report.SeverityNote, SummaryOnly: true,
			Title: report.Textf("In %s, the only known change is to %s", words.Codes(model.Names(resources)), words.Codes(names)),
			Detail: report.Textf("The plan also shows %s as unknown, and no other resource is the source of that. "+
				"Providers do so with what they compute, whether or not the edit changes it.", words.Codes(pass.PathNames(unknown))),
		}})
	}
}
