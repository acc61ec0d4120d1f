package expr

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// loop evaluates a for expression. Where an element may or may not belong, the result is partial.
func (ev *evaluator) loop(n *node) plan.Value {
	source := ev.eval(&n.Operands[0])
	if !source.IsKnown() || source.IsScalar() && !source.IsEmpty() {
		return unknown
	}
	outer, partial := len(ev.stack), source.IsPartial()
	ev.locals = append(ev.locals[:n.Slot], plan.Value{}, plan.Value{})
	positions, narrowed := ev.narrow(n.filters, source, source.Len())
	count := source.Len()
	if narrowed {
		count = len(positions)
	}
	for j := 0; j < count && !ev.exhausted(); j++ {
		i := j
		if narrowed {
			i = positions[j]
		}
		key := plan.IntOf(i)
		if source.Kind() == plan.Object {
			key = plan.StringOf(source.Names()[i])
		}
		ev.locals[n.Slot], ev.locals[n.Slot+1] = key, source.At(i)
		belongs := ev.iterate(n)
		if partial = partial || belongs == maybe; belongs == yes && n.seeksTrue && truthOf(ev.stack[len(ev.stack)-1]) == yes {
			break
		}
	}
	results := ev.stack[outer:]
	ev.locals, ev.stack = ev.locals[:n.Slot], ev.stack[:outer]
	switch {
	case ev.exhausted():
		return unknown
	case makesObject(n):
		return partialIf(partial, object(results))
	}
	return partialIf(partial, plan.ListOf(slices.Clone(results)...))
}

func makesObject(loop *node) bool { return len(loop.Operands) == 4 }

// iterate pushes an element's result, after its key if it has one, if the element is sure to belong.
func (ev *evaluator) iterate(n *node) (belongs truth) {
	if belongs = ev.test(&n.Operands[1]); belongs != yes {
		return belongs
	}
	if makesObject(n) {
		key := ev.eval(&n.Operands[3])
		if !key.IsScalar() {
			return maybe
		}
		ev.stack = append(ev.stack, key)
	}
	v := ev.eval(&n.Operands[2])
	ev.stack = append(ev.stack, v)
	return yes
}

func (ev *evaluator) splat(n *node) plan.Value {
	source := toList(ev.eval(&n.Operands[0]))
	if !source.IsKnown() {
		return source
	}
	slot, results := len(ev.locals), items(source)
	for i, element := range results {
		ev.locals = append(ev.locals[:slot], element)
		results[i] = ev.eval(&n.Operands[1])
	}
	ev.locals = ev.locals[:slot]
	return partialIf(source.IsPartial(), plan.ListOf(results...))
}
