// Package eval answers two questions about an expression, without providers or state:
// what is certain about its value, and what it is computed from.
package eval

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/replan-bot/replan/analyzers/internal/config/module"
	"github.com/replan-bot/replan/analyzers/internal/config/syntax"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Program is a configuration as it was loaded. It does not change.
type Program struct {
	// Root is nil for a Terragrunt unit whose module is not available.
	Root *module.Module
	// Files is nil if the configuration comes from a JSON plan.
	Files  *module.Files
	Values []module.ValuesFile
	// Unit is the path of the terragrunt.hcl that gives the root module its inputs, or "".
	Unit string
}

// Work is counted in steps of about one node. Each question adds a little to what may be spent,
// so the total is linear in the number of questions whatever the configuration does.
const (
	maxSteps         = 2_000_000
	stepsPerQuestion = 1_000
	maxDepth         = 2_000
)

// Evaluator remembers what it has worked out about a Program. It is not safe for concurrent use.
type Evaluator struct {
	Program
	recorded map[string]plan.Value

	steps, depth            int
	instances               memo.Map[string, *Instance]
	terragruntFiles         memo.Map[terragruntFileKey, *Instance]
	types                   memo.Map[*module.Declaration, constraint]
	labels                  memo.Map[*syntax.Node, labelIndex]
	contradicted, templates memo.Map[*syntax.Node, bool]
	listLabels              memo.Map[plan.Identity, labelIndex]
	providers               memo.Map[*module.Module, map[string]*syntax.Node]
	settings                memo.Map[string, *Source]
	uses                    memo.Map[*module.Module, map[[2]string]int]
}

// New returns an evaluator for which the root module's variables are certain only if recorded.
func New(p Program, recorded map[string]plan.Value) *Evaluator {
	e := &Evaluator{Program: p, recorded: recorded, steps: maxSteps, instances: map[string]*Instance{}}
	if p.Root != nil {
		e.instances[""] = newInstance(&Instance{evaluator: e, Module: p.Root, Exact: true})
	}
	return e
}

// NextQuestion renews the allowance of work.
func (e *Evaluator) NextQuestion() { e.steps = min(maxSteps, max(e.steps, 0)+stepsPerQuestion) }

func (e *Evaluator) spend(steps int) bool {
	e.steps -= steps
	return e.steps >= 0
}

// enter guards a recursion. If it returns true, the caller must leave.
func (e *Evaluator) enter(steps int) bool {
	if e.depth >= maxDepth || !e.spend(steps) {
		return false
	}
	e.depth++
	return true
}

func (e *Evaluator) leave() { e.depth-- }

// Instance returns the module instance at a path, or nil if it is not declared or not available.
// A repeated call without a key stands for any of its instances.
func (e *Evaluator) Instance(path string) *Instance {
	return e.instances.Get(path, func() *Instance {
		in := e.instances[""]
		for _, call := range (plan.Address{Module: path}).Modules() {
			in = in.Child(call)
		}
		return in
	})
}

// Resource returns the block that declares a and the module instance that holds it, or else nil.
func (e *Evaluator) Resource(a plan.Address) (*Instance, *module.Declaration) {
	if in := e.Instance(a.Module); in != nil {
		return in, in.Module.Resource(a)
	}
	return nil, nil
}

// Instance is one instance of a module, or one Terragrunt file.
type Instance struct {
	// Scope is that of the module's locals and outputs.
	Scope  Scope
	Module *module.Module
	Path   string
	// Exact is true if Path has a key for each repeated call.
	Exact bool

	// Parent, Call and Key say what made the instance, unless it is the root module.
	Parent *Instance
	Call   *module.Call
	Key    plan.Key

	evaluator  *Evaluator
	terragrunt *terragruntFile
	children   memo.Map[plan.Call, *Instance]
	scopes     memo.Map[instanceKey, *Scope]
	variables  memo.Map[string, cty.Value]
}

type instanceKey struct {
	block *module.Declaration
	key   plan.Key
}

func newInstance(in *Instance) *Instance {
	in.Scope.in = in
	return in
}

// Child returns the instance that a module call makes, or nil. in may be nil.
func (in *Instance) Child(step plan.Call) *Instance {
	if in == nil {
		return nil
	}
	call := in.Module.Calls[step.Name]
	if call == nil || call.Module == nil {
		return nil
	}
	step.Key = fitting(step.Key, call.Repeat)
	return in.children.Get(step, func() *Instance {
		return newInstance(&Instance{
			evaluator: in.evaluator, Module: call.Module, Parent: in, Call: call, Key: step.Key,
			Path: in.PathOf(step), Exact: in.Exact && (step.Key != "" || call.Repeat == module.Single),
		})
	})
}

// PathOf returns the path of a module that in calls.
func (in *Instance) PathOf(step plan.Call) string { return module.Path(in.Path, step) }

// fitting drops a key that a block repeated in that way cannot have.
func fitting(key plan.Key, repeat module.Repeat) plan.Key {
	if _, isIndex := key.Index(); repeat == module.Single || isIndex != (repeat == module.Count) {
		return ""
	}
	return key
}
