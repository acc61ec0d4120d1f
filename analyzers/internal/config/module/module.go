// Package module finds the files of a configuration, and sorts their blocks into a tree of modules.
package module

import (
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/config/syntax"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Module is the declarations in one folder. Calls of one folder share it.
type Module struct {
	Dir string
	// Partial is true if a file could not be read, so that more may be declared.
	Partial bool
	// Recorded is true if the module comes from a JSON plan, which has no files, locals or types.
	Recorded bool
	// Callers counts the module calls that lead here.
	Callers int

	Files []*syntax.Node
	// resources holds data sources too.
	resources resources
	Calls     map[string]*Call
	Variables map[string]*Declaration
	Outputs   map[string]*Declaration
	// Locals and Providers hold the Members of locals and required_providers blocks.
	Locals, Providers map[string]*syntax.Node
	// RecordedProviders holds the provider blocks of a recorded root module, by [Declaration.ProviderKey].
	RecordedProviders map[string]*Declaration

	hasNoSecrets bool
}

// Repeat is the meta-argument that makes several instances of a block.
type Repeat uint8

// The ways to repeat a block.
const (
	Single Repeat = iota
	Count
	ForEach
)

// Declaration is a top-level block.
type Declaration struct {
	Repeat Repeat
	// Overridden is true if the block is merged from several files.
	Overridden bool

	body *syntax.Node
	// A block from a JSON plan has its body decoded on demand.
	recorded *plan.Block
	decoder  *decoder
	once     sync.Once
}

// Call is a module block.
type Call struct {
	*Declaration
	Name string
	// Module is nil if its files are not available.
	Module *Module
}

// Address returns what the call asks for, as far as that is spelled out.
func (c *Call) Address() Address {
	if c.recorded != nil {
		return Address{c.recorded.Source, c.recorded.Version}
	}
	return Address{c.body.Get("source").LiteralText(), c.body.Get("version").LiteralText()}
}

func declare(body *syntax.Node) *Declaration {
	d := &Declaration{body: body}
	switch {
	case body.Get("count") != nil:
		d.Repeat = Count
	case body.Get("for_each") != nil:
		d.Repeat = ForEach
	}
	return d
}

// Body returns the block's content, or nil if d is nil.
func (d *Declaration) Body() *syntax.Node {
	if d == nil {
		return nil
	}
	if d.recorded != nil {
		d.once.Do(func() { d.body = d.decoder.block(d.recorded) })
	}
	return d.body
}

// BodyFor returns a Body that has what the block says under one name, and whether the block could be read.
// It spares a JSON plan's block the decoding of the rest.
func (d *Declaration) BodyFor(name string) (body *syntax.Node, isRead bool) {
	if d.recorded == nil {
		return d.body, true
	}
	if argument := d.recorded.Argument(name); argument != nil {
		body = d.decoder.argument(argument)
		return body, body != unseen
	}
	return unseen, len(d.recorded.Arguments) > 0
}

// RecordsConstant reports whether a JSON plan's block is seen to give an argument a constant other than null. That spares its decoding.
func (d *Declaration) RecordsConstant(name string) bool {
	if d.recorded == nil {
		return false
	}
	argument := d.recorded.Argument(name)
	if argument == nil {
		return false
	}
	constant := argument.Constant()
	return constant != "" && constant != "null"
}

// ProviderKey names the provider configuration of a resource in a JSON plan.
func (d *Declaration) ProviderKey() string {
	if d.recorded == nil {
		return ""
	}
	return d.recorded.ProviderKey
}

// Repetition returns the expression of count or for_each, or nil.
func (d *Declaration) Repetition() *syntax.Node {
	body, _ := d.BodyFor(d.Repeat.Argument())
	return body.Get(d.Repeat.Argument())
}

// IsRecorded reports whether the block comes from a JSON plan, and so has no text.
func (d *Declaration) IsRecorded() bool { return d.recorded != nil }

// Lifecycle returns the lifecycle block, or nil. It spares a JSON plan's block the decoding.
func (d *Declaration) Lifecycle() *syntax.Node {
	if d.recorded != nil {
		return nil
	}
	return d.body.Block("lifecycle")
}

// Argument returns the name of the meta-argument, or "" for Single.
func (r Repeat) Argument() string { return [...]string{"", "count", "for_each"}[r] }

// IsSensitive reports whether a variable or output is declared secret.
func (d *Declaration) IsSensitive() bool {
	if d != nil && d.recorded != nil && d.recorded.Argument("sensitive") == nil {
		return false // a public module has hundreds of variables
	}
	return d.Body().MayBeTrue("sensitive") || d.Body().MayBeTrue("ephemeral")
}

// IsMeta reports whether a name in a resource's body is Terraform's own rather than the provider's.
func IsMeta(name string) bool {
	switch name {
	case "count", "for_each", "depends_on", "provider", "lifecycle", "provisioner", "connection":
		return true
	}
	return false
}

// IsCallMeta reports whether a name is Terraform's own in a module call, though not in a resource.
func IsCallMeta(name string) bool {
	return name == "source" || name == "version" || name == "providers"
}

// New returns a module that declares nothing.
func New(dir string) *Module {
	return &Module{
		Dir: dir, Calls: map[string]*Call{},
		Variables: map[string]*Declaration{}, Outputs: map[string]*Declaration{},
		Locals: map[string]*syntax.Node{}, Providers: map[string]*syntax.Node{},
	}
}

// Add declares the blocks of a file. A block that is declared already is overridden.
func (m *Module) Add(file *syntax.Node) {
	m.Files = append(m.Files, file)
	for _, block := range file.Parts {
		if block.Kind != syntax.Body {
			continue
		}
		switch labels := block.Labels; {
		case (block.Text == "resource" || block.Text == "data") && len(labels) == 2:
			key := resourceKey{block.Text == "data", labels[0], labels[1]}
			m.resources.set(key, override(m.resources.get(key), block))
		case block.Text == "module" && len(labels) == 1:
			if m.Calls[labels[0]] == nil {
				m.Calls[labels[0]] = &Call{Name: labels[0]}
			}
			m.Calls[labels[0]].Declaration = override(m.Calls[labels[0]].Declaration, block)
		case block.Text == "variable" && len(labels) == 1:
			m.Variables[labels[0]] = override(m.Variables[labels[0]], block)
		case block.Text == "output" && len(labels) == 1:
			m.Outputs[labels[0]] = override(m.Outputs[labels[0]], block)
		case block.Text == "locals":
			addMembers(m.Locals, block)
		case block.Text == "terraform":
			addMembers(m.Providers, block.Block("required_providers"))
		case block.Text == "check":
			m.Add(block) // for its data source
			m.Files = m.Files[:len(m.Files)-1]
		}
	}
}

func addMembers(to map[string]*syntax.Node, block *syntax.Node) {
	for _, member := range block.Items() {
		if member.Kind == syntax.Member {
			to[member.Text] = member
		}
	}
}

func override(original *Declaration, block *syntax.Node) *Declaration {
	if original == nil {
		return declare(block)
	}
	d := declare(Merge(original.body, block))
	d.Overridden = true
	return d
}

// Merge overrides a block, which may be nil. It replaces arguments by name and blocks by type. Only lifecycle is merged further.
func Merge(original, override *syntax.Node) *syntax.Node {
	if original == nil {
		return override
	}
	merged := syntax.Node{Span: original.Span, Kind: syntax.Body, Text: original.Text, Labels: original.Labels}
	for _, part := range original.Parts {
		if override.Named(part.Text) == nil {
			merged.Parts = append(merged.Parts, part)
		}
	}
	for _, part := range override.Parts {
		if lifecycle := original.Block("lifecycle"); part.Text == "lifecycle" && part.Kind == syntax.Body && lifecycle != nil {
			part = Merge(lifecycle, part)
		}
		merged.Parts = append(merged.Parts, part)
	}
	return syntax.New(merged)
}
