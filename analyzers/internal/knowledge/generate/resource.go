package main

import (
	"go/ast"
	"regexp"
	"strings"
)

// resource is the source of one resource type.
type resource struct {
	// definition is the plugin SDK's Resource literal, or else the method that gives the schema.
	definition value
	// schemas holds the schema of each attribute and block.
	schemas members
	// plan is the code that adjusts a plan, and setup all that may alter the schema.
	create, read, update, delete, plan, setup value
	lacksUpdate                               bool
}

// hasModel reports whether the resource is a Go type with methods, as in the plugin framework, which keeps its arguments in a struct.
func (r *resource) hasModel() bool { return r.definition.in.receiver != "" }

// isFramework leaves out the typed resources of the Azure providers, which reflect only to fill the model.
func (r *resource) isFramework() bool { return r.hasModel() && r.definition.in.name != "Arguments" }

// resources returns them by the names of their types.
func (p *program) resources() map[string]*resource {
	all := map[string]*resource{}
	isType := regexp.MustCompile(`^` + p.provider + `_[a-z0-9_]+$`).MatchString
	for _, f := range p.files {
		for _, d := range f.declarations {
			if d.name == "Create" && d.receiver != "" {
				if name, r := p.methodResource(d); isType(name) {
					all[name] = r
				}
			}
			v := p.valueOf(d)
			for _, entry := range d.registrations() {
				if name := v.at(entry.name).text(); isType(name) && all[name] == nil {
					if r := registered(v, entry.beside); r != nil {
						all[name] = r
					}
				}
			}
		}
	}
	if stub := p.stubUpdate(); stub.node != nil {
		for _, r := range all {
			if r.lacksUpdate {
				r.update, r.lacksUpdate = stub, false
			}
		}
	}
	return all
}

// stubUpdate returns the update that does nothing, if the provider gives one to the resources that have none.
func (p *program) stubUpdate() value {
	for _, f := range p.files {
		if !strings.Contains(f.path, "provider") {
			continue
		}
		for _, d := range f.declarations {
			for a := range nodesIn[*ast.AssignStmt](d.node) {
				if strings.HasPrefix(nameOf(a.Lhs[0]), "Update") && strings.HasPrefix(nameOf(a.Rhs[0]), "Noop") {
					return p.valueOf(d).at(a.Rhs[0])
				}
			}
		}
	}
	return value{}
}

// registered returns the resource that one of some expressions, or a field of one, stands for.
func registered(in value, candidates []ast.Expr) *resource {
	for _, candidate := range candidates {
		v := in.at(candidate).called()
		if r := literalResource(v); r != nil {
			return r
		}
		if r := constructedResource(v.end()); r != nil {
			return r
		}
		var inner []ast.Expr
		switch n := candidate.(type) {
		case *ast.KeyValueExpr:
			inner = []ast.Expr{n.Value}
		case *ast.CompositeLit:
			inner = n.Elts
		case *ast.CallExpr:
			inner = n.Args
		}
		if r := registered(in, inner); r != nil {
			return r
		}
	}
	return nil
}

// constructedResource reads a type with methods from its literal, for a provider that names it only where it is registered.
func constructedResource(v value) *resource {
	literal, ok := v.node.(*ast.CompositeLit)
	if !ok {
		return nil
	}
	create := v.declarations[symbol{v.in.file.folder, nameOf(literal.Type) + ".Create"}]
	if create == nil {
		return nil
	}
	_, r := v.methodResource(create)
	return r
}

// literalResource reads a Resource of the plugin SDK. It returns nil for a data source, and for anything else.
func literalResource(v value) *resource {
	definition := v.end()
	if literal, ok := definition.node.(*ast.CompositeLit); !ok || nameOf(literal.Type) != "Resource" {
		return nil
	}
	fields := v.fields()
	operation := func(name string) (value, bool) {
		for _, suffix := range []string{"", "Context", "WithoutTimeout"} {
			if fields.has(name + suffix) {
				return fields[name+suffix], true
			}
		}
		return value{}, false
	}
	r := &resource{definition: definition, schemas: members{}, plan: fields["CustomizeDiff"], setup: v}
	var hasCreate, hasUpdate bool
	if r.create, hasCreate = operation("Create"); !hasCreate {
		return nil
	}
	r.read, _ = operation("Read")
	r.delete, _ = operation("Delete")
	r.update, hasUpdate = operation("Update")
	r.lacksUpdate = !hasUpdate
	r.schemas.addEntries(fields["Schema"])
	if lazy := fields["SchemaFunc"]; lazy.node != nil {
		r.schemas.addEntries(lazy.called())
	}
	for step := range v.trail() {
		if variable, ok := step.node.(*ast.Ident); ok {
			for _, pair := range step.in.assigned().members[variable.Name+".Schema"] {
				r.schemas.add(step.at(pair.Key).text(), step.at(pair.Value))
			}
		}
	}
	return r
}
