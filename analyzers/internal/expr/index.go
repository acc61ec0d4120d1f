package expr

import (
	"math"
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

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
	filter *filter
	list   plan.Identity
}

// index holds positions in a list. Those in rest have no string to go by.
type index struct {
	byText        map[string][]int
	rest, lengths []int
}

// selection is some positions, in sorted parts that may overlap.
type selection struct {
	parts [][]int
	count int
}

// anywhere is the selection of a filter that cannot tell.
var anywhere = selection{count: math.MaxInt32}

func (s selection) and(more selection) selection {
	return selection{append(s.parts, more.parts...), min(s.count+more.count, anywhere.count)}
}

func (s selection) with(positions []int) selection {
	if positions == nil {
		return s
	}
	return s.and(selection{[][]int{positions}, len(positions)})
}

func (ev *evaluator) newIndex(f *filter, list plan.Value) *index {
	x := &index{byText: map[string][]int{}}
	for i, element := range list.Elements() {
		each := evaluator{scope: elementScope{element}, locals: slices.Repeat([]plan.Value{element}, len(ev.locals))}
		v := each.eval(f.element)
		texts, isText := textsOf(v, f.test == hasInCommon)
		switch isAfforded := ev.budget.Spend(each.steps); {
		case isAfforded && f.test == elementHolds && truthOf(v) == no:
		case !isAfforded || f.test == elementHolds || !isText:
			x.rest = append(x.rest, i)
		default:
			for _, text := range distinct.Of(texts) {
				x.byText[text], x.lengths = append(x.byText[text], i), append(x.lengths, len(text))
			}
		}
	}
	x.lengths = distinct.Of(x.lengths)
	return x
}

// textsOf returns a string or, where one may stand, the strings of a whole list. It is false of anything else.
func textsOf(v plan.Value, mayBeList bool) (texts []string, ok bool) {
	if !mayBeList || v.Kind() != plan.List {
		return []string{v.Text()}, v.Kind() == plan.String
	}
	for _, element := range v.Elements() {
		if visible(element).Kind() != plan.String {
			return nil, false
		}
		texts = append(texts, element.Text())
	}
	return texts, !v.IsPartial()
}

// find returns the positions at which a filter may hold.
func (x *index) find(ev *evaluator, f *filter) selection {
	found := selection{}.with(x.rest)
	if f.test == elementHolds {
		return found
	}
	texts, ok := textsOf(ev.eval(f.common), f.test == isAmong || f.test == hasInCommon)
	if !ok {
		return anywhere
	}
	for _, text := range texts {
		if f.test != isPrefix {
			found = found.with(x.byText[text])
			continue
		}
		for _, length := range x.lengths {
			if length <= len(text) {
				found = found.with(x.byText[text[:length]])
			}
		}
	}
	return found
}

// elementScope gives its one value for any name.
type elementScope struct{ element plan.Value }

func (s elementScope) Variable(string) plan.Value { return s.element }
func (elementScope) Call(_, _ string) plan.Value  { return unknown }
