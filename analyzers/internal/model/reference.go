package model

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// ShortestID is the length from which two equal strings are no accident.
const ShortestID = 8

// instances returns what a reference in the configuration of from may lead to.
// Where the key is not certain, an instance with the key of from is taken for the one.
func (m *Model) instances(ref config.Reference, from *Resource) []*Resource {
	sameKey := ref.Resource
	if !ref.Exact && sameKey.Key == "" {
		sameKey.Key = from.Address.Key
	}
	if r := m.byAddress[sameKey]; r != nil && r.Remains() {
		return []*Resource{r}
	}
	if ref.Exact {
		return nil
	}
	return m.candidates(ref)
}

func (m *Model) candidates(ref config.Reference) []*Resource {
	if m.byBlock == nil {
		m.byBlock = map[plan.Address][]*Resource{}
		for _, r := range m.Resources {
			if block := r.Address.Block(); r.Deposed == "" && r.Remains() {
				m.byBlock[block] = append(m.byBlock[block], r)
			}
		}
	}
	return m.referred.Get(ref.Resource, func() []*Resource {
		return slices.DeleteFunc(slices.Clone(m.byBlock[ref.Resource.Block()]), func(r *Resource) bool { return !ref.Matches(r.Address) })
	})
}

// isSure reports whether a reference can lead to one instance only.
func (m *Model) isSure(ref config.Reference) bool { return ref.Exact || len(m.candidates(ref)) == 1 }

// referent returns the resource to which all that an expression reads is sure to lead, or nil.
func (r *Resource) referent(inputs config.Inputs) *Resource {
	if len(inputs.References) == 1 && r.model.isSure(inputs.References[0]) {
		if targets := r.model.instances(inputs.References[0], r); len(targets) == 1 {
			return targets[0]
		}
	}
	return nil
}

// FirstOf returns the first changing resource that passes a test, of those to which references in the configuration of r lead.
func (r *Resource) FirstOf(references []config.Reference, test func(*Resource) bool) *Resource {
	for _, ref := range references {
		for _, other := range r.model.changing(ref, r) {
			if other != r && test(other) {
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
	return m.referredChanging.Get(ref.Resource, func() []*Resource { return distinct.Where(m.candidates(ref), changesAtAll) })
}

func changesAtAll(r *Resource) bool { return r.Action != plan.NoOp }

// ownerOfLostID returns the other resource that owns an id which the plan makes unknown, or nil. It serves where there is no configuration.
func (m *Model) ownerOfLostID(id string, reader *Resource) *Resource {
	if len(id) < ShortestID {
		return nil
	}
	if m.lostIDs == nil {
		m.lostIDs = map[string][]*Resource{}
		for _, r := range m.Changed {
			if r.Action != plan.Replace && (r.Action != plan.Update || r.After.Get("id").Kind() != plan.Unknown) {
				continue
			}
			for name, v := range r.Before.Fields() {
				isLost := len(v.Text()) >= ShortestID && r.After.Get(name).Kind() == plan.Unknown
				if !isLost || name != "id" && !r.Root.Schema.Child(name).IsReadOnly() {
					continue
				}
				if owners := m.lostIDs[v.Text()]; owners == nil || owners[len(owners)-1] != r {
					m.lostIDs[v.Text()] = append(owners, r)
				}
			}
		}
	}
	var owner *Resource
	for _, r := range m.lostIDs[id] {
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
