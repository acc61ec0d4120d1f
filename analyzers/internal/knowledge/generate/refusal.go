package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

// test says whether a change at a path makes a condition true.
type test func(path string) bool

func never(string) bool  { return false }
func always(string) bool { return true }

func either(a, b test) test { return func(path string) bool { return a(path) || b(path) } }

// refusals tells the changes for which the update ends in an error, whatever the values.
func (r *resource) refusals() test {
	function, body := r.updateBody()
	switch {
	case r.lacksUpdate || body != nil && onlyFails(body):
		return always
	case body == nil:
		return never
	}
	refused := test(never)
	for _, statement := range body.List {
		if refused = either(refused, function.guard(statement, nil)); slices.ContainsFunc(returnsIn(statement), maySucceed) {
			break
		}
	}
	return refused
}

// guard reads an `if` that fails on a change, also in a loop over the names in a list.
func (v value) guard(statement ast.Stmt, looped map[string][]value) test {
	switch s := statement.(type) {
	case *ast.IfStmt:
		if s.Init == nil && onlyFails(s.Body) {
			return v.condition(s.Cond, looped)
		}
	case *ast.RangeStmt:
		if list, ok := s.X.(*ast.Ident); len(s.Body.List) == 1 && (!ok || len(v.in.assigned().values[list.Name]) <= 1) {
			return v.guard(s.Body.List[0], map[string][]value{nameOf(s.Value): v.at(s.X).elements()})
		}
	}
	return never
}

func (v value) condition(e ast.Expr, looped map[string][]value) test {
	switch e := ast.Unparen(e).(type) {
	case *ast.BinaryExpr:
		if e.Op == token.LOR {
			return either(v.condition(e.X, looped), v.condition(e.Y, looped))
		}
		if e.Op == token.LAND && calleeOf(negated(e.X)) == "IsNewResource" {
			return v.condition(e.Y, looped)
		}
	case *ast.UnaryExpr: // !plan.Name.Equal(state.Name)
		if call, ok := negated(e).(*ast.CallExpr); ok && nameOf(call.Fun) == "Equal" && len(call.Args) == 1 {
			field, isField := call.Args[0].(*ast.SelectorExpr)
			if method, ok := call.Fun.(*ast.SelectorExpr); ok && isField && nameOf(method.X) == field.Sel.Name && isVariable(field.X) {
				return func(path string) bool { return slices.Contains(v.tags[field.Sel.Name], path) }
			}
		}
	case *ast.CallExpr:
		paths, areKnown := v.paths(e.Args, looped)
		isInside := func(path string) bool {
			return slices.ContainsFunc(paths, func(named string) bool { return isWithin(path, named) })
		}
		switch name := nameOf(e.Fun); {
		case name == "HasChange" || name == "HasChanges":
			return isInside
		case areKnown && (name == "HasChangeExcept" || name == "HasChangesExcept"):
			return func(path string) bool {
				return !isInside(path) && !slices.ContainsFunc(paths, func(named string) bool { return isWithin(named, path) })
			}
		}
	}
	return never
}

// paths returns the constant keys, such as "settings.0.tier", as dotted paths.
func (v value) paths(keys []ast.Expr, looped map[string][]value) (paths []string, areKnown bool) {
	for _, key := range keys {
		values := []value{v.at(key)}
		if variable, ok := key.(*ast.Ident); ok && looped[variable.Name] != nil {
			values = looped[variable.Name]
		}
		for _, key := range values {
			paths = append(paths, strings.ReplaceAll(key.text(), ".0.", "."))
		}
	}
	return paths, !slices.Contains(paths, "")
}

func isWithin(path, outer string) bool { return strings.HasPrefix(path+".", outer+".") }

func isVariable(e ast.Expr) bool {
	_, ok := e.(*ast.Ident)
	return ok
}

// negated returns x for !x, and otherwise nil.
func negated(e ast.Expr) ast.Expr {
	if not, ok := e.(*ast.UnaryExpr); ok && not.Op == token.NOT {
		return not.X
	}
	return nil
}

var makesError = regexp.MustCompile(`^(Errorf|AddError|AddAttributeError)$`)

// onlyFails reports whether a block has no branch, and makes an error that it returns or reports.
func onlyFails(block *ast.BlockStmt) (fails bool) {
	for _, statement := range block.List {
		switch s := statement.(type) {
		case *ast.ExprStmt:
			fails = fails || strings.HasPrefix(calleeOf(s.X), "Add") && makesError.MatchString(calleeOf(s.X))
		case *ast.ReturnStmt:
			for call := range nodesIn[*ast.CallExpr](s) {
				fails = fails || makesError.MatchString(nameOf(call.Fun)) || types.ExprString(call.Fun) == "errors.New"
			}
		case *ast.AssignStmt, *ast.DeferStmt:
		default:
			return false
		}
	}
	return fails
}

// maySucceed reports whether a return gives no error, or leaves the outcome to another function of the resource.
func maySucceed(r *ast.ReturnStmt) bool {
	if len(r.Results) == 0 {
		return false
	}
	last := r.Results[len(r.Results)-1]
	call, isCall := last.(*ast.CallExpr)
	return nameOf(last) == "nil" || isCall && slices.ContainsFunc(call.Args, func(e ast.Expr) bool { return stateNames.MatchString(nameOf(e)) })
}
