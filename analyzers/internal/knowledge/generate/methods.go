package main

import (
	"go/ast"
	"strings"
)

// methodResource reads the type that has a method Create: a resource of the plugin framework, or a typed one of the Azure providers.
func (p *program) methodResource(create *declaration) (name string, r *resource) {
	method := func(name string) value {
		return p.valueOf(p.declarations[symbol{create.file.folder, create.receiver + "." + name}])
	}
	r = &resource{
		schemas: members{}, create: method("Create"), read: method("Read"), update: method("Update"), delete: method("Delete"),
	}
	if r.definition = method("Arguments"); r.definition.node != nil {
		r.schemas.addEntries(r.definition.called())
		r.plan, r.setup = method("CustomizeDiff"), r.definition
		return method("ResourceType").called().text(), r
	}
	settings := p.settingsOf(create)
	schema, typeName := settings["Schema"], settings["Name"]
	if r.definition = method("Schema"); r.definition.node != nil {
		schema = r.definition.response("Schema")
	} else {
		r.definition = r.create
	}
	if metadata := method("Metadata"); metadata.node != nil {
		typeName = metadata.response("TypeName")
	}
	r.schemas.addNested(schema.fields())
	r.plan, r.setup = method("ModifyPlan"), r.definition
	if name = typeName.text(); name == "" {
		name = settings["Name"].text()
	}
	if !strings.HasPrefix(name, p.provider+"_") { // a wrapper adds it
		name = p.provider + "_" + name
	}
	return name, r
}

// response returns what a method assigns to a field of its response.
func (v value) response(field string) value {
	for _, pairs := range v.in.assigned().members {
		for _, pair := range pairs {
			if nameOf(pair.Key) == field {
				return v.at(pair.Value)
			}
		}
	}
	return value{}
}

// settingsOf returns the Name and the Schema that a constructor beside a method gives to a type's shared base.
func (p *program) settingsOf(method *declaration) members {
	settings := members{}
	for _, d := range method.file.declarations {
		if d.receiver != "" || !strings.HasPrefix(strings.ToLower(d.name), "new") && !strings.HasSuffix(d.name, "Resource") {
			continue
		}
		v := p.valueOf(d).called().end()
		if literal, ok := v.node.(*ast.CompositeLit); ok && nameOf(literal.Type) == method.receiver {
			for pair := range nodesIn[*ast.KeyValueExpr](literal) {
				settings.add(strings.TrimPrefix(strings.TrimPrefix(nameOf(pair.Key), "Resource"), "Type"), v.at(pair.Value))
			}
		}
	}
	return settings
}
