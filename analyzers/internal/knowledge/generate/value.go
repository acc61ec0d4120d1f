package main

import (
	"go/ast"
	"go/token"
	"iter"
	"strings"
)

// value is an expression, with what its names mean. The zero value is one that the source does not tell.
type value struct {
	node ast.Node
	*scope
}

// scope is a declaration, and for a function the arguments of one call.
type scope struct {
	*program
	in        *declaration
	arguments map[string]value
	depth     int
}

// maxDepth ends recursion in the source.
const maxDepth = 40

func (p *program) valueOf(d *declaration) value {
	if d == nil {
		return value{}
	}
	return value{d.node, &scope{program: p, in: d}}
}

func (v value) at(n ast.Node) value { return value{n, v.scope} }

// trail yields v, and then each expression that it stands for: the value of a name, or the result of a call.
func (v value) trail() iter.Seq[value] {
	return func(yield func(value) bool) {
		for i := 0; v.node != nil && i+v.depth < maxDepth && yield(v); i++ {
			v = v.next()
		}
	}
}

func (v value) next() value {
	switch n := v.node.(type) {
	case *ast.UnaryExpr:
		if n.Op == token.AND {
			return v.at(n.X)
		}
	case *ast.Ident:
		if argument, ok := v.arguments[n.Name]; ok {
			return argument
		}
		if values := v.in.assigned().values[n.Name]; values != nil {
			return value{values[0], &scope{v.program, v.in, v.arguments, v.depth + 1}}
		}
		return v.valueOf(v.lookup(v.in, "", n.Name))
	case *ast.SelectorExpr:
		if qualifier, ok := n.X.(*ast.Ident); ok {
			return v.valueOf(v.lookup(v.in, qualifier.Name, n.Sel.Name))
		}
	case *ast.CallExpr:
		if nameOf(n.Fun) == "string" {
			return v.at(n.Args[0])
		}
		return v.at(n.Fun).end().result(v, n.Args)
	}
	return value{}
}

// end returns the last value of the trail.
func (v value) end() (last value) {
	for last = range v.trail() { //nolint:revive // only the last one is wanted
	}
	return last
}

// result returns what a function gives to a caller, if it has only one return.
func (v value) result(caller value, arguments []ast.Expr) value {
	signature, body := functionOf(v.node)
	if body == nil {
		return value{}
	}
	returns := returnsIn(body)
	if len(returns) != 1 || len(returns[0].Results) == 0 {
		return value{}
	}
	inner := &scope{v.program, v.in, map[string]value{}, caller.depth + 1}
	for _, parameters := range signature.Params.List {
		for _, name := range parameters.Names {
			if len(arguments) > 0 {
				inner.arguments[name.Name], arguments = caller.at(arguments[0]), arguments[1:]
			}
		}
	}
	return value{returns[0].Results[0], inner}
}

// called returns the result of a function that takes nothing, and any other value as it is.
func (v value) called() value {
	if result := v.end().result(v, nil); result.node != nil {
		return result
	}
	return v
}

// text returns a constant string, or "".
func (v value) text() string {
	v = v.end()
	switch n := v.node.(type) {
	case *ast.BasicLit:
		return nameOf(n)
	case *ast.SelectorExpr:
		if n.Sel.Name == "ProviderTypeName" {
			return v.provider
		}
	case *ast.BinaryExpr:
		return v.format("%s%s", n.X, n.Y)
	case *ast.CallExpr:
		if nameOf(n.Fun) == "Sprintf" {
			return v.format(nameOf(n.Args[0]), n.Args[1:]...)
		}
	}
	return ""
}

func (v value) format(format string, arguments ...ast.Expr) string {
	for _, argument := range arguments {
		text := v.at(argument).text()
		if text == "" || !strings.Contains(format, "%s") {
			return ""
		}
		format = strings.Replace(format, "%s", text, 1)
	}
	return format
}

func (v value) isTrue() bool { return nameOf(v.end().node) == "true" }

// elements returns those of a slice's literal.
func (v value) elements() (all []value) {
	v = v.end()
	if literal, ok := v.node.(*ast.CompositeLit); ok {
		for _, element := range literal.Elts {
			all = append(all, v.at(element))
		}
	}
	return all
}
