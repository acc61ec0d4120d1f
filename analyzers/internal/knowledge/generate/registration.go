package main

import (
	"go/ast"
	"strings"
)

// registration is a place at which a provider may give a resource its type: in a map, a call or a struct.
type registration struct {
	name   ast.Expr
	beside []ast.Expr
}

// registrations returns all such places. Most turn out to be something else.
func (d *declaration) registrations() []registration {
	if d.registered != nil {
		return d.registered
	}
	d.registered = []registration{}
	add := func(name ast.Expr, beside ...ast.Expr) {
		if mayNameType(name) {
			d.registered = append(d.registered, registration{name, beside})
		}
	}
	for n := range ast.Preorder(d.node) {
		switch n := n.(type) {
		case *ast.CompositeLit:
			_, isMap := n.Type.(*ast.MapType)
			for _, element := range n.Elts {
				if pair, ok := element.(*ast.KeyValueExpr); ok && isMap {
					add(pair.Key, pair.Value)
				} else if ok && strings.TrimPrefix(nameOf(pair.Key), "Type") == "Name" {
					add(pair.Value, n.Elts...)
				}
			}
		case *ast.AssignStmt:
			if entry, ok := n.Lhs[0].(*ast.IndexExpr); ok && calleeOf(n.Rhs[0]) != "" {
				add(entry.Index, n.Rhs[0])
			}
		case *ast.CallExpr:
			if name := nameOf(n.Fun); strings.Contains(name, "Resource") && len(n.Args) > 1 {
				for i, argument := range n.Args {
					add(argument, n.Args[i+1:]...)
				}
			}
		}
	}
	return d.registered
}

func mayNameType(e ast.Expr) bool {
	if literal, ok := e.(*ast.BasicLit); ok {
		return strings.Contains(literal.Value, "_")
	}
	return nameOf(e) != ""
}
