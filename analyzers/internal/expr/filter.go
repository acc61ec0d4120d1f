package expr

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// filter is a part of a condition on the elements of a list. The whole is false without it, and it tells
// at which elements it may hold. So an index spares trying each element for each change.
type filter struct {
	test test
	// common is the same for all elements, and element reads nothing but the element.
	common, element *node
	// either holds the filters of the two sides of an ||.
	either [2][]filter
}

type test uint8

const (
	commonHolds test = iota
	elementHolds
	eitherHolds
	isEqual     // common == element
	isPrefix    // startswith(common, element)
	isAmong     // contains(common, element)
	hasInCommon // contains(element, common), or length(setintersection(common, element)) > 0
)

// filters returns those of a condition. isElement tells the variables that stand for the element.
func filters(condition *node, isElement func(*node) bool) []filter {
	readsMore := func(n *node) bool { return (n.Op == opVariable || n.Op == opLocal) && !isElement(n) || n.asksScope() }
	pair := func(t test, common, element *node) []filter {
		if common.has(isElement) || !element.has(isElement) || element.has(readsMore) {
			return nil
		}
		return []filter{{test: t, common: common, element: element}}
	}
	switch n, operands := condition, condition.Operands; {
	case !n.has(isElement):
		return []filter{{test: commonHolds, common: n}}
	case !n.has(readsMore):
		return []filter{{test: elementHolds, element: n}}
	case n.Op == opAnd:
		return append(filters(&operands[0], isElement), filters(&operands[1], isElement)...)
	case n.Op == opOr:
		return []filter{{test: eitherHolds, either: [2][]filter{filters(&operands[0], isElement), filters(&operands[1], isElement)}}}
	case n.calls("surely"):
		return filters(&operands[0], isElement)
	case n.Op == opEqual:
		return slices.Concat(pair(isEqual, &operands[0], &operands[1]), pair(isEqual, &operands[1], &operands[0]))
	case n.calls("startswith"):
		return pair(isPrefix, &operands[0], &operands[1])
	case n.calls("contains"):
		return slices.Concat(pair(isAmong, &operands[0], &operands[1]), pair(hasInCommon, &operands[1], &operands[0]))
	case n.Op == opLess && operands[0].Op == opNumber && operands[0].Text == "0" && operands[1].calls("length") && operands[1].Operands[0].calls("setintersection"):
		sets := operands[1].Operands[0].Operands
		return slices.Concat(pair(hasInCommon, &sets[0], &sets[1]), pair(hasInCommon, &sets[1], &sets[0]))
	}
	return nil
}

func (n *node) calls(function string) bool { return n.Op == opCall && n.Text == function }

// Narrow returns the positions in a list at which the condition may hold, with the element as the variable.
// It returns false unless those are fewer than limit.
func (e *Expr) Narrow(variable string, list plan.Value, limit int, scope IndexedScope) ([]int, bool) {
	all := scope.Indexes().filters.Get(e, func() []filter {
		return filters(e.root(), func(n *node) bool { return n.Op == opVariable && n.Text == variable })
	})
	ev := evaluator{scope: scope, budget: e.budget}
	positions, narrowed := ev.narrow(all, list, limit)
	return positions, e.budget.Spend(ev.steps) && narrowed && !ev.exhausted()
}

// narrow returns the positions that the filters leave, if those are fewer than limit. The caller must not change them.
func (ev *evaluator) narrow(all []filter, list plan.Value, limit int) (positions []int, narrowed bool) {
	const few = 4
	scope, isIndexed := ev.scope.(IndexedScope)
	if !isIndexed || all == nil || list.Len() <= few {
		return nil, false
	}
	left := ev.fewest(all, list, scope.Indexes())
	switch {
	case left.count >= min(limit, list.Len()):
		return nil, false
	case len(left.parts) == 1:
		return left.parts[0], true
	}
	positions = slices.Concat(left.parts...)
	slices.Sort(positions)
	return slices.Compact(positions), true
}

// fewest goes by the filter that leaves the fewest positions.
func (ev *evaluator) fewest(all []filter, list plan.Value, indexes *Indexes) selection {
	best := anywhere
	for i := 0; i < len(all) && best.count > 0; i++ {
		left := anywhere
		switch f := &all[i]; f.test {
		case commonHolds:
			if ev.test(f.common) == no {
				left = selection{}
			}
		case eitherHolds:
			left = ev.fewest(f.either[0], list, indexes).and(ev.fewest(f.either[1], list, indexes))
		default:
			left = indexes.known.Get(indexKey{f, list.Identity()}, func() *index { return ev.newIndex(f, list) }).find(ev, f)
		}
		if left.count < best.count {
			best = left
		}
	}
	return best
}
