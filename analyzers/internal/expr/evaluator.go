package expr

import (
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// evaluator is one run of an expression.
type evaluator struct {
	*Expr
	scope  Scope
	show   func(plan.Value) string // nil unless the result is prose
	locals []plan.Field            // the variables of for expressions, innermost last
	item   plan.Value              // the element that a splat is at
	args   []plan.Value            // the arguments of the calls that are under way, innermost last
	steps  int
	// presumed is set once a result may differ from the one that more knowledge would give.
	presumed bool
}

// evaluators keeps their stacks, since a plan takes many times as many evaluations as it has changes.
var evaluators = sync.Pool{New: func() any { return new(evaluator) }}

type outcome struct {
	value              plan.Value
	finished, presumed bool
}

func (e *Expr) evaluate(scope Scope) outcome {
	ev := evaluators.Get().(*evaluator)
	defer evaluators.Put(ev)
	*ev = evaluator{Expr: e, scope: scope, locals: ev.locals[:0], args: ev.args[:0]}
	result := ev.run()
	ev.scope = nil
	return outcome{result, !ev.exhausted(), ev.presumed}
}

func (ev *evaluator) run() plan.Value {
	if ev.budget.IsSpent() {
		return unknown
	}
	result := ev.eval(ev.tree)
	if ev.chargeWhole(result); !ev.budget.Spend(ev.steps) || ev.exhausted() {
		return unknown
	}
	return result
}

func (ev *evaluator) eval(tree hclsyntax.Expression) plan.Value {
	if ev.steps++; ev.exhausted() {
		return unknown
	}
	v := ev.node(tree)
	// Whatever takes a string may copy or compare it.
	if ev.steps += len(v.Text()) / (4 * bytesPerStep); len(v.Text()) > maxString {
		return unknown
	}
	return visible(v)
}

func (ev *evaluator) node(tree hclsyntax.Expression) plan.Value {
	switch n := tree.(type) {
	case *hclsyntax.LiteralValueExpr:
		if v := ev.literals[n]; ev.show != nil && strings.Contains(v.Text(), "`") {
			return plan.StringOf(strings.ReplaceAll(v.Text(), "`", ownBacktick))
		}
		return ev.literals[n]
	case *hclsyntax.ScopeTraversalExpr:
		return traverse(ev.variable(n.Traversal.RootName()), n.Traversal[1:])
	case *hclsyntax.RelativeTraversalExpr:
		return traverse(ev.eval(n.Source), n.Traversal)
	case *hclsyntax.IndexExpr:
		return member(ev.eval(n.Collection), ev.eval(n.Key))
	case *hclsyntax.ParenthesesExpr:
		return ev.eval(n.Expression)
	case *hclsyntax.UnaryOpExpr:
		return unary(n.Op, ev.eval(n.Val))
	case *hclsyntax.BinaryOpExpr:
		return ev.binary(n)
	case *hclsyntax.ConditionalExpr:
		return ev.eval(ev.branch(n))
	case *hclsyntax.FunctionCallExpr:
		return ev.call(n)
	case *hclsyntax.TemplateExpr:
		if ev.show != nil {
			return ev.prose(n)
		}
		outer := len(ev.args)
		text := ev.template(ev.push(n.Parts))
		ev.pop(outer)
		return text
	case *hclsyntax.TemplateWrapExpr:
		return ev.eval(n.Wrapped)
	case *hclsyntax.TemplateJoinExpr:
		if parts := ev.eval(n.Tuple); isWhole(parts) {
			return ev.template(items(parts))
		}
	case *hclsyntax.TupleConsExpr:
		return ev.tuple(n)
	case *hclsyntax.ObjectConsExpr:
		return ev.object(n)
	case *hclsyntax.ObjectConsKeyExpr:
		if name := hcl.ExprAsKeyword(n.Wrapped); name != "" && !n.ForceNonLiteral {
			return plan.StringOf(name)
		}
		return ev.eval(n.Wrapped)
	case *hclsyntax.ForExpr:
		return ev.loop(n)
	case *hclsyntax.SplatExpr:
		return ev.splat(n)
	case *hclsyntax.AnonSymbolExpr:
		return ev.item
	}
	return unknown
}

// push evaluates trees. The slice is valid until pop.
func (ev *evaluator) push(trees []hclsyntax.Expression) []plan.Value {
	outer := len(ev.args)
	for _, tree := range trees {
		v := ev.eval(tree)
		ev.args = append(ev.args, v)
	}
	return slices.Clip(ev.args[outer:])
}

func (ev *evaluator) pop(outer int) { ev.args = ev.args[:outer] }

func (ev *evaluator) variable(name string) plan.Value {
	for i := len(ev.locals) - 1; i >= 0; i-- {
		if ev.locals[i].Name == name {
			return ev.locals[i].Value
		}
	}
	return ev.scope.Variable(name)
}

// branch returns the result that the condition chooses, or nil if that is not known.
func (ev *evaluator) branch(n *hclsyntax.ConditionalExpr) hclsyntax.Expression {
	switch truth := truthOf(ev.eval(n.Condition)); {
	case truth == yes:
		return n.TrueResult
	case truth == no || ev.show != nil: // a sentence reads better with its plain branch than with a placeholder
		return n.FalseResult
	}
	return nil
}

func (ev *evaluator) template(parts []plan.Value) plan.Value {
	var b strings.Builder
	for _, part := range parts {
		if ev.chargeWhole(part); ev.exhausted() || ev.show == nil && !part.IsScalar() {
			return unknown
		}
		if len(parts) == 1 { // a plain string needs no copy
			return plan.StringOf(ev.print(part))
		}
		b.WriteString(ev.print(part))
	}
	return plan.StringOf(b.String())
}

// print spells a value inside a template.
func (ev *evaluator) print(v plan.Value) string {
	if v.IsScalar() || ev.show == nil {
		return v.Text()
	}
	return ev.show(v)
}

func (ev *evaluator) tuple(n *hclsyntax.TupleConsExpr) plan.Value {
	defer ev.pop(len(ev.args))
	return plan.ListOf(slices.Clone(ev.push(n.Exprs))...)
}

func (ev *evaluator) object(n *hclsyntax.ObjectConsExpr) plan.Value {
	fields := make([]plan.Field, len(n.Items))
	for i, item := range n.Items {
		key := ev.eval(item.KeyExpr)
		if !key.IsScalar() {
			return unknown
		}
		fields[i] = plan.Field{Name: key.Text(), Value: ev.eval(item.ValueExpr)}
	}
	return plan.ObjectOf(fields...)
}

func (ev *evaluator) call(n *hclsyntax.FunctionCallExpr) plan.Value {
	defer ev.pop(len(ev.args))
	args := ev.push(n.Args)
	if n.ExpandFinal {
		last := args[len(args)-1]
		if !isWhole(last) {
			return unknown
		}
		args = append(args[:len(args)-1], items(last)...)
	}
	for _, arg := range args {
		ev.charge(arg)
	}
	f, builtIn := functions[n.Name]
	switch {
	case ev.exhausted():
	case builtIn && f.least <= len(args) && len(args) <= f.most:
		return f.run(ev, args)
	case !builtIn && len(args) == 1 && args[0].Kind() == plan.String:
		return ev.scope.Call(n.Name, args[0].Text())
	}
	return unknown
}
