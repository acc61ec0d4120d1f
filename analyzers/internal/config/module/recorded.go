package module

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/config/syntax"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

var (
	errRecordedDamage = errors.New("the plan's configuration is damaged")
	errRecordedSize   = fmt.Errorf("the plan's configuration has more than %d blocks", maxExpanded)
)

// Recorded returns the root module of a JSON plan's configuration, if it has one, and the providers' version constraints.
func Recorded(c *plan.Configuration) (root *Module, constraints map[string][]string, err error) {
	switch {
	case c.Blocks > maxExpanded:
		return nil, nil, errRecordedSize
	case c.Damaged:
		return nil, nil, errRecordedDamage
	}
	known := &declarations{decoder: new(decoder)}
	constraints, inRoot := map[string][]string{}, map[string]*Declaration{}
	for _, provider := range slices.SortedFunc(slices.Values(c.Providers), func(a, b plan.NamedBlock) int { return strings.Compare(a.Name, b.Name) }) {
		constraints[provider.Block.Name] = append(constraints[provider.Block.Name], provider.Version)
		if !provider.InModule {
			inRoot[provider.Name] = known.declare(provider.Block)
		}
	}
	if root = known.module(c.Root, 0); root != nil {
		root.RecordedProviders = inRoot
	}
	return root, constraints, nil
}

// declarations gives equal blocks one Declaration.
type declarations struct {
	decoder *decoder
	byBlock memo.Map[*plan.Block, *Declaration]
}

func (known *declarations) module(from *plan.Module, depth int) *Module {
	if from == nil || depth > maxCallDepth {
		return nil
	}
	m := &Module{Recorded: true, Callers: 1, Variables: known.named(from.Variables), Outputs: known.named(from.Outputs), hasNoSecrets: true}
	m.resources.all = make([]resource, 0, len(from.Resources))
	for _, block := range from.Resources {
		if m.Partial = m.Partial || block.Type == ""; block.Type != "" {
			m.resources.set(resourceKey{block.Data, block.Type, block.Name}, known.declare(block))
		}
	}
	for _, variable := range m.Variables {
		m.hasNoSecrets = m.hasNoSecrets && !variable.IsSensitive()
	}
	if len(from.Calls) > 0 {
		m.Calls = make(map[string]*Call, len(from.Calls))
	}
	for _, call := range from.Calls {
		called := known.module(call.Module, depth+1)
		m.Calls[call.Name] = &Call{Name: call.Name, Declaration: known.declare(call.Block), Module: called}
		m.hasNoSecrets = m.hasNoSecrets && !called.MayDeclareSecrets()
	}
	return m
}

// MayDeclareSecrets is false of a recorded module without a sensitive variable, in itself or below.
func (m *Module) MayDeclareSecrets() bool { return m != nil && !m.hasNoSecrets }

func (known *declarations) named(blocks []plan.NamedBlock) map[string]*Declaration {
	if len(blocks) == 0 {
		return nil
	}
	declared := make(map[string]*Declaration, len(blocks))
	for _, block := range blocks {
		declared[block.Name] = known.declare(block.Block)
	}
	return declared
}

func (known *declarations) declare(block *plan.Block) *Declaration {
	return known.byBlock.Get(block, func() *Declaration {
		d := &Declaration{recorded: block, decoder: known.decoder}
		switch {
		case block.Argument("for_each") != nil:
			d.Repeat = ForEach
		case block.Argument("count") != nil:
			d.Repeat = Count
		}
		return d
	})
}

// decoder decodes each argument of a configuration once, however many blocks have it.
type decoder struct {
	mu     sync.Mutex
	bodies memo.Map[*plan.Argument, *syntax.Node]
}

var unseen = syntax.New(syntax.Node{Kind: syntax.Body, Partial: true})

// argument returns a Body with only that one.
func (d *decoder) argument(a *plan.Argument) *syntax.Node {
	if len(a.JSON) > maxFileSize {
		return unseen
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.bodies.Get(a, func() *syntax.Node { return syntax.Recorded(a.Name, a.JSON) })
}

func (d *decoder) block(b *plan.Block) *syntax.Node {
	parts := make([]*syntax.Node, 0, len(b.Arguments))
	for _, a := range b.Arguments {
		parts = append(parts, d.argument(a).Parts...)
	}
	return syntax.New(syntax.Node{Kind: syntax.Body, Partial: true, Parts: parts})
}
