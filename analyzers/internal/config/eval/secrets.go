package eval

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/config/module"
	"github.com/replan-bot/replan/analyzers/internal/config/syntax"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Secrets returns the values that a program declares secret.
func Secrets(p Program, recorded map[string]plan.Value) []plan.Value {
	f := &secretFinder{Evaluator: New(p, recorded), seen: map[*Source]bool{}, taken: map[*syntax.Node]bool{}}
	f.module(f.Instance(""))
	for _, in := range f.unitFiles() {
		f.sensitiveCalls(in)
	}
	return f.secrets
}

type secretFinder struct {
	*Evaluator
	secrets []plan.Value
	seen    map[*Source]bool
	taken   map[*syntax.Node]bool
	calls   memo.Map[*module.Module, []*syntax.Node]
}

func (f *secretFinder) module(in *Instance) {
	if in == nil {
		return
	}
	for _, name := range sortedKeys(in.Module.Variables) {
		if declared := in.Module.Variables[name]; declared.IsSensitive() {
			f.NextQuestion()
			f.constant(declared.Body().Get("default"))
			for _, body := range f.assigners(in) {
				f.constant(body.Get(name))
			}
			f.origins(in.TraceVariable(name, nil))
		}
	}
	f.sensitiveCalls(in)
	var calls []string
	for name, call := range in.Module.Calls {
		if call.Module.MayDeclareSecrets() {
			calls = append(calls, name)
		}
	}
	slices.Sort(calls)
	for _, name := range calls {
		f.module(in.Child(plan.Call{Name: name}))
	}
}

// assigners returns the bodies that may set a module's variables.
func (f *secretFinder) assigners(in *Instance) (bodies []*syntax.Node) {
	if in.Parent != nil {
		return []*syntax.Node{in.Call.Body()}
	}
	for _, file := range f.Values {
		bodies = append(bodies, file.Body)
	}
	return bodies
}

func (f *secretFinder) sensitiveCalls(in *Instance) {
	calls := f.calls.Get(in.Module, func() (calls []*syntax.Node) {
		for _, file := range in.Module.Files {
			file.Any(func(n *syntax.Node) bool {
				if n.IsCall("sensitive") && len(n.Parts) == 1 {
					calls = append(calls, n.Parts[0])
				}
				return false
			})
		}
		return calls
	})
	for _, argument := range calls {
		f.NextQuestion()
		f.constant(argument)
		f.origins(in.Scope.Trace(argument, nil))
	}
}

// origins takes every value that a source may be, also one that is overridden: an old password is
// a secret too. It leaves out the keys and conditions that only choose among them.
func (f *secretFinder) origins(s *Source) {
	if f.seen[s] {
		return
	}
	f.seen[s] = true
	from := s.From
	switch n := s.Node; {
	case s.Guarded:
		from = from[1:]
	case !s.Whole:
	case s.Focus != "":
		f.constant(n.Get(s.Focus))
	case n.Constant:
		f.constant(n)
	case n.IsCall("get_env") && len(n.Parts) == 2:
		f.constant(n.Parts[1])
	case n.Kind == syntax.Call && !n.IsCall(passingOn...):
		f.add(s.Value())
	default:
		if n.Kind == syntax.Call {
			f.add(s.Value())
		}
		for _, part := range n.Parts {
			f.constant(part)
		}
	}
	for _, source := range from {
		f.origins(source)
	}
}

// passingOn lists the functions whose arguments are as secret as their result.
// Those of others, such as a format or a file's name, are not.
var passingOn = []string{
	"base64decode", "base64encode", "bcrypt", "chomp", "coalesce", "concat", "jsondecode", "jsonencode", "merge", "nonsensitive",
	"sensitive", "tolist", "tomap", "toset", "tostring", "trimspace", "try", "urlencode", "yamldecode", "yamlencode",
}

// constant takes the literals of a constant as they are written, so that no allowance of work can hide one.
func (f *secretFinder) constant(n *syntax.Node) {
	if n == nil || !n.Constant || f.taken[n] {
		return
	}
	f.taken[n] = true
	switch n.Kind {
	case syntax.Literal:
		f.add(toPlan(n.Value))
	case syntax.Document:
		f.add(plan.StringOf(string(n.File.Source)))
	default:
		for _, part := range n.Parts {
			f.constant(part)
		}
	}
}

func (f *secretFinder) add(v plan.Value) {
	if v.IsKnown() && !v.IsEmpty() && v.Kind() != plan.Bool {
		f.secrets = append(f.secrets, v.AsSensitive())
	}
}
