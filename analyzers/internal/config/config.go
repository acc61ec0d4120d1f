// Package config answers questions about the configuration behind a plan: what a block sets, what
// that is computed from, which line a pull request changed, and how to edit it.
//
// Every method may be called on nil, and then says that nothing is known. All are safe for concurrent use.
package config

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/config/eval"
	"github.com/replan-bot/replan/analyzers/internal/config/module"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Config is a root module with the modules that it calls.
type Config struct {
	program   eval.Program
	providers providers
	variables map[string]plan.Value

	mu          sync.Mutex // guards what follows
	evaluator   *eval.Evaluator
	blocks      memo.Map[blockKey, *Block]
	comparisons memo.Map[*Config, *comparison]
}

type blockKey struct {
	module   string
	declared *module.Declaration
}

func newConfig(program eval.Program, p providers, variables map[string]plan.Value) *Config {
	return &Config{program: program, providers: p, variables: variables, evaluator: eval.New(program, variables)}
}

// FromJSON takes the configuration inside a JSON plan, which lacks lines, locals, functions, and
// dynamic and lifecycle blocks. It returns nil for no input.
func FromJSON(recorded *plan.Configuration) (*Config, error) {
	if recorded == nil {
		return nil, nil
	}
	root, constraints, err := module.Recorded(recorded)
	if root == nil {
		return nil, err
	}
	return newConfig(eval.Program{Root: root}, providers{constraints: constraints}, nil), nil
}

// WithVariables returns the configuration with the values that the root module's variables really have.
func (c *Config) WithVariables(variables map[string]plan.Value) *Config {
	if c == nil {
		return nil
	}
	return newConfig(c.program, c.providers, variables)
}

// Or returns c with the modules and provider versions that only fallback has, or fallback if c is nil.
// A pull request has no registry modules, but the configuration inside its plan does.
func (c *Config) Or(fallback *Config) *Config {
	switch {
	case c == nil:
		return fallback
	case fallback == nil:
		return c
	}
	program, p := c.program, c.providers
	program.Root, p.fallback = module.Complete(program.Root, fallback.program.Root), &fallback.providers
	return newConfig(program, p, c.variables)
}

// lock gives the caller the evaluator to itself, until it unlocks c.mu.
func (c *Config) lock() *eval.Evaluator {
	c.mu.Lock()
	c.evaluator.NextQuestion()
	return c.evaluator
}

// Notes says which files could not be read. It never quotes them.
func (c *Config) Notes() []string {
	if c == nil || c.program.Files == nil {
		return nil
	}
	return c.program.Files.Notes()
}

// Covers reports whether a's module is fully parsed, so that a block which is missing is truly absent.
func (c *Config) Covers(a plan.Address) bool {
	if c == nil {
		return false
	}
	m := c.program.Root
	for _, step := range a.Calls() {
		if m == nil || m.Calls[step.Name] == nil {
			break // where the call is absent, so is all that is in it
		}
		m = m.Calls[step.Name].Module
	}
	return m != nil && !m.Partial
}

// Block returns the block that declares a, whatever its keys, or nil.
func (c *Config) Block(a plan.Address) *Block {
	if c == nil {
		return nil
	}
	block := a.Block()
	declared := c.program.Root.Of(block).Resource(block)
	if declared == nil {
		return nil
	}
	newBlock := func() *Block {
		createsFirst := declared.Lifecycle().Get("create_before_destroy").IsTrue()
		return &Block{Address: block, Repeat: declared.Repeat, CreateBeforeDestroy: createsFirst, config: c, declared: declared}
	}
	if block == a { // it has no other instance to share with
		return newBlock()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.blocks.Get(blockKey{block.Module, declared}, newBlock)
}

// IsRecorded reports whether all that is known of the configuration comes from a JSON plan.
func (c *Config) IsRecorded() bool {
	return c != nil && c.program.Root != nil && c.program.Root.Recorded
}

// Blocks returns every resource and data block: a module's own by type and name, then those that it calls.
func (c *Config) Blocks() []*Block {
	if c == nil {
		return nil
	}
	var blocks []*Block
	for a := range c.program.Root.Addresses("") {
		blocks = append(blocks, c.Block(a))
	}
	return blocks
}

// Mocks returns the strings that a Terragrunt unit's dependencies give in place of missing outputs.
func (c *Config) Mocks() []string {
	if c == nil {
		return nil
	}
	e := c.lock()
	defer c.mu.Unlock()
	found := map[string]bool{}
	for _, mock := range e.Mocks() {
		mock.Any(func(v plan.Value) bool {
			if v.Kind() == plan.String && strings.TrimSpace(v.Text()) != "" {
				found[v.Text()] = true
			}
			return false
		})
	}
	return slices.Sorted(maps.Keys(found))
}
