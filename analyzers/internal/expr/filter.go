package expr

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// filter is a part of a condition on the elements of a list. The whole is false without it, and it compares
// a string of the element with what is the same for all. So an index spares trying each element for each change.
type filter struct {
	// test is "==", "contains" or "startswith", whose first operand is the common one.
	test            string
	common, element *node
}

// filters returns those of a condition. isElement tells the variables that stand for the element.
func filters(condition *node, isElement func(*node) bool) []filter {
	test := condition.Text
	switch operands := condition.Operands; {
	case condition.Op == opAnd:
		return append(filters(&operands[0], isElement), filters(&operands[1], isElement)...)
	case condition.Op == opCall && test == "surely":
		return filters(&operands[0], isElement)
	case condition.Op == opEqual:
		test = "=="
	case condition.Op != opCall || test != "contains" && test != "startswith":
		return nil
	}
	f := filter{test, &condition.Operands[0], &condition.Operands[1]}
	if test == "==" && f.common.has(isElement) {
		f.common, f.element = f.element, f.common
	}
	readsMore := func(n *node) bool { return (n.Op == opVariable || n.Op == opLocal) && !isElement(n) || n.asksScope() }
	if f.common.has(isElement) || !f.element.has(isElement) || f.element.has(readsMore) {
		return nil
	}
	return []filter{f}
}

// Indexes holds what filters have learned of the lists of one plan. The zero value is ready.
type Indexes struct {
	known   memo.Map[indexKey, *index]
	filters memo.Map[*Expr, []filter]
}

// IndexedScope is a Scope whose functions return the same lists again and again.
type IndexedScope interface {
	Scope
	Indexes() *Indexes
}

type indexKey struct {
	element *node
	list    plan.Identity
}

// index holds positions in a list. Those in rest have no string to go by.
type index struct {
	byText        map[string][]int
	rest, lengths []int
}

// Narrow returns the positions in a list at which the condition may hold, with the element as the variable.
// It returns false if that may be anywhere.
func (e *Expr) Narrow(variable string, list plan.Value, scope IndexedScope) ([]int, bool) {
	all := scope.Indexes().filters.Get(e, func() []filter {
		return filters(e.root(), func(n *node) bool { return n.Op == opVariable && n.Text == variable })
	})
	ev := evaluator{scope: scope, budget: e.budget}
	positions, narrowed := ev.narrow(all, list)
	return positions, e.budget.Spend(ev.steps) && narrowed && !ev.exhausted()
}

// narrow goes by the filter that leaves the fewest positions. The caller must not change them.
func (ev *evaluator) narrow(all []filter, list plan.Value) (fewest []int, narrowed bool) {
	const few = 4
	scope, isIndexed := ev.scope.(IndexedScope)
	if !isIndexed || all == nil || list.Len() <= few {
		return nil, false
	}
	var parts [][]int
	least := list.Len()
	for _, f := range all {
		x := scope.Indexes().known.Get(indexKey{f.element, list.Identity()}, func() *index { return ev.newIndex(f.element, list) })
		if found, count := x.find(f.test, ev.eval(f.common)); found != nil && count < least {
			parts, least = found, count
		}
	}
	if parts = slices.DeleteFunc(parts, func(part []int) bool { return part == nil }); len(parts) == 1 {
		return parts[0], true
	}
	fewest = slices.Concat(parts...)
	slices.Sort(fewest)
	return slices.Compact(fewest), least < list.Len()
}

func (ev *evaluator) newIndex(key *node, list plan.Value) *index {
	x := &index{byText: map[string][]int{}}
	for i, element := range list.Elements() {
		each := evaluator{scope: elementScope{element}, locals: slices.Repeat([]plan.Value{element}, len(ev.locals))}
		if v := each.eval(key); ev.budget.Spend(each.steps) && v.Kind() == plan.String {
			x.byText[v.Text()], x.lengths = append(x.byText[v.Text()], i), append(x.lengths, len(v.Text()))
		} else {
			x.rest = append(x.rest, i)
		}
	}
	x.lengths = distinct.Of(x.lengths)
	return x
}

// find returns the positions at which a test may hold, or nil if it cannot tell.
func (x *index) find(test string, common plan.Value) (parts [][]int, count int) {
	texts := []plan.Value{common}
	if test == "contains" && common.Kind() == plan.List && !common.IsPartial() {
		texts = items(common)
	}
	parts, count = [][]int{x.rest}, len(x.rest)
	add := func(text string) { parts, count = append(parts, x.byText[text]), count+len(x.byText[text]) }
	for _, v := range texts {
		if v.Kind() != plan.String {
			return nil, 0
		}
		if test != "startswith" {
			add(v.Text())
			continue
		}
		for _, length := range x.lengths {
			if length <= len(v.Text()) {
				add(v.Text()[:length])
			}
		}
	}
	return parts, count
}

// elementScope gives its one value for any name.
type elementScope struct{ element plan.Value }

func (s elementScope) Variable(string) plan.Value { return s.element }
func (elementScope) Call(_, _ string) plan.Value  { return unknown }
