package plan

import (
	"slices"
	"strings"
)

// Configuration is what a JSON plan records of its configuration. The expressions are still JSON, since few are asked about.
// A plan repeats a module for each call of it, so equal blocks and equal arguments are one.
type Configuration struct {
	Root *Module
	// Providers go by the key that a resource's ProviderKey holds.
	Providers []NamedBlock
	// Blocks counts them all, equal ones too.
	Blocks int
	// Damaged is true if a part has another shape than the format's.
	Damaged bool
}

// Module is a module of a [Configuration].
type Module struct {
	Resources                 []*Block
	Variables, Outputs, Calls []NamedBlock
}

// NamedBlock is a variable, an output, a module call or a provider.
type NamedBlock struct {
	Name string
	*Block
	// Module is the one that a call leads to, if the plan has it.
	Module *Module
}

// Block is a block of a [Configuration]. One that could not be read is empty.
type Block struct {
	// Data, Type and ProviderKey are a resource's, and Name is also a provider's.
	Data                    bool
	Type, Name, ProviderKey string
	// InModule is true of a provider outside the root module.
	InModule bool
	// Source is a module call's, and Version is also a provider's.
	Source, Version string
	// Arguments are in the order of their names. They include count, for_each and depends_on,
	// a call's source, an output's value, and a variable's default and sensitive.
	Arguments []*Argument
}

// Argument is an argument of a [Block], or its nested blocks of one type.
type Argument struct {
	Name string
	// JSON is the expression as the format spells one.
	JSON string
}

// Constant returns the JSON of an argument that is seen to be one without decoding it, and otherwise "".
func (a *Argument) Constant() string {
	if value, found := strings.CutPrefix(a.JSON, `{"constant_value":`); found {
		return strings.TrimSpace(strings.TrimSuffix(value, "}"))
	}
	return ""
}

// Argument returns the argument of that name, or nil.
func (b *Block) Argument(name string) *Argument {
	if i, found := slices.BinarySearchFunc(b.Arguments, name, func(a *Argument, name string) int { return strings.Compare(a.Name, name) }); found {
		return b.Arguments[i]
	}
	return nil
}
