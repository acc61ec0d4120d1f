package main

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// gate is a part of an update that runs only if one of some arguments changes.
type gate struct {
	roots []string
	body  value
}

// updateBody returns the statements of the update, or nil.
func (r *resource) updateBody() (function value, body *ast.BlockStmt) {
	function = r.update.end()
	if typed := function.called().fields()["Func"]; typed.node != nil {
		function = typed.end()
	}
	_, body = functionOf(function.node)
	return function, body
}

// gates splits the update into those, and the code that runs whatever changes.
func (r *resource) gates() (gates []gate, rest []value) {
	function, body := r.updateBody()
	if body == nil {
		return nil, nil
	}
	for _, statement := range body.List {
		if s, ok := statement.(*ast.IfStmt); ok && s.Init == nil && s.Else == nil {
			if roots := function.neededChanges(s.Cond); roots != nil {
				gates, rest = append(gates, gate{roots, function.at(s.Body)}), append(rest, function.at(s.Cond))
				continue
			}
		}
		rest = append(rest, function.at(statement))
	}
	return gates, rest
}

// neededChanges returns the arguments of which one must change for a condition to hold, or nil.
func (v value) neededChanges(e ast.Expr) []string {
	switch e := ast.Unparen(e).(type) {
	case *ast.BinaryExpr:
		x, y := v.neededChanges(e.X), v.neededChanges(e.Y)
		if e.Op == token.LOR && x != nil && y != nil || e.Op == token.LAND {
			return slices.Concat(x, y)
		}
	case *ast.CallExpr:
		if paths, areKnown := v.paths(e.Args, nil); areKnown && (calleeOf(e) == "HasChange" || calleeOf(e) == "HasChanges") {
			for i, path := range paths {
				paths[i], _, _ = strings.Cut(path, ".")
			}
			return paths
		}
	}
	return nil
}

// companions returns, for each argument that the update mentions only inside gates, the arguments that open them.
func (r *resource) companions(read reach) map[string][]string {
	gates, rest := r.gates()
	if gates == nil {
		return nil
	}
	all, always := map[string][]string{}, r.reachOf(rest...).askedBeside(read)
	for _, g := range gates {
		for name := range r.reachOf(g.body).askedBeside(read) {
			if !always[name] && r.schemas.has(name) {
				all[name] = append(all[name], g.roots...)
			}
		}
	}
	return all
}
