package model

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// ShortestID is the length from which two equal strings are no accident.
const ShortestID = 8

// FirstOf returns the first changing resource that passes a test, of those to which references in the configuration of r lead.
func (r *Resource) FirstOf(references []config.Reference, test func(*Resource, config.Reference) bool) *Resource {
	for _, ref := range references {
		for _, other := range r.model.changing(ref, r) {
			if other != r && test(other, ref) {
				return other
			}
		}
	}
	return nil
}

// changing is instances without those that stay as they are.
func (m *Model) changing(ref config.Reference, from *Resource) []*Resource {
	instances := m.instances(ref, from)
	if len(instances) == 1 && (ref.Exact || instances[0].Action != plan.NoOp) {
		return instances
	}
	return remember(&m.referredChanging, ref.Resource, func() []*Resource {
		return slices.DeleteFunc(slices.Clone(m.candidates(ref)), func(r *Resource) bool { return r.Action == plan.NoOp })
	})
}

// ChangesAtAll is a test for FirstOf.
func ChangesAtAll(r *Resource, _ config.Reference) bool { return r.Action != plan.NoOp }

// losing returns the other resource that owns an id which apply makes anew, or nil. It serves where there is no configuration.
func (m *Model) losing(id string, reader *Resource) *Resource {
	if m.vanishing == nil {
		m.vanishing = map[string][]*Resource{}
		for _, r := range m.Changed {
			for name, v := range r.Before.Fields() {
				isOwn := name == "id" || r.Root.Child(name).Schema.IsReadOnly()
				isLost := r.Action.Destroys() && r.After.Get(name).Kind() == plan.Unknown
				if owners := m.vanishing[v.Text()]; isOwn && isLost && len(v.Text()) >= ShortestID && (owners == nil || owners[len(owners)-1] != r) {
					m.vanishing[v.Text()] = append(owners, r)
				}
			}
		}
	}
	var owner *Resource
	for _, r := range m.vanishing[id] {
		if r != reader && owner != nil { // what many report, such as the account, is nobody's own
			return nil
		} else if r != reader {
			owner = r
		}
	}
	return owner
}

// Referents returns the resources that the configuration of r refers to, where it can mean only one instance.
func (r *Resource) Referents() (found []*Resource) {
	for _, ref := range r.Block.Inputs(r.Address, nil).References {
		if targets := r.model.instances(ref, r); len(targets) == 1 {
			found = append(found, targets[0])
		}
	}
	return found
}
