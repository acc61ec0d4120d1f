package model

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/schema"
)

// completeFromConfiguration gives a plan that hides what does not change whatever the configuration makes certain.
func (m *Model) completeFromConfiguration() {
	if m.Plan.ListsUnchanged {
		return
	}
	m.addUnchanged()
	for _, r := range m.Resources {
		for _, name := range r.Foreign() {
			if r.Before.IsPartial() && r.After.IsPartial() && !r.Before.Has(name) && !r.After.Has(name) {
				r.Before, r.After = r.Before.With(name, plan.Value{}), r.After.With(name, plan.Value{})
			}
		}
		if r.IsEdited() {
			r.Before, r.After = closeSingleBlocks(r.Before, r.After, r.Root.Schema)
		}
		if r.Block != nil && r.Remains() && r.Action != plan.Create && r.After.Kind() == plan.Object && r.agreesWithConfiguration() {
			r.Before, r.After = r.complete(r.Before, r.After, r.Root.Schema, nil)
		}
	}
}

// closeSingleBlocks knows that the blocks which a plan hides include no second of a kind that occurs only once.
func closeSingleBlocks(before, after plan.Value, node *schema.Node) (plan.Value, plan.Value) {
	for name, b := range before.Fields() {
		a, child := after.Get(name), node.Child(name)
		if !child.IsSingle() || b.Kind() != plan.List || a.Kind() != plan.List || b.IsSensitive() || a.IsSensitive() {
			continue
		}
		switch {
		case b.IsOneBlock() && a.IsOneBlock():
			b, a = closeSingleBlocks(b.At(0), a.At(0), child)
			b, a = plan.ListOf(b), plan.ListOf(a)
		case b.Len()+a.Len() == 1:
			b, a = b.AsWhole(), a.AsWhole()
		}
		before, after = before.With(name, b), after.With(name, a)
	}
	return before, after
}

// addUnchanged adds the resources that the configuration is sure to have, unless the plan names what it refreshed.
func (m *Model) addUnchanged() {
	modules := map[string]bool{"": true}
	for _, r := range m.Resources {
		if r.Action == plan.NoOp && r.MovedFrom == nil && !r.Importing || r.IsChanged() && r.Remains() && r.Block == nil {
			return
		}
		modules[r.Address.Module] = modules[r.Address.Module] || r.Remains()
	}
	if len(m.Plan.Problems) > 0 { // what it does not name may change too
		return
	}
	hidden := plan.ObjectOf().AsPartial()
	for _, block := range m.Revision.Head.Blocks() {
		if a := block.Address; block.Repeat == config.Single && !a.Data && modules[a.Module] && m.byAddress[a] == nil {
			m.add(new(Resource), &plan.Resource{Address: a, Action: plan.NoOp, Before: hidden, After: hidden})
		}
	}
}

// agreesWithConfiguration is false where the run has planned another revision.
func (r *Resource) agreesWithConfiguration() bool {
	for name, planned := range r.After.Fields() {
		if !planned.IsScalar() || planned.IsZero() || r.Before.Get(name).Is(planned) {
			continue
		}
		path := plan.PathOf(name)
		if v := r.Block.Value(r.Address, path); v.IsScalar() && v.Text() != planned.Text() && !r.Block.Ignores(path) {
			return false
		}
	}
	return true
}

// complete fills in what both sides hide, which is therefore the same in both.
func (r *Resource) complete(before, after plan.Value, node *schema.Node, at plan.Path) (plan.Value, plan.Value) {
	names := node.Names()
	if node == nil && len(at) == 0 {
		names = r.Block.Arguments()
	}
	for _, name := range names {
		path, b, a := at.Then(plan.Attr(name)), before.Get(name), after.Get(name)
		switch {
		case r.Block.Ignores(path):
		case !before.Has(name) && !after.Has(name) && after.IsPartial():
			if v := r.configured(path, node.Child(name)); v.IsKnown() && !r.Block.IgnoresPartOf(path) {
				before, after = before.With(name, v), after.With(name, v)
			}
		case node.Child(name).IsSingle() && b.IsOneBlock() && a.IsOneBlock() && !b.IsSensitive() && !a.IsSensitive():
			b, a = r.complete(b.At(0), a.At(0), node.Child(name), path.Then(plan.Elem(0)))
			before, after = before.With(name, plan.ListOf(b)), after.With(name, plan.ListOf(a))
		}
	}
	return before, after
}

func (r *Resource) configured(path plan.Path, node *schema.Node) plan.Value {
	switch set, known := r.Block.Sets(path); {
	case !known || !set && node.IsComputed():
		return plan.NotShownValue()
	case !set:
		return plan.Value{}
	}
	v := r.Block.Value(r.Address, path)
	if r.Action == plan.NoOp {
		// What the provider fills into a block must not pass for unset.
		return knowledge.FillComputed(v, node, func(block plan.Value, name string) plan.Value { return block.With(name, plan.NotShownValue()) })
	}
	if v.HasHidden() {
		return plan.NotShownValue() // it would pass for a difference, since it equals nothing
	}
	return v
}

const mockNote = "The plan was made with a dependency's mock outputs. Their values are not real, and replan draws no conclusion from them."

// hideMocks keeps rules from judging the values that stood in for a Terragrunt dependency's outputs.
func (m *Model) hideMocks() {
	mocks := m.Revision.Head.Mocks()
	if len(mocks) == 0 {
		return
	}
	var hide func(name string, v plan.Value) plan.Value
	hide = func(_ string, v plan.Value) plan.Value {
		if v.Kind() == plan.String && slices.Contains(mocks, v.Text()) && !v.IsSensitive() {
			return plan.NotShownValue()
		}
		return v.Map(hide)
	}
	hid := false
	for _, r := range m.Changed {
		planned := r.After
		r.After = planned.Map(func(name string, v plan.Value) plan.Value {
			if plan.Equal(v, r.Before.Get(name)) { // it is in the state, and so is real
				return v
			}
			return hide(name, v)
		})
		hid = hid || !r.After.Is(planned)
	}
	if hid {
		m.Notes = append(m.Notes, mockNote)
	}
}
