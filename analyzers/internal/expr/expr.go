// Package expr evaluates the expressions of the rule language over plan values.
//
// HCL's own evaluator does not fit: it has no value that is only partly shown, fails on null where
// rules want null, and cannot be stopped. So HCL parses, and this package compiles and walks the tree.
package expr

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Scope gives an expression the names and functions of its Vocabulary.
type Scope interface {
	Variable(name string) plan.Value
	Call(function, argument string) plan.Value
}

// Expr is a checked expression. Without a [Budget], it is safe for concurrent use.
type Expr struct {
	root   func() *node
	budget *Budget
}

// EncodeMsgpack writes the expression in a form that only this version of the program reads.
func (e *Expr) EncodeMsgpack(encoder *msgpack.Encoder) error {
	data, err := msgpack.Marshal(e.root())
	return cmp.Or(err, encoder.EncodeBytes(data))
}

// DecodeMsgpack keeps the bytes until the expression is first used, as most never are.
func (e *Expr) DecodeMsgpack(decoder *msgpack.Decoder) error {
	data, err := decoder.DecodeBytes()
	e.root = sync.OnceValue(func() *node {
		var root node
		if err := msgpack.Unmarshal(data, &root); err != nil {
			panic("a built-in expression is damaged: " + err.Error())
		}
		return root.link()
	})
	return err
}

// Value evaluates the expression. The result is never sensitive, though a member of it may be.
func (e *Expr) Value(scope Scope) plan.Value { return e.evaluate(scope, nil).value }

// Holds reports whether the expression is known to be true.
func (e *Expr) Holds(scope Scope) bool { return e.Value(scope).IsTrue() }

// Decide is like Holds, and also tells whether the evaluation stayed within its bound.
func (e *Expr) Decide(scope Scope) (holds, finished bool) {
	o := e.evaluate(scope, nil)
	return o.value.IsTrue(), o.finished
}

// CannotHold reports whether the expression is false whatever the values that the scope does not show.
func (e *Expr) CannotHold(scope Scope) bool {
	o := e.evaluate(scope, nil)
	return o.value.Is(plan.BoolOf(false)) && !o.presumed
}

// Argument is a literal string that an expression passes to a function of its Vocabulary.
type Argument struct{ Function, Text string }

// Reads lists the attribute paths that the expression spells out, such as after.settings.tier,
// and the literal arguments of its calls. Tests check them against the providers' schemas.
func (e *Expr) Reads() (paths [][]string, arguments []Argument) {
	e.root().has(func(n *node) bool {
		switch {
		case n.Op == opVariable:
			paths = append(paths, slices.DeleteFunc(append([]string{n.Text}, n.Path...), isPosition))
		case n.Op == opCall && len(n.Operands) == 1 && n.Operands[0].Op == opString:
			arguments = append(arguments, Argument{n.Text, n.Operands[0].Text})
		}
		return false
	})
	return paths, arguments
}

func isPosition(step string) bool {
	_, ok := position(step)
	return ok
}

// Outline returns the literal text of a template, with an ellipsis for whatever is computed.
func (e *Expr) Outline() string {
	n := e.root()
	for n.Op == opConditional {
		n = &n.Operands[1]
	}
	parts := []node{*n}
	if n.Op == opTemplate {
		parts = n.Operands
	}
	var b strings.Builder
	for _, part := range parts {
		if part.isLiteral() {
			b.WriteString(part.Text)
		} else {
			b.WriteString("…")
		}
	}
	return b.String()
}
