package eval

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/config/module"
	"github.com/replan-bot/replan/analyzers/internal/config/syntax"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// traceName follows a reference. The path begins with the names that follow the first.
func (s *Scope) traceName(space string, path []Step) *Source {
	if binder := s.binder(space); binder != nil {
		return binder.traceBinding(path)
	}
	if len(path) == 0 || path[0].kind != key {
		return hidden
	}
	in, name, rest := s.in, path[0].text, path[1:]
	switch {
	case space == "local" && in.Module.Locals[name] != nil:
		return in.Scope.Trace(in.Module.Locals[name].Parts[0], rest)
	case in.terragrunt != nil:
		return in.traceTerragrunt(space, name, rest)
	case space == "var":
		return in.TraceVariable(name, rest)
	case space == "module":
		return in.traceModuleOutput(name, rest)
	case space == "path", space == "terraform", space == "tofu", space == "self":
		return nothing
	case space == "local", space == "each", space == "count", space == "ephemeral", space == "data" && len(rest) == 0:
		return hidden
	case space == "data":
		return in.traceResource(plan.Address{Data: true, Type: name, Name: rest[0].text}, rest[1:])
	}
	return in.traceResource(plan.Address{Type: space, Name: name}, rest)
}

func (s *Scope) traceBinding(path []Step) *Source {
	outer, wantsKey := s.outer, s.role == loopKey
	switch {
	case s.role == loopValue:
		outer = outer.outer // past the loop's key
	case s.role != loopKey && len(path) > 0:
		wantsKey, path = path[0].text != "value", path[1:]
	}
	switch {
	case !wantsKey:
		return outer.Trace(s.collection, prepend(s.element, path))
	case s.role == instance && s.element.kind != every, s.role == iterator && s.element.kind == key:
		return nothing // the key is a given
	case s.name == "count" && s.role == instance:
		return outer.Trace(s.collection, nil)
	}
	return outer.Trace(s.collection, []Step{{kind: keys}})
}

// TraceRepetition traces the count or for_each of a block, as far as it concerns one instance.
func (in *Instance) TraceRepetition(d *module.Declaration, k plan.Key) *Source {
	var path []Step
	if d.Repeat == module.ForEach && fitting(k, d.Repeat) != "" {
		path = []Step{stepOfKey(k)}
	}
	return &Source{From: []*Source{in.Scope.TraceArgument(d.Body(), "count", nil), in.Scope.TraceArgument(d.Body(), "for_each", path)}}
}

// instanceOf takes the key of a resource or module from a path.
func instanceOf(repeat module.Repeat, path []Step) (k plan.Key, rest []Step) {
	if len(path) == 0 {
		return "", nil
	}
	switch step := path[0]; {
	case repeat == module.Count && step.isNumber():
		return plan.IndexKey(step.index()), path[1:]
	case repeat == module.ForEach && (step.kind == key || step.kind == position):
		return plan.NameKey(step.text), path[1:]
	case step.kind == key && !step.isNumber():
		return "", path
	}
	return "", path[1:]
}

func (in *Instance) traceResource(address plan.Address, path []Step) *Source {
	declared := in.Module.Resource(address)
	repeat := module.Single
	if declared != nil {
		repeat = declared.Repeat
	}
	if repeat != module.Single && len(path) > 0 && path[0].kind == keys {
		return in.Scope.Trace(declared.Repetition(), path[:1])
	}
	address.Module = in.Path
	address.Key, path = instanceOf(repeat, path)
	reference := &Reference{Resource: address, Exact: in.Exact && declared != nil && (repeat == module.Single || address.Key != "")}
	reference.Attribute = certainPath(path)
	return &Source{Reference: reference}
}

// traceModuleOutput adds the version of a module that the repository does not hold, whose files show no change.
func (in *Instance) traceModuleOutput(name string, path []Step) *Source {
	call, output := in.Module.Calls[name], in.traceOutput(name, path)
	if files := in.evaluator.Files; call == nil || !files.Holds(in.Module) || files.Holds(call.Module) {
		return output
	}
	version := &Source{Version: true, From: []*Source{
		in.Scope.TraceArgument(call.Body(), "version", nil), in.Scope.TraceArgument(call.Body(), "source", nil),
	}}
	return &Source{From: []*Source{output, version}}
}

func (in *Instance) traceOutput(name string, path []Step) *Source {
	call := in.Module.Calls[name]
	if call == nil || call.Module == nil {
		return hidden
	}
	if call.Repeat != module.Single && len(path) > 0 && path[0].kind == keys {
		return in.Scope.Trace(call.Repetition(), path[:1])
	}
	k, path := instanceOf(call.Repeat, path)
	child := in.Child(plan.Call{Name: name, Key: k})
	if len(path) > 0 && path[0].kind == key {
		return child.Scope.Trace(call.Module.Outputs[path[0].text].Body().Get("value"), path[1:])
	}
	all := &Source{Hidden: call.Module.Partial}
	for _, output := range sortedKeys(call.Module.Outputs) {
		all.From = append(all.From, child.Scope.Trace(call.Module.Outputs[output].Body().Get("value"), nil))
	}
	return all
}

// TraceVariable traces one of the module's variables to whatever may give it its value.
func (in *Instance) TraceVariable(name string, path []Step) *Source {
	declared := in.Module.Variables[name]
	if declared == nil {
		return hidden
	}
	return in.Scope.sources.Recursive(question{part{nil, "var." + name}, spell(path)}, hidden, func() *Source {
		source, overridden := &Source{}, false
		if in.Parent == nil {
			source.Variable = name
			source.From, overridden = in.evaluator.traceAssignments(name, declared, path)
		} else if passed := in.Call.Body().Get(name); passed != nil || !in.Module.Recorded {
			source.From = []*Source{in.Parent.ScopeOf(in.Call.Declaration, in.Key).TraceArgument(in.Call.Body(), name, path)}
			overridden = passed != nil && declared.Body().Get("nullable").LiteralText() != "false"
		}
		if !in.Module.Recorded {
			source.From = append(source.From, unusedIf(overridden, in.Scope.TraceArgument(declared.Body(), "default", path)),
				in.traceType(declared, path), in.Scope.TraceArgument(declared.Body(), "sensitive", nil))
		}
		return source
	})
}

// traceType traces the defaults of optional attributes, which stand in a variable's type.
func (in *Instance) traceType(declared *module.Declaration, path []Step) *Source {
	n := declared.Body().Get("type")
	for _, step := range path {
		if n.IsCall("optional") && len(n.Parts) == 1 {
			n = n.Parts[0]
		}
		if n == nil || len(n.Parts) != 1 {
			break
		}
		if n.IsCall("list", "set", "map") {
			n = n.Parts[0]
		} else if n.IsCall("object") && step.kind == key {
			n = n.Parts[0].Get(step.text)
		}
	}
	defaults := &Source{}
	n.Any(func(part *syntax.Node) bool {
		if part.IsCall("optional") && len(part.Parts) == 2 {
			defaults.From = append(defaults.From, in.Scope.Trace(part.Parts[1], nil))
		}
		return false
	})
	return defaults
}

// traceAssignments traces a root module's variable to the .tfvars files and Terragrunt's inputs.
func (e *Evaluator) traceAssignments(name string, declared *module.Declaration, path []Step) (from []*Source, overridden bool) {
	root, varFiles := e.instances[""], &Source{}
	for _, file := range slices.Backward(e.Values) {
		assigned := file.Body.Get(name)
		source := unusedIf(file.Automatic && overridden || e.contradicts(name, declared, assigned), root.Scope.TraceArgument(file.Body, name, path))
		source.VarFile, source.Optional = file.Name, !file.Automatic
		varFiles.From = append(varFiles.From, source)
		overridden = overridden || assigned != nil && file.Automatic
	}
	inputs := nothing
	if e.unit() != nil {
		inputs = unusedIf(overridden, e.TraceUnitInputs(prepend(Step{key, name}, path)))
	}
	return []*Source{varFiles, inputs}, overridden || e.unitSets(name) || e.contradicts(name, declared, declared.Body().Get("default"))
}

// contradicts reports whether the plan records another value for a variable than the one assigned.
func (e *Evaluator) contradicts(name string, declared *module.Declaration, assigned *syntax.Node) bool {
	if _, recorded := e.recorded[name]; !recorded || assigned == nil {
		return false
	}
	return e.contradicted.Recursive(assigned, false, func() bool {
		root := e.instances[""]
		actual, offered := root.Variable(name), e.planValue(e.conform(root.Scope.value(assigned), declared))
		return plan.Equal(actual, actual) && plan.Equal(offered, offered) && !plan.Equal(actual, offered)
	})
}
