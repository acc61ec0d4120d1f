package config

import (
	"github.com/replan-bot/replan/analyzers/internal/config/eval"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// Inputs is what a value is computed from, followed through locals, variables, module outputs,
// dynamic blocks and for_each. Its slices are shared, so the caller must not change them.
type Inputs = eval.Inputs

// Reference is a use of a resource or data source.
type Reference = eval.Reference

// Inputs returns what p is computed from, or the whole block if p is empty.
// A step into a list goes by its label, and without one stands for every element.
func (b *Block) Inputs(a plan.Address, p plan.Path) Inputs {
	if b == nil {
		return Inputs{}
	}
	// Most arguments are missing or constant. A trace of each would stay in memory.
	if b.declared.RecordsConstant(p.Root()) {
		return Inputs{Complete: true}
	}
	if p.Root() != "" {
		body, _ := b.declared.BodyFor(p.Root())
		switch parts := body.Named(p.Root()); {
		case len(parts) == 0:
			return Inputs{Complete: !body.Partial}
		case len(p) == 1 && len(parts) == 1 && parts[0].Constant:
			return Inputs{Complete: true}
		}
	}
	in := b.lock(a)
	defer b.unlock()
	return b.config.evaluator.Inputs(in.TraceBlock(b.declared, a.Key, eval.Steps(p, nil)))
}

// CallOf returns the line that calls one of the functions which p is computed from, or the zero Location.
func (b *Block) CallOf(a plan.Address, p plan.Path, function string) (at report.Location) {
	if b == nil {
		return at
	}
	in := b.lock(a)
	defer b.unlock()
	if call := b.config.evaluator.CallOf(in.TraceBlock(b.declared, a.Key, eval.Steps(p, nil)), function); call != nil && call.File != nil {
		return report.Location{Path: b.config.program.Files.Relative(call.File.Path), Line: call.FirstLine()}
	}
	return at
}

// DependsOn returns what the depends_on of the block, and of the module calls around it, names.
// A module stands for each block in it.
func (b *Block) DependsOn(a plan.Address) []Reference {
	if b == nil {
		return nil
	}
	in := b.lock(a)
	defer b.unlock()
	return b.config.evaluator.Inputs(in.TraceDependencies(b.declared)).References
}

// TriggeredBy returns what replace_triggered_by names.
func (b *Block) TriggeredBy(a plan.Address) []Reference {
	if b == nil {
		return nil
	}
	triggers := b.declared.Lifecycle().Get("replace_triggered_by")
	if triggers == nil {
		return nil
	}
	in := b.lock(a)
	defer b.unlock()
	return b.config.evaluator.Inputs(in.ScopeOf(b.declared, a.Key).Trace(triggers, nil)).References
}
