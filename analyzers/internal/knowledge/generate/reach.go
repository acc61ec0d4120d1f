package main

import (
	"go/ast"
	"slices"
	"strings"
)

// reach is some code with all that it may run. A method counts if the code names both it and its type.
type reach struct {
	*resource
	// pieces holds the usage of each piece of that code.
	pieces   map[*usage]value
	selected map[string]bool
	// waiting holds the methods of the types named so far, by their names.
	waiting map[string][]*declaration
}

// reachOf does not enter the resource's own definition, which names every argument and sends none.
func (r *resource) reachOf(starts ...value) reach {
	all := reach{r, map[*usage]value{}, map[string]bool{}, map[string][]*declaration{}}
	for _, start := range starts {
		if start.node != nil {
			all.add(start)
		}
	}
	return all
}

func (r reach) enter(d *declaration) {
	if _, isSeen := r.pieces[d.usage]; !isSeen && d != r.definition.in {
		r.add(r.definition.valueOf(d))
	}
}

func (r reach) add(v value) {
	u := v.usage()
	r.pieces[u] = v
	_, isType := v.node.(*ast.TypeSpec)
	for _, d := range v.resolve(u).declarations {
		if !isType || u.isModel || d.file.folder == v.in.file.folder { // a client's fields lead to every other service
			r.enter(d)
		}
	}
	for name, argument := range v.arguments {
		if slices.Contains(u.references, reference{"", name}) {
			r.add(argument)
		}
	}
	for _, name := range u.selected {
		if !r.selected[name] {
			r.selected[name] = true
			for _, method := range r.waiting[name] {
				r.enter(method)
			}
		}
	}
	if isType && v.in.name != r.definition.in.receiver { // the cloud's Create is not the resource's
		for _, method := range v.methods[symbol{v.in.file.folder, v.in.name}] {
			if r.waiting[method.name] = append(r.waiting[method.name], method); r.selected[method.name] {
				r.enter(method)
			}
		}
	}
}

// resolution is what a usage's names mean in one release.
type resolution struct {
	declarations []*declaration
	stored, keys []string
}

func (v value) resolve(u *usage) *resolution {
	if v.resolved[u] == nil {
		found := &resolution{stored: v.words(u.stored), keys: v.words(u.keys)}
		for _, r := range u.references {
			if d := v.lookup(v.in, r.qualifier, r.name); d != nil {
				found.declarations = append(found.declarations, d)
			}
		}
		v.resolved[u] = found
	}
	return v.resolved[u]
}

func (v value) words(keys []ast.Expr) (all []string) {
	for _, key := range keys {
		all = append(all, strings.FieldsFunc(v.at(key).text(), isSeparator)...)
	}
	return all
}
