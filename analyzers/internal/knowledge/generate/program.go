package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"reflect"
	"slices"
	"strings"
)

// program is the source of one release. It has no types, since its dependencies are not at hand: names lead to declarations by syntax alone.
type program struct {
	provider, module string
	files            []*file
	// declarations and methods are keyed by folder and name. That of a method is "Type.Method", and methods go by their type.
	declarations map[symbol]*declaration
	methods      map[symbol][]*declaration
	// tags holds the arguments that the models keep in a field of each name.
	tags     map[string][]string
	resolved map[*usage]*resolution
}

type symbol struct{ folder, name string }

// file does not depend on a release, so the next one can take it over.
type file struct {
	path, folder string
	imports      map[string]string
	declarations []*declaration
	tags         map[string][]string
}

// declaration is a function, a method, a type, or the value of a variable or a constant.
type declaration struct {
	file *file
	node ast.Node
	name string
	// receiver is a method's type, and self the variable that holds it.
	receiver, self string

	registered []registration
	locals     *locals
	usage      *usage
}

func newProgram(provider, module string, files []*file) *program {
	p := &program{
		provider, module, files, map[symbol]*declaration{}, map[symbol][]*declaration{}, map[string][]string{}, map[*usage]*resolution{},
	}
	for _, f := range files {
		for _, d := range f.declarations {
			name := d.name
			if d.receiver != "" {
				owner := symbol{f.folder, d.receiver}
				name, p.methods[owner] = d.receiver+"."+name, append(p.methods[owner], d)
			}
			p.declarations[symbol{f.folder, name}] = d
		}
		for field, arguments := range f.tags {
			for _, argument := range arguments {
				if !slices.Contains(p.tags[field], argument) {
					p.tags[field] = append(p.tags[field], argument)
				}
			}
		}
	}
	return p
}

// lookup finds a name of d's package, or with a qualifier one of an imported package or of d's receiver.
func (p *program) lookup(d *declaration, qualifier, name string) *declaration {
	switch qualifier {
	case "":
		return p.declarations[symbol{d.file.folder, name}]
	case d.self:
		return p.declarations[symbol{d.file.folder, d.receiver + "." + name}]
	}
	if folder, isOwn := strings.CutPrefix(d.file.imports[qualifier], p.module); isOwn {
		return p.declarations[symbol{strings.TrimPrefix(folder, "/"), name}]
	}
	return nil
}

func parseFile(name string, text []byte) *file {
	f := &file{path: name, folder: path.Dir(name), imports: map[string]string{}, tags: map[string][]string{}}
	syntax, err := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution)
	if err != nil { // a template, which is no part of the program
		return f
	}
	for _, spec := range syntax.Imports {
		imported := nameOf(spec.Path)
		if spec.Name != nil {
			f.imports[spec.Name.Name] = imported
		} else {
			f.imports[path.Base(imported)] = imported
		}
	}
	for _, decl := range syntax.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			f.addFunction(decl)
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				f.addSpec(spec)
			}
		}
	}
	return f
}

func (f *file) addFunction(function *ast.FuncDecl) {
	d := &declaration{file: f, node: function, name: function.Name.Name}
	if function.Recv != nil {
		receiver := function.Recv.List[0]
		if d.receiver = nameOf(receiver.Type); len(receiver.Names) > 0 {
			d.self = receiver.Names[0].Name
		}
	}
	if function.Body != nil {
		f.declarations = append(f.declarations, d)
	}
}

func (f *file) addSpec(spec ast.Spec) {
	switch spec := spec.(type) {
	case *ast.ValueSpec:
		for i, v := range spec.Values {
			f.declarations = append(f.declarations, &declaration{file: f, node: v, name: spec.Names[i].Name})
		}
	case *ast.TypeSpec:
		f.declarations = append(f.declarations, &declaration{file: f, node: spec, name: spec.Name.Name})
		for field := range nodesIn[*ast.Field](spec) {
			if argument, _ := taggedArgument(field); argument != "" {
				f.tags[field.Names[0].Name] = append(f.tags[field.Names[0].Name], argument)
			}
		}
	}
}

// taggedArgument returns the argument that a model's field stands for, and whether the model is itself sent as JSON.
func taggedArgument(field *ast.Field) (argument string, isSent bool) {
	if field.Tag == nil || len(field.Names) != 1 {
		return "", false
	}
	tag := reflect.StructTag(nameOf(field.Tag))
	argument, _, _ = strings.Cut(tag.Get("tfsdk")+tag.Get("tfschema"), ",")
	return argument, tag.Get("json") != "" && !strings.HasPrefix(tag.Get("json"), "-")
}
