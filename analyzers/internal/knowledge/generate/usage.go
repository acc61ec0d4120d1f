package main

import (
	"go/ast"
	"regexp"
	"strings"
	"unicode"
)

// usage is what one piece of code names, without the code that it calls.
type usage struct {
	// asked holds the words of its strings, except the keys under which it stores something in the state, or in a map.
	asked        []string
	stored, keys []ast.Expr
	// selected holds the fields and methods that it uses, and filled the fields that it assigns.
	selected, filled []string
	references       []reference
	// patched holds its assignments to a part of a schema that decides on a replacement.
	patched []ast.Node
	// forced holds the keys for which it may force a replacement while planning.
	forced []ast.Expr
	// compared holds the keys whose old values it looks at.
	compared []ast.Expr
	// isModel says that it declares a struct which holds arguments.
	isModel bool
	// sent holds the arguments of such a struct that are also fields of its JSON.
	sent []string
}

type reference struct{ qualifier, name string }

func (v value) usage() *usage {
	if _, isStatement := v.node.(ast.Stmt); isStatement {
		return usageOf(v.node, nil)
	} else if v.node != v.in.node {
		return usageOf(v.node, v.in.assigned().values)
	}
	if v.in.usage == nil {
		v.in.usage = usageOf(v.node, nil)
	}
	return v.in.usage
}

// usageOf includes the values of the variables that a function literal captures.
func usageOf(root ast.Node, captured map[string][]ast.Expr) *usage {
	w := walker{captured: captured, seen: map[reference]bool{}}
	ast.Walk(&w, root)
	return &w.usage
}

type walker struct {
	usage
	captured map[string][]ast.Expr
	seen     map[reference]bool
}

var patchable = regexp.MustCompile(`^(Set)?(ForceNew|PlanModifiers)$`)

func (w *walker) Visit(n ast.Node) ast.Visitor {
	switch n := n.(type) {
	case *ast.BasicLit:
		if text := nameOf(n); !strings.Contains(text, " ") { // a path or a template, and no message
			w.asked = append(w.asked, strings.FieldsFunc(text, isSeparator)...)
		}
	case *ast.Field:
		argument, isSent := taggedArgument(n)
		if w.isModel = w.isModel || argument != ""; isSent {
			w.sent = append(w.sent, argument)
		}
		return w.only(n.Type)
	case *ast.FuncDecl:
		return w.only(n.Type, n.Body)
	case *ast.Ident:
		w.refer(reference{"", n.Name})
	case *ast.SelectorExpr:
		if qualifier, ok := n.X.(*ast.Ident); ok {
			w.refer(reference{qualifier.Name, n.Sel.Name})
		}
		w.selected = append(w.selected, n.Sel.Name)
		return w.only(n.X)
	case *ast.KeyValueExpr:
		if _, isField := n.Key.(*ast.Ident); isField {
			w.filled = append(w.filled, nameOf(n.Key))
		}
		w.key(n.Key)
		return w.only(n.Value)
	case *ast.CallExpr:
		return w.call(n)
	case *ast.AssignStmt:
		return w.assignment(n)
	}
	return w
}

func isSeparator(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// only walks some of a node's children, and keeps the walk from the others.
func (w *walker) only(nodes ...ast.Node) ast.Visitor {
	for _, n := range nodes {
		ast.Walk(w, n)
	}
	return nil
}

func (w *walker) key(e ast.Expr) {
	switch e.(type) {
	case *ast.BasicLit, *ast.Ident, *ast.SelectorExpr:
		w.keys = append(w.keys, e)
	default:
		w.only(e)
	}
}

func (w *walker) refer(r reference) {
	if w.seen[r] {
		return
	}
	w.seen[r], w.references = true, append(w.references, r)
	if r.qualifier == "" {
		for _, v := range w.captured[r.name] {
			w.only(v)
		}
	}
}

func (w *walker) call(call *ast.CallExpr) ast.Visitor {
	name := nameOf(call.Fun)
	switch {
	case name == "Set" && len(call.Args) == 2 && isOfState(call.Fun):
		w.stored = append(w.stored, call.Args[0])
		return w.only(call.Fun, call.Args[1])
	case name == "GetChange" || name == "HasChange":
		w.compared = append(w.compared, call.Args...)
	case name == "GetAttribute" && isOfState(call.Fun):
		for key := range nodesIn[*ast.BasicLit](call) {
			w.compared = append(w.compared, key)
		}
	case name == "SetForceNew":
		w.patched = append(w.patched, call)
	case strings.Contains(name, "ForceNew") && len(call.Args) > 0:
		w.forced = append(w.forced, call.Args[0])
	}
	return w
}

// isOfState tells a method of the state, which is `d` or `data` by custom, from one of a request's parameters or of the plan.
func isOfState(function ast.Expr) bool {
	method, ok := function.(*ast.SelectorExpr)
	return ok && stateNames.MatchString(nameOf(method.X))
}

var stateNames = regexp.MustCompile(`^(?i:r?d|(resource)?data|state)$`)

func (w *walker) assignment(a *ast.AssignStmt) ast.Visitor {
	for _, target := range a.Lhs {
		switch target := target.(type) {
		case *ast.SelectorExpr:
			if w.filled = append(w.filled, target.Sel.Name); patchable.MatchString(target.Sel.Name) {
				w.patched = append(w.patched, target)
			}
			w.only(target.X)
		case *ast.IndexExpr:
			if of, ok := target.X.(*ast.SelectorExpr); ok && of.Sel.Name == "Schema" && nameOf(of.X) == "" { // inside a block
				w.patched = append(w.patched, target)
			}
			w.key(target.Index)
			w.only(target.X)
		}
	}
	for _, v := range a.Rhs {
		w.only(v)
	}
	return nil
}
