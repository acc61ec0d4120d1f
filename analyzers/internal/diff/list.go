package diff

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Pairing is how the elements of a list or set correspond.
type Pairing struct {
	// IsSet is true where Terraform itself gives the elements no order.
	IsSet bool
	// From holds, for each later element, the position that it had, or -1 if it is new.
	From []int
	// Removed lists the earlier positions that no later element has.
	Removed []int
	// Churned counts the pairs that the plan prints as removed and added although nothing in them changes.
	Churned int
	// Labels names the earlier and the later elements. It is empty where they have no key.
	Labels [2][]string
}

// Moved counts the elements that stand at another position.
func (p *Pairing) Moved() int {
	moved := 0
	for to, from := range p.From {
		if from >= 0 && from != to {
			moved++
		}
	}
	return moved
}

// EarlierLabel returns the key of the element that stood at a position, or "".
func (p *Pairing) EarlierLabel(i int) string { return p.label(earlier, i) }

// LaterLabel returns the key of the element that will stand at a position, or "".
func (p *Pairing) LaterLabel(i int) string { return p.label(later, i) }

func (p *Pairing) label(side, i int) string {
	if i < len(p.Labels[side]) {
		return p.Labels[side][i]
	}
	return ""
}

func (p *Pairing) isReordered() bool {
	return !slices.IsSorted(slices.DeleteFunc(slices.Clone(p.From), func(from int) bool { return from < 0 }))
}

var noOrder = &Excuse{Why: "Order means nothing in a policy."}

func (c *comparer) lists(before, after plan.Value, at place) *Node {
	if before.IsEmpty() || after.IsEmpty() {
		if excuse := c.sameByFact(before, after, at); excuse != nil {
			return &Node{Op: Changed, Excuse: excuse}
		}
	}
	p := c.pair(before, after, at)
	n := &Node{Pairing: p}
	// An element's partner may be among those that the other side hides.
	lone := func(op Op, element, otherSide plan.Value) *Node {
		node := c.lone(op, element, at)
		if hidesElements(before, after, at) && otherSide.IsPartial() {
			node.Op = Unsure
		}
		return node
	}
	hasUnknown := len(p.Removed) > 0 && after.HasUnknown()
	for _, from := range p.Removed {
		removed := lone(Removed, before.At(from), after)
		removed.mayReturn = hasUnknown
		n.adopt(plan.Step{Index: from, Label: p.EarlierLabel(from)}, removed)
	}
	for to, from := range p.From {
		step := plan.Step{Index: to, Label: p.LaterLabel(to)}
		if from < 0 {
			n.adopt(step, lone(Added, after.At(to), before))
			continue
		}
		c.path = append(c.path, step)
		n.adopt(step, c.elements(before, after, to, p, at))
		c.path = c.path[:len(c.path)-1]
	}
	if !p.IsSet && p.Moved() > 0 && n.IsUnsure() {
		findHiddenEdits(n, after)
	}
	if !p.IsSet && p.isReordered() {
		order := &Node{Op: Reordered, Before: before, After: after, Attribute: at.Attribute}
		switch {
		case at.Unordered != nil:
			order.Excuse = excuseBy(at.Unordered)
		case at.inPolicy:
			order.Excuse = noOrder
		}
		n.adopt(plan.Attr(""), order)
	}
	if n.Children == nil && p.Churned == 0 {
		return nil
	}
	return n
}

// lone is an element without a partner.
func (c *comparer) lone(op Op, element plan.Value, at place) *Node {
	n, side := &Node{Op: op, Attribute: at.Attribute, After: element}, later
	if op == Removed {
		n.Before, n.After, side = element, plan.Value{}, earlier
	}
	if len(at.Canonical) > 0 && element.Kind() != plan.Null {
		if meaning, fact := c.meaning(element, side, at); meaning.Kind() == plan.Null {
			n.Excuse = excuseBy(fact)
		}
	}
	return n
}

// elements compares the later element at a position with its partner.
func (c *comparer) elements(before, after plan.Value, to int, p *Pairing, at place) *Node {
	from := p.From[to]
	b, a := before.At(from), after.At(to)
	moved := from != to && !p.IsSet
	at.rebuilt = at.rebuilt || !at.inDocument && b.Kind() == plan.Object && (moved || p.IsSet)
	at.moved = at.moved || moved
	at.isArgument = false
	at.isKey = b.Kind() != plan.Object // "" in a list is as present as any other string

	sideEffects := c.sideEffects
	n := c.compare(b, a, at)
	if moved && n != nil && !at.inDocument {
		var predecessor plan.Value
		if to < before.Len() {
			predecessor = before.At(to)
		}
		c.markStale(n, predecessor)
	}
	if p.IsSet && !n.Differs() && (n != nil || c.sideEffects > sideEffects || before.IsPartial() || before.IsPrintedAsSet()) {
		p.Churned++
	}
	// A text plan hides what is the same at a position, which says nothing about an element that moved.
	if moved && (isPartial(b) || isPartial(a)) {
		if n == nil {
			return &Node{Op: Unsure, Before: b, After: a, Attribute: at.Attribute}
		}
		if n.Op == Nested {
			n.adopt(plan.Attr(""), &Node{Op: Unsure, Attribute: at.Attribute})
		}
	}
	return n
}

func isPartial(v plan.Value) bool { return v.Any(plan.Value.IsPartial) }

// markStale finds the computed values that an element has taken over from the one whose position it has now.
func (c *comparer) markStale(n *Node, predecessor plan.Value) {
	for _, child := range n.Children {
		if child.Op != Nested && child.Op != Changed || child.Excuse != nil {
			continue
		}
		inherited := plan.Path{child.Step}.In(predecessor)
		if child.Step.IsElem() && child.Step.Index < predecessor.Len() {
			inherited = predecessor.At(child.Step.Index)
		}
		c.path = append(c.path, child.Step)
		vacant := inherited.IsEmpty() && (child.After.IsEmpty() || child.After.Kind() == plan.Unknown)
		if !child.Step.IsElem() && (vacant || plan.Equal(child.After, inherited)) && c.isComputed(child) {
			child.Stale = true
			// Where the position holds nothing, the provider fills the value in again.
			if child.Attribute.Schema.IsReadOnly() || vacant && predecessor.IsEmpty() {
				child.Excuse = sideEffect
			}
		} else {
			c.markStale(child, inherited)
		}
		c.path = c.path[:len(c.path)-1]
	}
}

func (c *comparer) isComputed(n *Node) bool {
	if node := n.Attribute.Schema; node.IsReadOnly() || node != nil && !node.IsComputed() {
		return node.IsReadOnly()
	}
	set, known := c.sets(c.path)
	return !set && (known || n.Attribute.Schema != nil)
}
