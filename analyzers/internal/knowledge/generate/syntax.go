package main

import (
	"go/ast"
	"go/types"
	"iter"
	"strconv"
)

// nameOf returns an identifier, the last name of a selector or a type, or the content of a string.
func nameOf(n ast.Node) string {
	switch n := n.(type) {
	case *ast.Ident:
		return n.Name
	case *ast.SelectorExpr:
		return n.Sel.Name
	case *ast.StarExpr:
		return nameOf(n.X)
	case *ast.BasicLit:
		text, _ := strconv.Unquote(n.Value) // a number names nothing
		return text
	}
	return ""
}

// calleeOf returns the last name of what a call calls, and "" for anything else.
func calleeOf(n ast.Node) string {
	if call, ok := n.(*ast.CallExpr); ok {
		return nameOf(call.Fun)
	}
	return ""
}

// nodesIn yields the nodes of one kind at or below a node.
func nodesIn[N ast.Node](root ast.Node) iter.Seq[N] {
	return func(yield func(N) bool) {
		for n := range ast.Preorder(root) {
			if n, ok := n.(N); ok && !yield(n) {
				return
			}
		}
	}
}

// returnsIn leaves out those of the function literals inside.
func returnsIn(root ast.Node) (all []*ast.ReturnStmt) {
	ast.Inspect(root, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.ReturnStmt:
			all = append(all, n)
		case ast.Expr:
			return false
		}
		return true
	})
	return all
}

// functionOf returns the parts of a function's declaration or literal, and nil for anything else.
func functionOf(n ast.Node) (*ast.FuncType, *ast.BlockStmt) {
	switch n := n.(type) {
	case *ast.FuncDecl:
		return n.Type, n.Body
	case *ast.FuncLit:
		return n.Type, n.Body
	}
	return nil, nil
}

func isFunction(n ast.Node) bool {
	_, body := functionOf(n)
	return body != nil
}

// locals is what a function assigns, whatever the block.
type locals struct {
	values map[string][]ast.Expr
	// members holds the assignments to `x.key` and `x[key]`, by the text of x.
	members map[string][]*ast.KeyValueExpr
}

func (d *declaration) assigned() *locals {
	if d.locals != nil {
		return d.locals
	}
	d.locals = &locals{map[string][]ast.Expr{}, map[string][]*ast.KeyValueExpr{}}
	for n := range ast.Preorder(d.node) {
		switch n := n.(type) {
		case *ast.AssignStmt:
			for i, v := range n.Rhs {
				d.locals.add(n.Lhs[i], v)
			}
		case *ast.ValueSpec:
			for i, v := range n.Values {
				d.locals.add(n.Names[i], v)
			}
		}
	}
	return d.locals
}

func (l *locals) add(target, v ast.Expr) {
	addMember := func(of, key ast.Expr) {
		name := types.ExprString(of)
		l.members[name] = append(l.members[name], &ast.KeyValueExpr{Key: key, Value: v})
	}
	switch target := target.(type) {
	case *ast.Ident:
		l.values[target.Name] = append(l.values[target.Name], v)
	case *ast.IndexExpr:
		addMember(target.X, target.Index)
	case *ast.SelectorExpr:
		addMember(target.X, target.Sel)
	}
}
