package textplan

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// member is an attribute of an object, with both its values.
type member struct {
	name string
	sign sign
	pair
}

func (t *term) object(s scope) pair {
	members := make([]member, 0, len(t.entries))
	partial := t.hidden || t.hiddenBlocks
	var blocks map[string][]entry
	for i := range t.entries {
		e := &t.entries[i]
		if e.block {
			if blocks == nil {
				blocks = map[string][]entry{}
			}
			blocks[e.name] = append(blocks[e.name], *e)
			continue
		}
		if values := e.values(s); e.isHidden(values, s) {
			partial = true
		} else {
			members = append(members, member{e.name, e.sign, values})
		}
	}
	for name, entries := range blocks {
		members = append(members, member{name, kept, blockValues(entries, t.hiddenBlocks, s)})
	}
	return objectValues(members, partial && !s.whole, s)
}

func objectValues(members []member, partial bool, s scope) pair {
	// A document tells a null from a missing key, but in a partial object missing means unchanged.
	fillNulls := !s.whole && (s.documents == 0 || partial)
	var before, after side
	for _, m := range members {
		if m.sign != kept && plan.IsMasked(m.name) {
			// Two keys may hide under one mask.
			m.pair = both(plan.NotShownValue())
		}
		if m.sign != kept && fillNulls && s.documents > 0 && plan.Equal(m.before, m.after) {
			m.pair = both(plan.AlikeValue())
		}
		before.add(m.name, m.before, m.sign != added, fillNulls)
		after.add(m.name, m.after, m.sign != removed, fillNulls)
	}
	objects := pair{before.object(), after.object()}
	if partial {
		return objects.asPartial()
	}
	return objects
}

// side collects an object's attributes before, or after, a change.
type side struct{ nulls, fields []plan.Field }

func (s *side) add(name string, v plan.Value, present, fillNulls bool) {
	switch {
	case present:
		s.fields = append(s.fields, plan.Field{Name: name, Value: v})
	case fillNulls:
		s.nulls = append(s.nulls, plan.Field{Name: name})
	}
}

// object puts the nulls first, so that a key that is removed and added again keeps its values.
func (s *side) object() plan.Value {
	if s.nulls == nil {
		return plan.ObjectOf(s.fields...)
	}
	return plan.ObjectOf(append(s.nulls, s.fields...)...)
}

// blockValues gathers the blocks of one type.
func blockValues(blocks []entry, hidden bool, s scope) pair {
	if slices.ContainsFunc(blocks, becomesUnknown) {
		return pair{knownBlocks(blocks, s), plan.UnknownValue()}
	}
	var values pair
	if blocks[0].label != "" {
		values = labelledBlocks(blocks, hidden).object(s)
	} else {
		values = listValues(blocks, hidden, s)
	}
	if !s.whole && slices.ContainsFunc(blocks, func(e entry) bool { return e.sign != kept }) {
		return values.alike(blocks[0].value)
	}
	return values
}

// becomesUnknown reports whether the entry stands for blocks whose very number is unknown.
func becomesUnknown(e entry) bool {
	return e.value.literal.Kind() == plan.Unknown || e.next != nil && e.next.literal.Kind() == plan.Unknown
}

// knownBlocks returns the blocks that give way to unknown ones. Some versions print
// a block in their place in which every attribute is unknown, and lose the old values.
func knownBlocks(blocks []entry, s scope) plan.Value {
	var known []plan.Value
	for _, e := range blocks {
		before := e.value.values(s.oneSided()).before
		switch {
		case e.sign == added || before.Kind() == plan.Unknown:
		case becomesUnknown(e) && !before.Any(plan.Value.IsScalar):
			return plan.NotShownValue()
		default:
			known = append(known, before)
		}
	}
	return plan.ListOf(known...)
}

func labelledBlocks(blocks []entry, hidden bool) *term {
	for i := range blocks {
		blocks[i].name, blocks[i].block = blocks[i].label, false
	}
	return &term{kind: objectTerm, entries: blocks, hidden: hidden}
}
