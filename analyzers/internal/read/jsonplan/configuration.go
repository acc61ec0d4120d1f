package jsonplan

import (
	"hash/maphash"
	"iter"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
	"github.com/replan-bot/replan/analyzers/internal/read/jsonvalue"
)

// configurationReader reads the member "configuration". A part of another shape costs detail, and never the plan.
type configurationReader struct {
	*jsonvalue.Decoder
	configuration plan.Configuration

	// blocks and arguments go by the hash of their text, which is seeded so that nobody can write two with the same.
	seed      maphash.Seed
	blocks    map[uint64]*plan.Block
	arguments map[uint64]*plan.Argument
	names     map[string]string
	// room is for the arguments of one block.
	room []*plan.Argument
	// calls holds the text of the module calls that are being read, the innermost last.
	calls []byte
}

func readConfiguration(d *jsonvalue.Decoder) *plan.Configuration {
	r := configurationReader{
		Decoder: d, seed: maphash.MakeSeed(),
		blocks: map[uint64]*plan.Block{}, arguments: map[uint64]*plan.Argument{}, names: map[string]string{},
	}
	for name := range r.members() {
		switch string(name) {
		case "provider_config":
			r.configuration.Providers = r.readNamed()
		case "root_module":
			r.configuration.Root = r.readModule()
		default:
			d.Skip()
		}
	}
	return new(r.configuration)
}

// opens reports whether the next value begins with the bracket. It reads any other.
func (r *configurationReader) opens(bracket byte) bool {
	next := byte(r.Peek())
	if next != bracket {
		r.configuration.Damaged = r.configuration.Damaged || next != 'n'
		r.Skip()
	}
	return next == bracket
}

func (r *configurationReader) members() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		if r.opens('{') {
			r.Members()(yield)
		}
	}
}

func (r *configurationReader) readModule() *plan.Module {
	const levels = 4 // those of a module and its calls
	if r.Peek() == 'n' || r.Depth()+levels > plan.MaxDepth {
		r.Skip()
		return nil
	}
	var m plan.Module
	r.Keep(quota.CostEntry)
	for name := range r.members() {
		switch string(name) {
		case "resources":
			m.Resources = r.readResources()
		case "variables":
			m.Variables = r.readNamed()
		case "outputs":
			m.Outputs = r.readNamed()
		case "module_calls":
			for name := range r.members() {
				m.Calls = append(m.Calls, r.readCall(string(name)))
			}
		default:
			r.Skip()
		}
	}
	return &m
}

func (r *configurationReader) readResources() (blocks []*plan.Block) {
	if r.opens('[') {
		for range r.Elements() {
			blocks = append(blocks, r.block(r.Raw()))
		}
	}
	return blocks
}

func (r *configurationReader) readNamed() (blocks []plan.NamedBlock) {
	for name := range r.members() {
		r.Keep(quota.CostValue + len(name))
		blocks = append(blocks, plan.NamedBlock{Name: string(name)})
		blocks[len(blocks)-1].Block = r.block(r.Raw())
	}
	return blocks
}

// readCall takes the module out of a call, and the rest for its block.
func (r *configurationReader) readCall(name string) plan.NamedBlock {
	call, start := plan.NamedBlock{Name: name}, len(r.calls)
	r.calls = append(r.calls, '{')
	r.Keep(quota.CostValue + len(name))
	for member := range r.members() {
		if string(member) == "module" {
			call.Module = r.readModule()
			continue
		}
		if len(r.calls) > start+1 {
			r.calls = append(r.calls, ',')
		}
		r.calls, _ = jsontext.AppendQuote(r.calls, member) // The decoder has validated it.
		r.calls = append(append(r.calls, ':'), r.Raw()...)
	}
	call.Block, r.calls = r.block(append(r.calls[start:], '}')), r.calls[:start]
	return call
}

func (r *configurationReader) block(text []byte) *plan.Block {
	r.configuration.Blocks++
	hash := maphash.Bytes(r.seed, text)
	if r.blocks[hash] == nil {
		r.Keep(quota.CostEntry/2 + len(text))
		r.blocks[hash] = r.decodeBlock(text)
	}
	return r.blocks[hash]
}

func (r *configurationReader) decodeBlock(text []byte) *plan.Block {
	b := new(plan.Block)
	r.room = r.room[:0]
	if r.Reread(text, func(d *jsonvalue.Decoder) {
		for name := range d.Members() {
			r.readMember(d, b, name)
		}
	}) != nil {
		return new(plan.Block)
	}
	slices.SortFunc(r.room, func(a, b *plan.Argument) int { return strings.Compare(a.Name, b.Name) })
	b.Arguments = slices.Clone(r.room)
	return b
}

func (r *configurationReader) readMember(d *jsonvalue.Decoder, b *plan.Block, name []byte) {
	switch string(name) {
	case "mode":
		b.Data = string(d.Bytes()) == "data"
	case "type":
		b.Type = r.name(d.Bytes())
	case "name":
		b.Name = r.name(d.Bytes())
	case "provider_config_key":
		b.ProviderKey = r.name(d.Bytes())
	case "module_address":
		b.InModule = len(d.Bytes()) > 0
	case "version_constraint":
		b.Version = d.Text()
	case "expressions":
		for name := range d.Members() {
			r.add(r.name(name), d.Raw())
		}
	case "count_expression":
		r.add("count", d.Raw())
	case "for_each_expression":
		r.add("for_each", d.Raw())
	case "expression":
		r.add("value", d.Raw())
	case "depends_on":
		r.add("depends_on", expression("references", d.Raw()))
	case "default", "sensitive":
		r.add(r.name(name), expression("constant_value", d.Raw()))
	case "source":
		b.Source = d.Text()
		quoted, _ := jsontext.AppendQuote(nil, b.Source) // The decoder has validated it.
		r.add("source", expression("constant_value", quoted))
	default:
		d.Skip()
	}
}

// name returns one string for equal names.
func (r *configurationReader) name(text []byte) string {
	name, seen := r.names[string(text)]
	if !seen {
		name = string(text)
		r.names[name] = name
	}
	return name
}

func expression(member string, value []byte) []byte {
	return slices.Concat([]byte(`{"`), []byte(member), []byte(`":`), value, []byte("}"))
}

func (r *configurationReader) add(name string, expression []byte) {
	hash := maphash.Bytes(r.seed, expression) + 3*maphash.String(r.seed, name)
	argument := r.arguments[hash]
	if argument == nil {
		r.Keep(2 * quota.CostValue)
		argument = &plan.Argument{Name: name, JSON: string(expression)}
		r.arguments[hash] = argument
	}
	r.room = append(r.room, argument)
}
