// Package stale finds a computed value that the plan hands on as it is now, although an update is likely to change it.
package stale

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/idpart"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Analyzer is the mechanism stale-reference. Only a fact lets it say that apply fails.
var Analyzer = &analysis.Analyzer{
	Name:     "stale-reference",
	Doc:      "A computed value that another resource takes as it is now, although an update in the same plan is likely to change it.",
	YieldsTo: []*analysis.Analyzer{idpart.Analyzer},
	Run:      run,
}

// output is a computed attribute that the plan leaves as it is, with the edit that is likely to change it.
type output struct {
	name string
	edit *diff.Node
	// fact is nil unless the change is certain.
	fact    *knowledge.Fact
	readers []reader
}

// reader is a resource that takes an output in one of its arguments.
type reader struct {
	*model.Resource
	argument string
}

func run(pass *analysis.Pass) {
	outputs := map[plan.Address][]*output{}
	for r := range pass.ChangesByType() {
		if r.Action != plan.Update || r.Block == nil || r.Diff == nil {
			continue
		}
		if found := staleOutputs(r); found != nil && !pass.IsMoved(r) && !pass.Fails(r) {
			outputs[r.Address] = found
		}
	}
	if len(outputs) == 0 {
		return
	}
	for _, r := range pass.Resources {
		if r.Remains() && !r.Address.Data {
			addReader(r, outputs)
		}
	}
	for r := range pass.Changes() {
		if r.Action == plan.Update {
			explain(pass, r, outputs[r.Address])
		}
	}
}

// addReader enters a resource with each output that one of its arguments is sure to take.
func addReader(r *model.Resource, outputs map[plan.Address][]*output) {
	isSource := func(ref config.Reference) bool {
		return ref.Exact && len(ref.Attribute) == 1 && outputs[ref.Resource] != nil
	}
	if !slices.ContainsFunc(r.Block.Inputs(r.Address, nil).References, isSource) {
		return
	}
	for _, argument := range r.Block.Arguments() {
		path := plan.PathOf(argument)
		if r.Block.IgnoresPartOf(path) || r.After.Get(argument).Kind() == plan.Unknown {
			continue
		}
		for _, ref := range distinct.Where(r.Block.Inputs(r.Address, path).References, isSource) {
			for _, o := range outputs[ref.Resource] {
				if o.name == ref.Attribute.Root() {
					o.readers = append(o.readers, reader{r, argument})
				}
			}
		}
	}
}

// explain reports the readers that are sure to fail, or else the first output that has any.
func explain(pass *analysis.Pass, r *model.Resource, outputs []*output) {
	for _, o := range outputs {
		if failing := distinct.Where(o.readers, func(taker reader) bool { return isSureToFail(r, o, taker) && !pass.Fails(taker.Resource) }); len(failing) > 0 {
			f := failure(pass, r, o, failing)
			pass.Include(f, nil, resourcesOf(failing)...)
			pass.Report(failing[0].Resource, f)
			return
		}
	}
	if i := slices.IndexFunc(outputs, func(o *output) bool { return o.readers != nil && !pass.Explained(r, o.edit.Path()) }); i >= 0 {
		pass.Report(r, warning(pass, r, outputs[i]))
	}
}

// isSureToFail needs the old value in what is planned, since an expression may cut off the part that changes.
// Terraform plans each change again during apply, and stops if a value that was known has become another.
func isSureToFail(source *model.Resource, o *output, taker reader) bool {
	old, planned := source.Before.Get(o.name).Text(), taker.After.Get(taker.argument)
	isHeld := old == "" && planned.Kind() == plan.String && planned.IsEmpty() ||
		len(old) >= model.ShortestID && planned.Any(func(v plan.Value) bool { return strings.Contains(v.Text(), old) })
	return o.fact != nil && taker.IsChanged() && isHeld
}
