package textplan

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// flatNode is a value that is put together from flattened attributes.
type flatNode struct {
	key      string
	position int
	// leaf is the value of a scalar, and count the size of a collection. Either may be missing.
	leaf, count *pair
	isList      bool
	// isMap is true if a key below is all the rest of the attribute's name, dots and digits too.
	isMap    bool
	children []*flatNode
	byKey    map[string]*flatNode
}

func (n *flatNode) child(key string) *flatNode {
	if n.byKey == nil {
		n.byKey = map[string]*flatNode{}
	}
	if n.byKey[key] == nil {
		n.byKey[key] = &flatNode{key: key, position: len(n.children)}
		n.children = append(n.children, n.byKey[key])
	}
	return n.byKey[key]
}

// insert adds an attribute below an object, and returns its path. Names and indexes alternate.
func (n *flatNode) insert(a flatAttribute) (path plan.Path) {
	for rest := a.key; ; {
		name, below, nested := strings.Cut(rest, ".")
		n, path = n.child(name), append(path, plan.Attr(name))
		index, inside, deeper := strings.Cut(below, ".")
		switch {
		case !nested:
		case below == "#" || below == "%":
			n.count, n.isMap = &a.pair, below == "%"
			return path
		case n.isMap || !isDigits(strings.TrimPrefix(index, "~")) || len(path) > plan.MaxDepth-4:
			n.isMap = true
			n, path = n.child(below), append(path, plan.Attr(below))
		default:
			n.isList = true
			n = n.child(index)
			path = append(path, plan.Elem(n.position))
			if rest = inside; deeper {
				continue
			}
		}
		n.leaf = &a.pair
		return path
	}
}

// values returns both sides. within is the sign of what n is a part of.
func (n *flatNode) values(within sign) pair {
	switch {
	case n.leaf != nil && len(n.children) > 0:
		return both(plan.NotShownValue())
	case n.leaf != nil:
		return *n.leaf
	case n.isMap:
		return n.counted(n.mapValues(within), within)
	case n.isList || n.count != nil:
		return n.counted(n.listValues(within), within)
	}
	return n.object(within)
}

func (n *flatNode) object(within sign) pair {
	members := make([]member, len(n.children))
	for i, child := range n.children {
		members[i] = member{name: child.key, pair: child.values(within)}
	}
	return objectValues(members, within == kept, scope{})
}

// mapValues takes an empty string for a missing key, which is how these versions print one.
func (n *flatNode) mapValues(within sign) pair {
	members := make([]member, len(n.children))
	for i, child := range n.children {
		m := member{name: child.key, pair: child.values(within)}
		switch {
		case within != kept:
		case m.before.IsEmpty() && !m.after.IsEmpty():
			m.sign = added
		case m.after.IsEmpty() && !m.before.IsEmpty():
			m.sign = removed
		}
		members[i] = m
	}
	return objectValues(members, false, scope{})
}

// firstHash parts a list's indexes from the hashes that stand for them in a set.
const firstHash = 10_000

func (n *flatNode) index() int {
	if index, err := strconv.Atoi(n.key); err == nil && index < firstHash {
		return index
	}
	return firstHash
}

func (n *flatNode) listValues(within sign) pair {
	// Indexes are printed in the order of the alphabet.
	slices.SortStableFunc(n.children, func(a, b *flatNode) int { return cmp.Compare(a.index(), b.index()) })
	var before, after []plan.Value
	for _, element := range n.children {
		sign := within
		if sign == kept {
			sign = n.signOf(element)
		}
		values := element.values(sign)
		if sign != added {
			before = append(before, values.before)
		}
		if sign != removed {
			after = append(after, values.after)
		}
	}
	return pair{plan.ListOf(before...), plan.ListOf(after...)}
}

// signOf tells whether an element comes or goes. The side that lacks it is printed as zero values.
func (n *flatNode) signOf(element *flatNode) sign {
	if index := element.index(); index < firstHash {
		switch before, after, ok := n.sizes(); {
		case ok && index >= before:
			return added
		case ok && index >= after:
			return removed
		}
		return kept
	}
	switch {
	case !element.changes():
		return kept
	case element.lacks(func(p pair) plan.Value { return p.before }, plan.Value.IsEmpty):
		return added
	case element.lacks(func(p pair) plan.Value { return p.after }, isZeroText):
		return removed
	}
	return kept
}

func (n *flatNode) changes() bool {
	differs := func(p *pair) bool { return p != nil && !plan.Equal(p.before, p.after) }
	return differs(n.leaf) || differs(n.count) || slices.ContainsFunc(n.children, (*flatNode).changes)
}

// lacks reports whether one side has only blank leaves and empty collections.
func (n *flatNode) lacks(side func(pair) plan.Value, isBlank func(plan.Value) bool) bool {
	if n.leaf != nil && !isBlank(side(*n.leaf)) || n.count != nil && !isZeroText(side(*n.count)) {
		return false
	}
	return !slices.ContainsFunc(n.children, func(child *flatNode) bool { return !child.lacks(side, isBlank) })
}

func isZeroText(v plan.Value) bool { return v.IsEmpty() || v.Text() == "0" || v.Text() == "false" }

func (n *flatNode) sizes() (before, after int, ok bool) {
	if n.count == nil {
		return 0, 0, false
	}
	before, hasBefore := size(n.count.before)
	after, hasAfter := size(n.count.after)
	return before, after, hasBefore && hasAfter
}

func size(count plan.Value) (int, bool) {
	n, err := strconv.Atoi(count.Text())
	return n, err == nil || count.IsEmpty()
}

// counted checks the members that are shown against the collection's size.
func (n *flatNode) counted(values pair, within sign) pair {
	before, after, sized := n.sizes()
	hiddenBefore, hiddenAfter := before-shown(values.before), after-shown(values.after)
	switch {
	case n.count != nil && n.count.after.Kind() == plan.Unknown:
		if hiddenBefore != 0 {
			values.before = plan.NotShownValue()
		}
		values.after = plan.UnknownValue()
	case within != kept || sized && hiddenBefore <= 0 && hiddenAfter <= 0:
	case !sized || hiddenBefore == hiddenAfter:
		return values.asPartial()
	case hiddenAfter == 0:
		values.before = plan.NotShownValue()
	default:
		return both(plan.NotShownValue())
	}
	return values
}

func shown(collection plan.Value) (n int) {
	for _, member := range collection.Elements() {
		if member.Kind() != plan.Null {
			n++
		}
	}
	return n
}
