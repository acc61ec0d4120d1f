package ignored

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// reportSuppressed finds edits for which the provider plans nothing. It looks at the first instance of each block.
// A printed plan cannot tell them from edits that write down what the object has.
func reportSuppressed(pass *analysis.Pass) {
	if pass.Revision.Base == nil || !pass.Plan.ListsUnchanged || len(pass.Plan.Problems) > 0 {
		return
	}
	seen := map[*config.Block]bool{nil: true}
	for _, r := range pass.Resources {
		if seen[r.Block] || !r.Survives() || r.Address.Data || r.Importing {
			continue
		}
		seen[r.Block] = true
		base := pass.Revision.Base.Block(r.Address)
		if base == nil || !r.EditAt(nil).IsEdit() {
			continue
		}
		for _, name := range r.Block.Arguments() {
			path := plan.PathOf(name)
			if name == "timeouts" || r.Diff.Child(name) != nil || !r.EditAt(path).IsEdit() || pass.Explained(r, path) {
				continue
			}
			at := dropped(path, base.Value(r.Address, path), r.Block.Value(r.Address, path), r.After.Get(name))
			if at != nil && !r.Block.IgnoresPartOf(at) {
				pass.Report(r, suppressed(r, at))
			}
		}
	}
}

// dropped returns a path at which the object is to keep what the base gave it, although the head says otherwise.
func dropped(path plan.Path, old, written, planned plan.Value) plan.Path {
	switch {
	case strings.HasSuffix(path[len(path)-1].Name, "_wo") || !old.IsKnown() || !planned.IsKnown(): // a write-only value is in no plan
	case old.IsOneBlock() && written.IsOneBlock() && planned.IsOneBlock():
		for name, v := range written.At(0).Fields() {
			if at := dropped(path.Then(plan.Elem(0)).Then(plan.Attr(name)), old.At(0).Get(name), v, planned.At(0).Get(name)); at != nil {
				return at
			}
		}
	case old.IsEmpty() && planned.IsEmpty() && written.IsKnown() && written.Any(isValue),
		old.IsScalar() && planned.IsScalar() && written.IsScalar() && old.Text() == planned.Text() && !looksAlike(old.Text(), written.Text()):
		return path
	}
	return nil
}

func isValue(v plan.Value) bool { return v.IsScalar() && !v.IsZero() || v.Kind() == plan.NotShown }

// looksAlike is true of what providers rightly take for one value: another case, a longer form, or a document in another layout.
func looksAlike(a, b string) bool {
	a, b = strings.ToLower(a), strings.ToLower(b)
	return strings.Contains(a, b) || strings.Contains(b, a) || strings.ContainsAny(a+b, "{\n")
}

func suppressed(r *model.Resource, at plan.Path) *analysis.Finding {
	name := r.VisibleName(at)
	return &analysis.Finding{At: at, Values: publishable(r, at), Finding: report.Finding{
		Kind: report.KindHiddenImpact, Severity: report.SeverityNote, Attribute: words.Attribute(at), Cause: r.EditAt(at).Cause,
		Title: report.Textf("The plan has no change for the edit of %s", report.Code(name)),
		Detail: "Apply leaves it as it is. The provider takes the two values for one, passes over the argument in an object that exists, " +
			"or drops it while a part is unknown.",
		Fix: &report.Fix{Summary: "Unless the old value means the same, plan again after apply. If the edit still does not show, make it outside Terraform."},
	}}
}
