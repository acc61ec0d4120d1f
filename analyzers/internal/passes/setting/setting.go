// Package setting finds an object that is destroyed and made again for something other than its name, place or parent.
package setting

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/drift"
	"github.com/replan-bot/replan/analyzers/internal/passes/gap"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism replaced-for-setting. It rests on no fact, so it never gives an error.
var Analyzer = &analysis.Analyzer{
	Name:     "replaced-for-setting",
	Doc:      "An object that is destroyed and made again for a setting, with what may avoid that, and with what the new one gets anew.",
	YieldsTo: []*analysis.Analyzer{gap.Analyzer, drift.Analyzer},
	Run:      run,
}

// mostEdits is how many differences may force a replacement that still counts as one for a setting.
const mostEdits = 50

func run(pass *analysis.Pass) {
	var index reasonIndex
	for r := range pass.ChangesByType() {
		check(pass, r, &index)
	}
}

// check passes over what is created first: its author has planned for the replacement.
func check(pass *analysis.Pass, r *model.Resource, index *reasonIndex) {
	if !r.IsForcedByValues() || r.CreateFirst || isRenamed(r) || !r.IsDestroyed() || pass.UnintendedBy(r) != nil || pass.Fails(r) {
		return
	}
	if showsNoCause(pass, r) {
		pass.Report(r, withoutCause(r))
		return
	}
	edits := forcingEdits(pass, r, index)
	if len(edits) == 0 {
		return
	}
	if !slices.ContainsFunc(edits, func(e edit) bool { return e.reason == nil }) {
		pass.Report(r, avoidable(pass, r, edits))
	} else if isNews(r, edits) {
		pass.Report(r, remade(pass, r, edits))
	}
}

// isRenamed spares the commonest replacement any further work.
func isRenamed(r *model.Resource) bool {
	n := r.Diff.Child("name")
	return n != nil && !n.Before.IsEmpty() && !n.After.IsEmpty() && r.Forces(n.Path())
}

// forcingEdits returns none if an unknown value or a trigger has a part in the replacement, or if another finding tells of one.
func forcingEdits(pass *analysis.Pass, r *model.Resource, index *reasonIndex) (edits []edit) {
	nodes := r.DecidingEdits()
	if len(nodes) > mostEdits {
		return nil
	}
	for _, n := range nodes {
		if followsOther(r, n) || model.IsTrigger(n.Path()) || pass.Explained(r, n.Path(), report.KindHiddenImpact, report.KindOwnershipConflict) {
			return nil
		}
		e := newEdit(pass.Model, r, n)
		e.reason = index.find(e)
		edits = append(edits, e)
	}
	return edits
}

// followsOther is true of an unknown value that may turn out the same. The id of a new object does not.
func followsOther(r *model.Resource, n *diff.Node) bool {
	if !r.Awaits(n) {
		return false
	}
	source := r.UnknownFrom(n)
	if source == nil && n.Op == diff.Added && n.After.IsKnown() && !forcesUnknown(r, n) {
		return false // a new block lacks what the provider computes
	}
	return source == nil || source.Action != plan.Create
}

// forcesUnknown reports whether the plan marks an unknown value inside a new block.
func forcesUnknown(r *model.Resource, block *diff.Node) bool {
	return slices.ContainsFunc(markedIn(r, block), plan.Value.HasUnknown)
}

// markedIn returns the values inside a new block that the plan marks as forcing the replacement.
func markedIn(r *model.Resource, block *diff.Node) (values []plan.Value) {
	at := block.Path()
	for _, path := range r.ReplacePaths {
		if len(path) > len(at) && path.Overlaps(at) {
			values = append(values, path[len(at):].In(block.After))
		}
	}
	return values
}

// isNews is false where the author asks for another object, and where a finding about lost data says as much.
func isNews(r *model.Resource, edits []edit) bool {
	isExpected := func(e edit) bool {
		return e.hasBothSides() && (e.namesObject() || e.isImage()) || e.isAskedToReplace() || e.immutable != nil && e.immutable.Attributes == nil
	}
	return !slices.ContainsFunc(edits, isExpected) && (!r.LosesData() || r.IsDisposable() || r.Cause().Kind == "" && !edits[0].hasBothSides())
}

// avoidable words the reasons that all the edits have.
func avoidable(pass *analysis.Pass, r *model.Resource, edits []edit) *analysis.Finding {
	whys := distinct.Keys(edits, func(e edit) *reason { return e.reason })
	f, names := finding(pass, r, edits, report.KindNeedlessReplace)
	f.Title, f.Fix = report.Textf("Apply replaces the resource only "+whys[0].title, names), fix(r, edits, whys)
	if len(whys) > 1 {
		f.Title = report.Textf("Apply replaces the resource only for %s", names)
	}
	f.Detail = words.Join(" ", distinct.Keys(whys, func(why *reason) report.Text { return why.detail })...)
	if slices.ContainsFunc(whys, func(why *reason) bool { return why.dependsOnCloud }) {
		f.Detail += " Whether the replacement can be avoided depends on whether this cloud can."
	}
	// Only a loss earns a thread: of data, or of a secret or an address that others rely on.
	if !slices.ContainsFunc(whys, func(why *reason) bool { return why.mayBeMeant }) && (r.LosesData() || identity.Renew(r).BreaksUsers) {
		f.Severity, f.SummaryOnly = report.SeverityWarning, false
	}
	return f
}

// fix offers no edit to accept with a click: whether a change may be dropped is for the author to say.
func fix(r *model.Resource, edits []edit, whys []*reason) *report.Fix {
	summary := words.Join(" ", distinct.Keys(whys, func(why *reason) report.Text { return why.fix })...)
	var ignored []plan.Path
	for _, e := range edits {
		if e.reason.ignores {
			ignored = append(ignored, e.Path())
		}
	}
	if ignored == nil {
		return &report.Fix{Summary: summary}
	}
	names := words.Codes(distinct.Keys(ignored, r.VisibleName))
	ignoring := advice.Ignore(words.Join(" ", summary, report.Textf("To keep the object, ignore changes to %s.", names)), r, ignored...)
	ignoring.Edits = nil
	return ignoring
}

// remade claims nothing about what the cloud can do, unless a fact does.
func remade(pass *analysis.Pass, r *model.Resource, edits []edit) *analysis.Finding {
	f, names := finding(pass, r, edits, report.KindHiddenImpact)
	f.Title = report.Textf("To change %s, apply deletes the whole resource and creates it again", names)
	f.Detail = "The object is gone in between, and stays gone if the create fails. What was added to it outside this plan does not come back."
	f.Fix = &report.Fix{Summary: "If the cloud can make the change in place, make it there first and plan again. " +
		"Otherwise apply when a gap does no harm, or create a second object and move over to it."}
	if r.Cause().Kind == "" {
		f.Detail += " If this pull request does not edit it, the difference comes of what the provider reads back, and ignoring changes to it keeps the object."
	}
	if i := slices.IndexFunc(edits, func(e edit) bool { return e.immutable != nil }); i >= 0 {
		fact := edits[i].immutable
		f.Detail, f.Sources = words.Join(" ", fact.Why, f.Detail), fact.Citations(r.Address.Type)
		f.Fix.Summary = "Apply when a gap does no harm, or create a second object and move over to it."
	}
	return f
}

func finding(pass *analysis.Pass, r *model.Resource, edits []edit, kind report.Kind) (f *analysis.Finding, names string) {
	nodes := distinct.Keys(edits, func(e edit) *diff.Node { return e.Node })
	f = pass.About(nodes, report.Finding{
		Kind: kind, Severity: report.SeverityNote, SummaryOnly: true, Table: pass.Table(nodes), Warning: identity.Renew(r).Warning,
	})
	return f, words.Codes(distinct.Keys(nodes, func(n *diff.Node) string { return r.VisibleName(n.Path()) }))
}
