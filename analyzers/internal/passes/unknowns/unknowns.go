// Package unknowns finds updates in which a provider only forgets what it had computed.
package unknowns

import (
	"regexp"
	"slices"
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/respelled"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism only-unknowns. It rests on no fact, so the change stays real.
var Analyzer = &analysis.Analyzer{
	Name:     "only-unknowns",
	Doc:      "Updates that show no difference or mostly make unknown what the provider computes, and replacements that only this forces.",
	YieldsTo: []*analysis.Analyzer{respelled.Analyzer},
	Run:      run,
}

// run reports once for each type, since one provider's habit is the cause.
func run(pass *analysis.Pass) {
	hasSources := pass.MakesValues()
	isAlone := sync.OnceValue(func() bool { return hasOneBlockWithUnknowns(pass) })
	var found []*model.Resource
	var floods []flood
	for r := range pass.Changes() {
		switch {
		case pass.Explained(r, nil):
		case r.Action == plan.Update && r.IsHarmlessToSend() && !r.Diff.IsUnsure() && onlyBecomesUnknown(r, hasSources) && !hasNewContent(r):
			found = append(found, r)
		case isReplacedForUnknowns(r, isAlone):
			pass.Report(r, replacedForUnknowns(pass, r))
		case showsNothing(r):
			pass.ReportIdle(r, emptyUpdate(r))
		default:
			if f, isFlood := floodOf(r, hasSources); isFlood {
				floods = append(floods, f)
			}
		}
	}
	reportFloods(pass, floods)
	for _, alike := range distinct.Groups(found, func(r *model.Resource) string { return r.Address.Type }) {
		var names []string
		f := &analysis.Finding{Finding: report.Finding{Kind: report.KindNoOp, Severity: report.SeverityNote, SummaryOnly: true}}
		for _, r := range alike {
			names, f.Values = append(append(names, r.Recomputed()...), pass.PathNames(r.Diff.Edits())...), append(f.Values, plan.StringOf(r.Name))
		}
		f.Title = report.Textf("No known value changes in %s", words.Codes(model.Names(alike)))
		f.Detail = report.Textf("The plan only shows %s as unknown, or as empty where it was unset, and nothing else in the plan is the source of that. "+
			"Providers do so with what they compute. Whether apply changes anything depends on what the provider fills in.", words.Codes(distinct.Of(names)))
		pass.Include(f, nil, alike...)
		pass.Report(alike[0], f)
	}
}

// isComputed reports whether an edit makes unknown what the author has not set.
// Without the configuration, that is certain only if the plan has no new object that an unknown value could come from.
func isComputed(r *model.Resource, edit *diff.Node, hasSources bool) bool {
	if edit.After.Kind() != plan.Unknown {
		return false
	}
	set, known := r.Sets(edit.Path())
	schema := edit.Attribute.Schema
	return !set && (known || !hasSources && (schema == nil || schema.IsComputed()) && r.UnknownFrom(edit) == nil)
}

// onlyBecomesUnknown reports whether every edit is of a computed value, or spells out a zero.
func onlyBecomesUnknown(r *model.Resource, hasSources bool) bool {
	isComputed := func(edit *diff.Node) bool { return isComputed(r, edit, hasSources) }
	isDefault := func(edit *diff.Node) bool {
		cause := r.CauseOf(edit)
		return edit.Before.Kind() == plan.Null && edit.After.IsKnown() && edit.After.IsZero() && !edit.Attribute.ZeroMatters && (!cause.IsEdit() || cause.Upgrade)
	}
	edits := r.Diff.Edits()
	return (slices.ContainsFunc(edits, isComputed) || r.Recomputed() != nil) && edits != nil &&
		!slices.ContainsFunc(edits, func(edit *diff.Node) bool { return !isComputed(edit) && !isDefault(edit) })
}

var checksum = regexp.MustCompile(`hash|md5|sha\d|crc|checksum|digest`)

// hasNewContent is true if a checksum becomes unknown, which is how a provider says that a file has changed.
func hasNewContent(r *model.Resource) bool {
	return slices.ContainsFunc(r.After.Names(), func(name string) bool { return r.After.Get(name).Kind() == plan.Unknown && checksum.MatchString(name) })
}

// isReplacedForUnknowns reports whether all that forces a replacement is an argument which the author leaves to the provider.
// A provider that means to replace an object makes unknown what no author can set, such as a checksum.
// Without the configuration, that takes a plan in which nothing else can be the source.
func isReplacedForUnknowns(r *model.Resource, isAlone func() bool) bool {
	if !r.IsForcedByValues() {
		return false
	}
	nodes := r.ForcingNodes()
	return len(nodes) > 0 && !slices.ContainsFunc(nodes, func(n *diff.Node) bool {
		_, known := r.Sets(n.Path())
		isOutput := n.Attribute.Schema.IsReadOnly() || n.Step.Name == "id" || checksum.MatchString(n.Step.Name)
		// A provider also makes a whole block unknown on purpose, for an edit that only the configuration would show.
		mayBeMeant := !known && (model.IsTrigger(n.Path()) || n.Before.IsOneBlock() || !isAlone())
		return mayBeMeant || !r.IsLeftToProvider(n) || isOutput || r.EditAt(n.Path()).IsEdit()
	})
}

// hasOneBlockWithUnknowns is true if no unknown value can come from another resource, since a block cannot refer to itself.
func hasOneBlockWithUnknowns(pass *analysis.Pass) bool {
	var blocks []plan.Address
	for _, r := range pass.Resources {
		if r.Action == plan.Read || r.IsChanged() && r.Remains() && (r.Action != plan.Update || r.After.HasUnknown()) {
			blocks = append(blocks, r.Address.Block())
		}
	}
	return len(pass.Plan.Problems) == 0 && len(distinct.Of(blocks)) == 1
}

func replacedForUnknowns(pass *analysis.Pass, r *model.Resource) *analysis.Finding {
	nodes := r.ForcingNodes()
	names := words.Codes(pass.PathNames(nodes))
	f := pass.About(nodes, report.Finding{
		Kind: report.KindNeedlessReplace, Severity: report.SeverityWarning, Fix: advice.KeepCurrent(pass.Model, r, nodes),
		Title: report.Textf("Apply replaces the resource only because the provider makes %s unknown", names),
		Detail: "The configuration does not set it, and nothing else in the plan is its source. " +
			"An unknown value forces a replacement even if it turns out the same. Whether it does depends on what the provider fills in.",
	})
	if _, known := r.Sets(f.At); !known {
		f.Title = report.Textf("Apply replaces the resource only because %s is unknown, and no other resource is its source", names)
		f.Detail = "Either the provider makes it unknown, or a function such as `timestamp()` does. " +
			"An unknown value forces a replacement even if it turns out the same."
	}
	return f
}

// showsNothing is true of an update without any difference.
func showsNothing(r *model.Resource) bool {
	return r.Action == plan.Update && r.Diff == nil && r.MarkOnly == "" && r.After.Kind() == plan.Object && !r.Importing && !r.Cause().IsEdit()
}

// reordered leads through blocks that occur once, to the list that differs.
func reordered(path plan.Path, before, after plan.Value) plan.Path {
	if before.IsOneBlock() && after.IsOneBlock() {
		for name, v := range after.At(0).Fields() {
			if old := before.At(0).Get(name); old.Len() > 0 && !plan.Equal(old, v) {
				return reordered(path.Then(plan.Elem(0)).Then(plan.Attr(name)), old, v)
			}
		}
	}
	return path
}

// emptyUpdate also covers a list that an older provider has in the place of a set, whose order the diff ignores.
func emptyUpdate(r *model.Resource) *analysis.Finding {
	for name, v := range r.After.Fields() {
		if old := r.Before.Get(name); old.Len() > 0 && !plan.Equal(old, v) && !old.HasHidden() {
			return &analysis.Finding{At: plan.PathOf(name), Finding: report.Finding{
				Kind: report.KindNoOp, Severity: report.SeverityNote, Attribute: name,
				Title:  report.Textf("%s differs only in order", report.Code(r.VisibleName(reordered(plan.PathOf(name), old, v)))),
				Detail: "A later version of the provider takes these elements for a set. If the cloud gives them no order, the edit comes back in every plan.",
				Fix:    &report.Fix{Summary: "Upgrade the provider, or write them in the order that the cloud returns."},
			}}
		}
	}
	return &analysis.Finding{Finding: report.Finding{
		Kind: report.KindNoOp, Severity: report.SeverityNote, SummaryOnly: true,
		Title: "The plan shows no difference for this update",
		Detail: "Terraform prints none for an empty text in the place of null, or for a sensitive mark that comes or goes. " +
			"Whether apply does anything depends on what the provider sends with every update.",
	}}
}
