// Package expr evaluates the expressions of the rule language over plan values.
//
// HCL's own evaluator does not fit: it has no value that is only partly shown, fails on null where
// rules want null, and cannot be stopped. So HCL parses, and this package walks the tree.
package expr

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Scope gives an expression the names and functions of its Vocabulary.
type Scope interface {
	Variable(name string) plan.Value
	Call(function, argument string) plan.Value
}

// Vocabulary is what an expression may use beside the built-in functions.
type Vocabulary struct {
	Variables []string
	// Functions each take one string.
	Functions []string
}

// Expr is a checked expression. Without a [Budget], it is safe for concurrent use.
type Expr struct {
	tree     hclsyntax.Expression
	literals map[*hclsyntax.LiteralValueExpr]plan.Value
	patterns map[string]pattern
	budget   *Budget
}

// Compile checks that tree uses only the vocabulary, so that a typo cannot make a rule silently dead.
func Compile(tree hclsyntax.Expression, words Vocabulary) (*Expr, hcl.Diagnostics) {
	e := &Expr{tree: tree, literals: map[*hclsyntax.LiteralValueExpr]plan.Value{}}
	var diags hcl.Diagnostics
	for _, use := range tree.Variables() {
		if !slices.Contains(words.Variables, use.RootName()) {
			diags = diags.Append(Fault(use.SourceRange(), "there is no variable %q here; there are: %s",
				use.RootName(), strings.Join(words.Variables, ", ")))
		}
	}
	return e, diags.Extend(hclsyntax.VisitAll(tree, func(node hclsyntax.Node) hcl.Diagnostics {
		switch node := node.(type) {
		case *hclsyntax.LiteralValueExpr:
			e.literals[node] = fromCty(node.Val)
		case *hclsyntax.FunctionCallExpr:
			if fault := e.checkCall(node, words); fault != nil {
				return hcl.Diagnostics{fault}
			}
		}
		return nil
	}))
}

func (e *Expr) checkCall(call *hclsyntax.FunctionCallExpr, words Vocabulary) *hcl.Diagnostic {
	f, found := functions[call.Name]
	if slices.Contains(words.Functions, call.Name) {
		f, found = function{least: 1, most: 1}, true
	}
	switch n := len(call.Args); {
	case !found:
		return Fault(call.NameRange, "there is no function %q here", call.Name)
	case !call.ExpandFinal && (n < f.least || n > f.most):
		return Fault(call.NameRange, "%s does not take %d arguments", call.Name, n)
	case f.regexpAt == 0 || f.regexpAt > n:
		return nil
	}
	argument := call.Args[f.regexpAt-1]
	source, ok := Literal(argument)
	if !ok {
		return Fault(argument.Range(), "the regular expression must be a literal string")
	}
	re, err := compilePattern(source)
	if err != nil {
		return Fault(argument.Range(), "%v", err)
	}
	if e.patterns == nil {
		e.patterns = map[string]pattern{}
	}
	e.patterns[source] = re
	return nil
}

// Literal returns the string that tree spells, if it is nothing but that.
func Literal(tree hclsyntax.Expression) (string, bool) {
	template, ok := tree.(*hclsyntax.TemplateExpr)
	if !ok {
		return "", false
	}
	var b strings.Builder
	for _, part := range template.Parts {
		literal, ok := part.(*hclsyntax.LiteralValueExpr)
		if !ok {
			return "", false
		}
		b.WriteString(fromCty(literal.Val).Text())
	}
	return b.String(), true
}

// Fault returns an error that points at a place in a rule file.
func Fault(at hcl.Range, format string, args ...any) *hcl.Diagnostic {
	return &hcl.Diagnostic{Severity: hcl.DiagError, Summary: fmt.Sprintf(format, args...), Subject: &at}
}

// Value evaluates the expression. The result is never sensitive, though a member of it may be.
func (e *Expr) Value(scope Scope) plan.Value { return e.evaluate(scope).value }

// Holds reports whether the expression is known to be true.
func (e *Expr) Holds(scope Scope) bool { return e.Value(scope).IsTrue() }

// Decide is like Holds, and also tells whether the evaluation stayed within its bound.
func (e *Expr) Decide(scope Scope) (holds, finished bool) {
	o := e.evaluate(scope)
	return o.value.IsTrue(), o.finished
}

// CannotHold reports whether the expression is false whatever the values that the scope does not show.
func (e *Expr) CannotHold(scope Scope) bool {
	o := e.evaluate(scope)
	return o.value == plan.BoolOf(false) && !o.presumed
}

// Argument is a literal string that an expression passes to a function of its Vocabulary.
type Argument struct{ Function, Text string }

// Reads lists the attribute paths that the expression spells out, such as after.settings.tier,
// and the literal arguments of its calls. Tests check them against the providers' schemas.
func (e *Expr) Reads() (paths [][]string, arguments []Argument) {
	for _, use := range e.tree.Variables() {
		path := []string{use.RootName()}
		for _, step := range use[1:] {
			if attr, ok := step.(hcl.TraverseAttr); ok {
				path = append(path, attr.Name)
			}
		}
		paths = append(paths, path)
	}
	_ = hclsyntax.VisitAll(e.tree, func(node hclsyntax.Node) hcl.Diagnostics {
		if call, ok := node.(*hclsyntax.FunctionCallExpr); ok && len(call.Args) == 1 {
			if text, ok := Literal(call.Args[0]); ok {
				arguments = append(arguments, Argument{call.Name, text})
			}
		}
		return nil
	})
	return paths, arguments
}

// Outline returns the literal text of a template, with an ellipsis for whatever is computed.
func (e *Expr) Outline() string {
	tree := e.tree
	for {
		conditional, ok := tree.(*hclsyntax.ConditionalExpr)
		if !ok {
			break
		}
		tree = conditional.TrueResult
	}
	template, ok := tree.(*hclsyntax.TemplateExpr)
	if !ok {
		return "…"
	}
	var b strings.Builder
	for _, part := range template.Parts {
		if literal, ok := part.(*hclsyntax.LiteralValueExpr); ok {
			b.WriteString(e.literals[literal].Text())
		} else {
			b.WriteString("…")
		}
	}
	return b.String()
}
