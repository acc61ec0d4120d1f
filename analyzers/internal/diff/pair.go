package diff

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// pairer matches the elements of two lists, by the surest evidence first.
// A wrong pair costs clarity but never truth, since each pair is compared afterwards.
type pairer struct {
	*comparer
	at    place
	sides [2]plan.Value
	from  []int
	taken []bool
	open  int // the number of pairs that could still be made
}

func (c *comparer) pair(before, after plan.Value, at place) *Pairing {
	m := &pairer{
		comparer: c, at: at, sides: [2]plan.Value{before, after},
		from: slices.Repeat([]int{-1}, after.Len()), taken: make([]bool, before.Len()), open: min(before.Len(), after.Len()),
	}
	p := &Pairing{IsSet: c.isSet(before, after, at), From: m.from}
	key := c.keyOf(m.sides, at)
	p.Labels = key.labels

	byPosition := !p.IsSet && !hidesElements(before, after, at)
	if before.Len() == 1 && after.Len() == 1 && key.strength < stated && (byPosition || p.IsSet && key.strength < named) {
		m.join(0, 0)
	}
	m.byEqualEnds()
	if !key.tellsAllApart() {
		m.byHash(func(side, i int) (uint64, bool) { return c.fingerprint(m.sides[side].At(i), side, at, false), true })
	}
	if key.strength >= named {
		if !key.tellsAllApart() { // of several with one key, the most alike belong together
			m.byLikeness(func(from, to int) bool {
				return key.hashes[later][to] != 0 && key.hashes[earlier][from] == key.hashes[later][to]
			})
		}
		m.byHash(func(side, i int) (uint64, bool) { return key.hashes[side][i], key.hashes[side][i] != 0 })
	} else {
		m.byHash(func(side, i int) (uint64, bool) {
			sum := c.fingerprint(m.sides[side].At(i), side, at, true)
			return sum, sum != 0
		})
		m.byLikeness(func(_, _ int) bool { return true })
	}
	if byPosition {
		m.byPosition(key)
	}
	c.labelElements(p, m.sides)
	for from, taken := range m.taken {
		if !taken {
			p.Removed = append(p.Removed, from)
		}
	}
	return p
}

// hidesElements is true of a list inside an element that has moved, if a printed plan leaves some of the list out.
// It leaves out what is the same at a position, so what it shows of the two sides need not belong together.
func hidesElements(before, after plan.Value, at place) bool {
	return at.moved && (before.IsPartial() || after.IsPartial()) && !at.Schema.IsSingle()
}

// isSet settles what the provider's versions disagree on, or no schema tells. An update leaves a list's read-only values
// and stored zeros at their positions, but plans a set's elements afresh.
func (c *comparer) isSet(before, after plan.Value, at place) bool {
	if at.Schema == nil && !at.inDocument && before.IsPrintedAsSet() {
		return true
	}
	if at.inDocument || at.Schema.IsSet() || !at.Schema.MayBeSet() && (at.Schema != nil || !keepsNames(before, after)) || c.Anew {
		return !at.inDocument && at.Schema.IsSet() && !isEditedInPlace(before, after)
	}
	// An attribute that only some versions compute proves less, so it counts only where no change of order is at stake.
	keepsOrder := at.Schema.MayBeSet() && keepsNames(before, after)
	for i := range min(before.Len(), after.Len()) {
		for name, v := range after.At(i).Fields() {
			old := before.At(i).Get(name)
			isReplanned := old.IsEmpty() && v.IsEmpty() && old.Kind() != v.Kind() && (old.Kind() == plan.String || v.Kind() == plan.String) &&
				(keepsOrder || !at.Schema.Child(name).IsComputed())
			if isReplanned && sameName(before.At(i), after.At(i)) ||
				old.Text() != "" && v.Kind() != plan.NotShown && at.Schema.Child(name).IsReadOnly() && !plan.Equal(old, v) {
				return true
			}
		}
	}
	return false
}

// isEditedInPlace is true where a printed plan shows a part of several elements. It prints a set's whole, so the
// provider is a version outside the index, in which this is a list.
func isEditedInPlace(before, after plan.Value) bool {
	return before.Len() > 1 && after.Len() > 1 && before.At(0).IsPartial() && after.At(0).IsPartial()
}

// keepsNames reports whether each position has the name that it had, so that taking the list for a set hides no change of order.
func keepsNames(before, after plan.Value) bool {
	for i, element := range after.Elements() {
		if before.Len() != after.Len() || element.Get("name").Text() == "" || !sameName(before.At(i), element) {
			return false
		}
	}
	return true
}

func sameName(a, b plan.Value) bool { return plan.Equal(a.Get("name"), b.Get("name")) }

func (m *pairer) join(from, to int) {
	m.from[to], m.taken[from] = from, true
	m.open--
}

// byEqualEnds keeps repeated elements, such as blank lines, from being paired across each other.
func (m *pairer) byEqualEnds() {
	before, after := m.sides[earlier], m.sides[later]
	same := func(from, to int) bool { return plan.Equal(before.At(from), after.At(to)) }
	for i := 0; m.open > 0 && same(i, i); i++ {
		m.join(i, i)
	}
	for from, to := before.Len()-1, after.Len()-1; m.open > 0 && same(from, to); from, to = from-1, to-1 {
		m.join(from, to)
	}
}

func (m *pairer) byHash(hash func(side, i int) (uint64, bool)) {
	if m.open == 0 {
		return
	}
	waiting := map[uint64][]int{}
	for from, taken := range m.taken {
		if !taken {
			if sum, ok := hash(earlier, from); ok {
				waiting[sum] = append(waiting[sum], from)
			}
		}
	}
	for to, from := range m.from {
		if from >= 0 {
			continue
		}
		if sum, ok := hash(later, to); ok && len(waiting[sum]) > 0 {
			m.join(waiting[sum][0], to)
			waiting[sum] = waiting[sum][1:]
		}
	}
}

// byPosition pairs what is left where it stands, unless keys say that the two are different elements.
func (m *pairer) byPosition(key key) {
	for i := range min(len(m.from), len(m.taken)) {
		if m.from[i] >= 0 || m.taken[i] {
			continue
		}
		keyed := key.strength >= named && key.hashes[earlier][i] != 0 && key.hashes[later][i] != 0
		isScalar := m.sides[earlier].At(i).IsScalar()
		unordered := m.at.Unordered != nil || m.at.inPolicy
		if keyed && (key.strength == stated || m.likeness(i, i, false) < alike) || isScalar && unordered {
			continue
		}
		m.join(i, i)
	}
}
