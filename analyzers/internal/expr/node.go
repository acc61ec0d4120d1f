package expr

import (
	"slices"
	"strings"
	"sync"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// op is what a node does. Stored expressions hold these numbers.
type op uint8

const (
	opUnknown op = iota
	opNull
	opBool   // Text
	opNumber // Text
	opString // Text

	opVariable // Text, then Path
	opLocal    // the variable of a for expression or a splat at Slot, then Path
	opPath     // an operand, then Path
	opIndex    // a collection and a key
	opGroup    // words in brackets, which prose takes for a value

	opNot
	opAnd
	opOr
	opEqual
	opLess
	opLessOrEqual
	opAdd
	opSubtract
	opMultiply
	opDivide
	opModulo
	opConditional

	opCall     // Text, with the operands
	opExpanded // the same, with the last operand's elements in its place
	opTemplate
	opJoin // a list of a template's parts
	opTuple
	opObject // keys and values in turn
	opFor    // a collection, a condition, a value and, for an object, a key. Its variables are at Slot and the next
	opSplat  // a list and what to take of each element
)

// node is an expression without its syntax. Unlike HCL's tree, it can be stored.
type node struct {
	_msgpack struct{} `msgpack:",as_array"` //nolint:unused // It carries the tag.

	Op       op
	Text     string
	Slot     int
	Path     []string
	Operands []node

	value    plan.Value
	function *function
	pattern  func() pattern
	filters  []filter
	// seeksTrue marks a for expression of whose results only the first true one matters.
	seeksTrue bool
}

// DecodeMsgpack reads what the library writes. That would make each list of operands twice, and plans decode thousands.
func (n *node) DecodeMsgpack(d *msgpack.Decoder) error {
	if _, err := d.DecodeArrayLen(); err != nil {
		return err
	}
	if err := d.DecodeMulti((*uint8)(&n.Op), &n.Text, &n.Slot, &n.Path); err != nil {
		return err
	}
	count, err := d.DecodeArrayLen()
	if count >= 0 {
		n.Operands = make([]node, count)
	}
	for i := 0; i < count && err == nil; i++ {
		err = n.Operands[i].DecodeMsgpack(d)
	}
	return err
}

func (n *node) isLiteral() bool { return n.Op <= opString }

// link works out once what every evaluation needs.
func (n *node) link() *node {
	for i := range n.Operands {
		n.Operands[i].link()
	}
	switch n.Op {
	case opUnknown:
		n.value = unknown
	case opBool:
		n.value = plan.BoolOf(n.Text == "true")
	case opNumber:
		n.value = plan.NumberOf(n.Text)
	case opString:
		n.value = plan.StringOf(n.Text)
	case opTuple:
		n.fold()
	case opFor:
		n.filters = n.filtersIn(&n.Operands[1])
	case opCall, opExpanded:
		n.function = functions[n.Text]
		if n.Op == opCall && n.Text == "anytrue" && len(n.Operands) == 1 && n.Operands[0].Op == opFor && !makesObject(&n.Operands[0]) {
			loop := &n.Operands[0]
			loop.seeksTrue, loop.filters = true, append(loop.filters, loop.filtersIn(&loop.Operands[2])...)
		}
		if source := n.regexpOperand(); source != nil {
			n.pattern = sync.OnceValue(func() pattern {
				compiled, _ := compilePattern(source.Text) // Compile has checked it
				return compiled
			})
		}
	default:
	}
	return n
}

// fold gives a tuple of literals its value. Prose treats a backtick specially.
func (n *node) fold() {
	if slices.ContainsFunc(n.Operands, func(e node) bool { return !e.isLiteral() || strings.Contains(e.Text, "`") }) {
		return
	}
	elements := make([]plan.Value, len(n.Operands))
	for i, element := range n.Operands {
		elements[i] = element.value
	}
	n.value = plan.ListOf(elements...)
}

// filtersIn returns the filters of a for expression, if that goes through a list of the scope's and has no use for positions.
func (n *node) filtersIn(condition *node) []filter {
	if !n.Operands[0].asksScope() || condition.has(func(use *node) bool { return use.Op == opLocal && use.Slot == n.Slot }) {
		return nil
	}
	return filters(condition, func(use *node) bool { return use.Op == opLocal && use.Slot == n.Slot+1 })
}

func (n *node) asksScope() bool { return (n.Op == opCall || n.Op == opExpanded) && n.function == nil }

// regexpOperand returns the operand of a call that is a regular expression, or nil.
func (n *node) regexpOperand() *node {
	if f := functions[n.Text]; f != nil && 0 < f.regexpAt && f.regexpAt <= len(n.Operands) {
		return &n.Operands[f.regexpAt-1]
	}
	return nil
}

// has reports whether test holds for n or a node below it.
func (n *node) has(test func(*node) bool) bool {
	found := test(n)
	for i := 0; i < len(n.Operands) && !found; i++ {
		found = n.Operands[i].has(test)
	}
	return found
}
