package module

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// At returns the module that calls lead to, or nil. Like all methods here, it may be called on nil.
func (m *Module) At(calls []plan.Call) *Module {
	for _, step := range calls {
		call := m.Call(step.Name)
		if call == nil {
			return nil
		}
		m = call.Module
	}
	return m
}

// Of returns the module that holds a resource, given the root module.
func (m *Module) Of(a plan.Address) *Module {
	for _, step := range a.Modules() {
		m = m.At([]plan.Call{step})
	}
	return m
}

// Call returns the module block of that name, or nil.
func (m *Module) Call(name string) *Call {
	if m == nil {
		return nil
	}
	return m.Calls[name]
}

// Resource returns the block of a's mode, type and name, or nil.
func (m *Module) Resource(a plan.Address) *Declaration {
	if m == nil {
		return nil
	}
	return m.resources.get(resourceKey{a.Data, a.Type, a.Name})
}

// Addresses yields the blocks in m and below, in a fixed order, given the path that m has.
func (m *Module) Addresses(path string) iter.Seq[plan.Address] {
	return func(yield func(plan.Address) bool) { m.addresses(path, yield) }
}

func (m *Module) addresses(path string, yield func(plan.Address) bool) bool {
	if m == nil {
		return true
	}
	for _, key := range slices.SortedFunc(slices.Values(m.resources.all), compareResources) {
		if !yield(plan.Address{Module: path, Data: key.data, Type: key.resourceType, Name: key.name}) {
			return false
		}
	}
	for _, name := range slices.Sorted(maps.Keys(m.Calls)) {
		// Terraform rejects any other name, and an address could not spell it.
		if hclsyntax.ValidIdentifier(name) && !m.Calls[name].Module.addresses(Path(path, plan.Call{Name: name}), yield) {
			return false
		}
	}
	return true
}

func compareResources(a, b resource) int {
	if order := cmp.Or(cmp.Compare(a.resourceType, b.resourceType), cmp.Compare(a.name, b.name)); order != 0 || a.data == b.data {
		return order
	}
	if a.data {
		return 1
	}
	return -1
}

// Path returns the path of a module that the one at parent calls.
func Path(parent string, step plan.Call) string {
	if parent == "" {
		return "module." + step.Name + string(step.Key)
	}
	return parent + ".module." + step.Name + string(step.Key)
}

// All returns m and the modules below it, each once.
func (m *Module) All() []*Module {
	if m == nil {
		return nil
	}
	all, seen := []*Module{m}, map[*Module]bool{nil: true, m: true}
	for i := 0; i < len(all); i++ {
		for _, name := range slices.Sorted(maps.Keys(all[i].Calls)) {
			if called := all[i].Calls[name].Module; !seen[called] {
				all, seen[called] = append(all, called), true
			}
		}
	}
	return all
}

// Complete returns the tree m, with donor's module wherever a call's own is not available.
// It changes neither.
func Complete(m, donor *Module) *Module { return completer{}.complete(m, donor) }

type completer map[[2]*Module]*Module

func (done completer) complete(m, donor *Module) *Module {
	if m == nil || donor == nil {
		return cmp.Or(m, donor)
	}
	if completed := done[[2]*Module{m, donor}]; completed != nil {
		return completed
	}
	completed := m
	for name, call := range m.Calls {
		called := done.complete(call.Module, donor.At([]plan.Call{{Name: name}}))
		if called == call.Module {
			continue
		}
		if completed == m {
			completed = new(*m)
			completed.Calls = maps.Clone(m.Calls)
		}
		completed.Calls[name] = &Call{Declaration: call.Declaration, Name: name, Module: called}
	}
	done[[2]*Module{m, donor}] = completed
	return completed
}
