package textplan

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// pair is a value before and after a change.
type pair struct{ before, after plan.Value }

func both(v plan.Value) pair { return pair{v, v} }

func (p pair) asPartial() pair { return pair{p.before.AsPartial(), p.after.AsPartial()} }

// differing is for a pair that Terraform calls changed. If the two sides print alike,
// the change is in what the text does not show.
func (p pair) differing() pair {
	if plan.Equal(p.before, p.after) {
		return both(plan.NotShownValue())
	}
	return p
}

// alike is differing for a term that both sides share, and of which no line is lost.
func (p pair) alike(t *term) pair {
	if t.kind != literalTerm && !t.interrupted && plan.Equal(p.before, p.after) {
		return both(plan.AlikeValue())
	}
	return p.differing()
}

// scope is what an entry's meaning depends on.
type scope struct {
	// whole is true inside a value that stands on one side only. Terraform hides nothing
	// there but null and empty attributes.
	whole bool
	// documents counts the jsonencode calls around the entry.
	documents int
}

func (s scope) oneSided() scope {
	s.whole = true
	return s
}

func (e *entry) values(s scope) pair {
	switch {
	case e.next != nil && e.sign != added && e.sign != removed:
		return pair{e.value.values(s.oneSided()).before, e.next.values(s.oneSided()).after}.differing()
	case e.sign == added && e.next != nil:
		return pair{after: e.next.values(s.oneSided()).after}
	case e.sign == added:
		return pair{after: e.value.values(s.oneSided()).after}
	case e.sign == removed:
		return pair{before: e.value.values(s.oneSided()).before}
	case e.sign == changed && !s.whole:
		return e.value.values(s).alike(e.value)
	}
	return e.value.values(s)
}

// isHidden reports whether the entry is unchanged and has no value to show.
// Left in, it would look like a change, since what is not shown equals nothing.
func (e *entry) isHidden(values pair, s scope) bool {
	return e.sign == kept && !s.whole && values.before.Kind() == plan.NotShown && e.next == nil
}

func (t *term) values(s scope) pair {
	switch t.kind {
	case objectTerm:
		return t.object(s)
	case listTerm:
		return listValues(t.entries, t.hidden, s)
	case documentTerm:
		return t.document(s)
	case heredocTerm:
		return t.text
	default:
		return both(t.literal)
	}
}

func listValues(entries []entry, hidden bool, s scope) pair {
	var before, after []plan.Value
	for i := range entries {
		e := &entries[i]
		values := e.values(s)
		if e.isHidden(values, s) {
			hidden = true
			continue
		}
		if e.sign != added {
			before = append(before, values.before)
		}
		if e.sign != removed {
			after = append(after, values.after)
		}
	}
	lists := pair{plan.ListOf(before...), plan.ListOf(after...)}
	if s.documents == 0 && isSet(entries) {
		lists = pair{lists.before.AsPrintedSet(), lists.after.AsPrintedSet()}
	}
	if hidden && !s.whole {
		return lists.asPartial()
	}
	return lists
}

// isSet is true if whole objects go and come, and no other is printed. In a list, Terraform would pair them, unless they are maps.
func isSet(entries []entry) bool {
	has := func(s sign) bool { return slices.ContainsFunc(entries, func(e entry) bool { return e.sign == s }) }
	return has(removed) && has(added) && !slices.ContainsFunc(entries, func(e entry) bool {
		isObject := e.value.kind == objectTerm && !slices.ContainsFunc(e.value.entries, func(field entry) bool { return field.quoted })
		return e.sign == changed || e.sign == kept || !e.block && !isObject
	})
}
