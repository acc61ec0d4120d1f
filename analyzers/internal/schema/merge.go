package schema

import (
	tfjson "github.com/hashicorp/terraform-json"
	"github.com/zclconf/go-cty/cty"
)

// Index gathers the schemas of providers, to write them as the index.
type Index struct{ types map[key]*merged }

// Add merges one version of a provider into the index.
func (x *Index) Add(provider *tfjson.ProviderSchema) {
	if x.types == nil {
		x.types = map[key]*merged{}
	}
	for data, schemas := range map[bool]map[string]*tfjson.Schema{false: provider.ResourceSchemas, true: provider.DataSourceSchemas} {
		for name, schema := range schemas {
			k := key{name, data}
			if x.types[k] == nil {
				x.types[k] = new(merged)
			}
			x.types[k].addRoot(schema.Block, data)
		}
	}
}

// traits is what one version says about an attribute or block.
type traits struct {
	list, set, isMap, block, single, number, computed, readOnly, sensitive bool
}

// inherited returns the traits that hold for everything inside.
func (t traits) inherited() traits {
	return traits{computed: t.readOnly, readOnly: t.readOnly, sensitive: t.sensitive}
}

func (t traits) nested(mode tfjson.SchemaNestingMode, maxItems uint64) traits {
	t.set = mode == tfjson.SchemaNestingModeSet
	t.list = t.set || mode == tfjson.SchemaNestingModeList
	t.isMap = mode == tfjson.SchemaNestingModeMap
	t.single = maxItems == 1 || !t.list && !t.isMap
	return t
}

// merged gathers what all versions say about an attribute or block.
type merged struct {
	versions []traits
	children map[string]*merged
}

// mapElement is the name of the child that stands for a map's values.
const mapElement = "*"

func (n *merged) child(name string) *merged {
	if n.children == nil {
		n.children = map[string]*merged{}
	}
	if n.children[name] == nil {
		n.children[name] = new(merged)
	}
	return n.children[name]
}

// add records one version's traits, and returns the node that takes the members.
func (n *merged) add(t traits) *merged {
	n.versions = append(n.versions, t)
	if t.isMap {
		return n.child(mapElement).add(t.inherited())
	}
	return n
}

func (n *merged) addRoot(block *tfjson.SchemaBlock, data bool) {
	// The plugin SDK declares every id optional, and then refuses a resource that sets it.
	if id := block.Attributes["id"]; id != nil && id.Computed && !data {
		id.Optional = false
	}
	n.add(traits{block: true, single: true}).addBlock(block)
}

func (n *merged) addBlock(block *tfjson.SchemaBlock) {
	n.addAttributes(block.Attributes, traits{})
	for name, nested := range block.NestedBlocks {
		n.child(name).add(traits{block: true}.nested(nested.NestingMode, nested.MaxItems)).addBlock(nested.Block)
	}
}

func (n *merged) addAttributes(attributes map[string]*tfjson.SchemaAttribute, around traits) {
	for name, a := range attributes {
		t := traits{
			computed:  around.computed || a.Computed,
			readOnly:  around.readOnly || a.Computed && !a.Optional && !a.Required,
			sensitive: around.sensitive || a.Sensitive,
		}
		if nested := a.AttributeNestedType; nested != nil {
			n.child(name).add(t.nested(nested.NestingMode, nested.MaxItems)).addAttributes(nested.Attributes, t.inherited())
		} else {
			n.child(name).addType(a.AttributeType, t)
		}
	}
}

func (n *merged) addType(typ cty.Type, t traits) {
	t.set, t.isMap, t.single = typ.IsSetType(), typ.IsMapType(), typ.IsObjectType()
	t.list = t.set || typ.IsListType() || typ.IsTupleType()
	for typ.IsListType() || typ.IsSetType() {
		typ = typ.ElementType()
	}
	t.number = typ == cty.Number
	n.versions = append(n.versions, t)
	switch {
	case typ.IsMapType():
		n.child(mapElement).addType(typ.ElementType(), t.inherited())
	case typ.IsObjectType():
		for name, member := range typ.AttributeTypes() {
			n.child(name).addType(member, t.inherited())
		}
	}
}
