package eval

import (
	"github.com/replan-bot/replan/analyzers/internal/config/module"
	"github.com/replan-bot/replan/analyzers/internal/config/syntax"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// TraceBlock traces a path in one instance of a resource. The empty path stands for all its arguments,
// and its count or for_each.
func (in *Instance) TraceBlock(d *module.Declaration, k plan.Key, path []Step) *Source {
	scope := in.ScopeOf(d, k)
	if len(path) > 0 {
		body, _ := d.BodyFor(path[0].text)
		return scope.TraceArgument(body, path[0].text, path[1:])
	}
	body := d.Body()
	return scope.sources.Recursive(question{part{body, "*"}, ""}, hidden, func() *Source {
		all := &Source{Hidden: body.Partial}
		for _, name := range Names(body, true) {
			all.From = append(all.From, scope.TraceArgument(body, name, nil))
		}
		if d.Repeat != module.Single {
			all.From = append(all.From, in.TraceRepetition(d, k))
		}
		return all
	})
}

// TraceDependencies traces the depends_on of a block and of the module calls around it.
func (in *Instance) TraceDependencies(d *module.Declaration) *Source {
	list := d.Body().Get("depends_on")
	inherited := nothing
	if in.Parent != nil {
		inherited = in.Parent.TraceDependencies(in.Call.Declaration)
	}
	if list == nil {
		return inherited
	}
	return in.Scope.sources.Recursive(question{part{list, "depends_on"}, ""}, hidden, func() *Source {
		all := &Source{}
		for _, entry := range list.Parts {
			if names := entry.Unquoted().Traversal(); len(names) > 1 && names[0] == "module" {
				all.From = append(all.From, in.traceModule(names[1]))
			} else {
				all.From = append(all.From, in.Scope.traceDependency(entry.Unquoted()))
			}
		}
		all.From = append(all.From, inherited)
		return all
	})
}

// traceDependency drops a resource's key, since Terraform makes a block wait for all of its instances.
func (s *Scope) traceDependency(entry *syntax.Node) *Source {
	switch names := entry.Traversal(); {
	case len(names) > 2 && names[0] == "data":
		return s.in.traceResource(plan.Address{Data: true, Type: names[1], Name: names[2]}, nil)
	case len(names) > 1 && s.in.Module.Resource(plan.Address{Type: names[0], Name: names[1]}) != nil:
		return s.in.traceResource(plan.Address{Type: names[0], Name: names[1]}, nil)
	}
	return s.trace(entry, nil)
}

// traceModule refers to everything in a module call.
func (in *Instance) traceModule(name string) *Source {
	return in.Scope.sources.Recursive(question{part{nil, "module." + name}, ""}, hidden, func() *Source {
		path, called := in.PathOf(plan.Call{Name: name}), in.Module.At([]plan.Call{{Name: name}})
		if called == nil {
			return &Source{Reference: &Reference{Resource: plan.Address{Module: path}}}
		}
		all := &Source{}
		for a := range called.Addresses(path) {
			if all.Hidden = !in.evaluator.spend(stepsPerSource); all.Hidden {
				break
			}
			all.From = append(all.From, &Source{Reference: &Reference{Resource: a}})
		}
		return all
	})
}
