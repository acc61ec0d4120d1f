package config

import (
	"github.com/replan-bot/replan/analyzers/internal/config/eval"
	"github.com/replan-bot/replan/analyzers/internal/config/module"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/schema"
)

// Repeat is the meta-argument that makes several instances of a block.
type Repeat = module.Repeat

// The ways to repeat a block.
const (
	Single  = module.Single
	Count   = module.Count
	ForEach = module.ForEach
)

// Block is a resource or data block. A method's address a says which of its instances is meant.
type Block struct {
	// Address has no keys.
	Address plan.Address
	Repeat  Repeat
	// CreateBeforeDestroy is true if the block's own lifecycle says so.
	CreateBeforeDestroy bool

	config   *Config
	declared *module.Declaration
	// in stands for any instance of its module. The lock guards it.
	in *eval.Instance
}

// lock returns the module instance that holds a. The caller must unlock.
func (b *Block) lock(a plan.Address) *eval.Instance {
	e := b.config.lock()
	if a.Module != b.Address.Module {
		if in := e.Instance(a.Module); in != nil && in.Module.Resource(b.Address) == b.declared {
			return in
		}
	}
	if b.in == nil {
		b.in = e.Instance(b.Address.Module)
	}
	return b.in
}

func (b *Block) unlock() { b.config.mu.Unlock() }

// Arguments returns the sorted names of the arguments and nested blocks, without Terraform's own.
func (b *Block) Arguments() []string {
	if b == nil {
		return nil
	}
	return eval.Names(b.declared.Body(), true)
}

// Sets reports whether the block gives p a value other than null, in all of its instances alike.
// An expression that may yield null is set, but not known.
func (b *Block) Sets(p plan.Path) (set, known bool) {
	if b == nil {
		return false, false
	}
	if len(p) == 1 && b.declared.RecordsConstant(p.Root()) {
		return true, true
	}
	body, isRead := b.declared.BodyFor(p.Root())
	if len(p) > 0 && b.declared.IsRecorded() && isRead && body.Named(p.Root()) == nil {
		// A JSON plan leaves out only dynamic blocks, and those make lists.
		node := schema.Lookup(b.Address.Type, b.Address.Data).Child(p.Root())
		return false, node != nil && !node.IsBlock() && !node.IsList()
	}
	in := b.lock(b.Address)
	defer b.unlock()
	presence := in.ScopeOf(b.declared, "").Presence(body, p)
	return presence == eval.Present || presence == eval.Nullable, presence == eval.Present || presence == eval.Absent
}

// Value returns what the block certainly gives p, or all of it if p is empty. What is uncertain is not
// shown. It is the value as written: the provider may yet convert it, or fill in what is null.
func (b *Block) Value(a plan.Address, p plan.Path) plan.Value {
	if b == nil {
		return plan.NotShownValue()
	}
	scope := b.lock(a).ScopeOf(b.declared, a.Key)
	defer b.unlock()
	if len(p) == 0 {
		return scope.Arguments(b.declared.Body())
	}
	return b.config.evaluator.Follow(scope.Argument(b.declared.Body(), p.Root()), p[1:])
}

// Encoded returns what is certain of the value that an argument passes to jsonencode, and null if it calls no such thing.
func (b *Block) Encoded(a plan.Address, name string) plan.Value {
	if b == nil {
		return plan.Value{}
	}
	body, _ := b.declared.BodyFor(name)
	call := body.Get(name)
	if !call.IsCall("jsonencode") || len(call.Parts) != 1 {
		return plan.Value{}
	}
	scope := b.lock(a).ScopeOf(b.declared, a.Key)
	defer b.unlock()
	return scope.Value(call.Parts[0])
}
