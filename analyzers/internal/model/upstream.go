package model

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// The indexes of pending resources.
const (
	byAddress = iota
	byModule  // without the resource's own key
	byBlock
)

// referenceList stands for the references of one expression in one module, which all instances of a block share.
type referenceList struct {
	first       *config.Reference
	count       int
	module      string
	unknownOnly bool
}

// reference is a config.Reference that can be a map's key.
type reference struct {
	index       int
	address     plan.Address
	attribute   string
	unknownOnly bool
}

// Awaits is [diff.Node.IsPending], and also holds of a secret that the configuration takes from an unknown value.
// A printed plan does not say that a secret is unknown.
func (r *Resource) Awaits(edit *diff.Node) bool {
	if edit.IsPending() {
		return true
	}
	if edit.After.Kind() != plan.NotShown || !edit.After.IsSensitive() {
		return false
	}
	source, _ := r.UnknownAt(edit.Path())
	return source != nil
}

// UnknownFrom returns the resource that the unknown part of an edit comes from, or nil.
func (r *Resource) UnknownFrom(edit *diff.Node) *Resource {
	if edit.Parent == nil || !r.Awaits(edit) {
		return nil
	}
	path := edit.Path()
	if source := r.Rendered[path.Root()]; source != nil {
		return source
	}
	source, isSure := r.UnknownAt(path)
	if source == nil && isSure || source != nil && !r.guessesKey(path, source) {
		return source
	}
	var owner *Resource
	edit.Before.Any(func(old plan.Value) bool {
		owner = r.model.ownerOfLostID(old.Text(), r)
		return owner != nil
	})
	if source == nil || owner != nil && edit.Before.IsScalar() && owner.Address.Block() == source.Address.Block() {
		return owner
	}
	return source
}

// guessesKey reports whether the configuration at a path leads to the block of source, but not to its key.
func (r *Resource) guessesKey(path plan.Path, source *Resource) bool {
	return source.Address.Key != "" && !slices.ContainsFunc(r.Block.Inputs(r.Address, path).References, func(ref config.Reference) bool { return ref.Exact })
}

// UnknownAt returns the resource that the configuration takes an unknown value from, and whether it could tell.
func (r *Resource) UnknownAt(path plan.Path) (source *Resource, isSure bool) {
	inputs := r.Block.Inputs(r.Address.Block(), path)
	if inputs.ByKey && len(inputs.References) > 0 {
		inputs = r.Block.Inputs(r.Address, path)
	}
	return r.upstream(inputs.References, true), inputs.Complete
}

// upstream returns the first resource of which references in the configuration of r read something that changes.
func (r *Resource) upstream(references []config.Reference, unknownOnly bool) *Resource {
	if len(references) == 0 {
		return nil
	}
	m := r.model
	ref := m.upstreams.Get(referenceList{&references[0], len(references), r.Address.Module, unknownOnly}, func() *reference {
		for _, written := range references {
			if ref := r.resolve(written, unknownOnly); m.reach(ref) != nil && m.reach(ref) != r {
				return &ref
			}
		}
		return nil
	})
	if ref == nil {
		return nil
	}
	// Where the key is not certain, the instance with the key of r is the likeliest.
	sameKey := reference{byAddress, ref.address, ref.attribute, unknownOnly}
	if sameKey.address.Key = r.Address.Key; ref.index == byModule && m.reach(sameKey) != nil {
		return m.reach(sameKey)
	}
	return m.reach(*ref)
}

// resolve gives a reference into a module around r the keys of r, which one that was traced for a whole block lacks.
func (r *Resource) resolve(ref config.Reference, unknownOnly bool) reference {
	resolved := reference{byAddress, ref.Resource, ref.Attribute.Root(), unknownOnly}
	if ref.Exact {
		return resolved
	}
	wanted, own := ref.Resource.Calls(), r.Address.Calls()
	isAround := len(wanted) <= len(own) && slices.EqualFunc(wanted, own[:len(wanted)], func(a, b plan.Call) bool {
		return a.Name == b.Name && (a.Key == "" || a.Key == b.Key)
	})
	if !isAround {
		resolved.index, resolved.address = byBlock, ref.Resource.Block()
	} else if resolved.address.Module = plan.ModulePath(own[:len(wanted)]); ref.Resource.Key == "" {
		resolved.index = byModule
	}
	return resolved
}

func (m *Model) reach(ref reference) *Resource {
	// Data sources in a faulty configuration may read each other.
	return m.reached.Recursive(ref, nil, func() *Resource {
		pending := m.pendingAt(ref)
		if i := slices.IndexFunc(pending, ref.sees); i >= 0 {
			return pending[i]
		}
		if !ref.address.Data || ref.unknownOnly {
			return nil
		}
		// It was read, but perhaps with a value that this plan changes.
		reader := &Resource{model: m, Resource: plan.Resource{Address: ref.address}}
		return reader.upstream(m.Revision.Head.Block(ref.address).Inputs(ref.address, nil).References, false)
	})
}

// pendingAt returns the resources that a reference leads to, and that change or are read at apply.
func (m *Model) pendingAt(ref reference) (found []*Resource) {
	if m.pending == nil {
		m.pending = map[reference][]*Resource{}
		for _, r := range m.Resources {
			keyless, block := r.Address, r.Address.Block()
			if keyless.Key = ""; r.Deposed != "" || r.Action == plan.NoOp || r.Address == block { // that is found by its address
				continue
			}
			for _, ref := range [...]reference{{index: byModule, address: keyless}, {index: byBlock, address: block}} {
				m.pending[ref] = append(m.pending[ref], r)
			}
		}
	}
	found = m.pending[reference{index: ref.index, address: ref.address}]
	if r := m.byAddress[ref.address]; r != nil && r.Action != plan.NoOp && !slices.Contains(found[:min(len(found), 1)], r) {
		return append([]*Resource{r}, found...)
	}
	return found
}

// makesSecret reports whether a printed plan hides a value that a new object gets from its provider.
func (r *Resource) makesSecret(name string) bool {
	if v := r.After.Get(name); v.Kind() != plan.NotShown || !v.IsSensitive() || r.Action != plan.Create && r.Action != plan.Replace {
		return false
	}
	set, known := r.Sets(plan.PathOf(name))
	return known && !set
}

// sees reports whether what the reference reads of a resource changes.
func (ref reference) sees(r *Resource) bool {
	after := r.After
	if ref.attribute != "" {
		after = after.Get(ref.attribute)
	}
	switch {
	case r.Action == plan.Read || after.HasUnknown() || r.makesSecret(ref.attribute):
		return true
	case ref.unknownOnly:
		return false
	}
	return !r.IsEdited() || ref.attribute == "" || r.Diff.Child(ref.attribute) != nil
}
