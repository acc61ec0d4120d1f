package diff

import (
	"iter"
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Outermost yields the nodes that pass a test and stand below no other that does. It enters no document.
func (n *Node) Outermost(test func(*Node) bool) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		var visit func(n *Node) bool
		visit = func(n *Node) bool {
			switch {
			case n == nil || n.Excuse != nil:
				return true
			case test(n):
				return yield(n)
			}
			return n.Format != "" || !slices.ContainsFunc(n.Children, func(child *Node) bool { return !visit(child) })
		}
		visit(n)
	}
}

// Field returns the last name in the path of n, which must not be the root.
func (n *Node) Field() string {
	names := n.Path().Names()
	return names[len(names)-1]
}

// Argument returns the list if n is one of its elements or their order, and otherwise n.
func (n *Node) Argument() *Node {
	if n.Step.IsElem() || n.Op == Reordered {
		return n.Parent
	}
	return n
}

// HoldsBlocks is true of a list or set of objects. Terraform prints those of plain values well.
func (n *Node) HoldsBlocks() bool {
	return n.Pairing != nil && n.Format == "" && n.Before.Len() > 0 && n.Before.At(0).Kind() == plan.Object
}

// IsStale reports whether n is, or lies in, a computed value that has stayed behind its element.
func (n *Node) IsStale() bool {
	for ; n != nil; n = n.Parent {
		if n.Stale {
			return true
		}
	}
	return false
}

// IsPending reports whether an edit puts a value that is known only after apply in the place of another.
func (n *Node) IsPending() bool {
	return n.After.HasUnknown() || n.Op == Removed && n.mayReturn
}

// IsExcused reports whether n itself is proven to be noise.
func (n *Node) IsExcused() bool { return n.Excuse != nil && !n.Excuse.Weak }

// Excuses returns the nodes at or below n that are proven to be noise.
func (n *Node) Excuses() []*Node {
	var found []*Node
	for node := range n.All() {
		if node.IsExcused() {
			found = append(found, node)
		}
	}
	return found
}

// Values returns both sides of each node.
func Values(nodes []*Node) []plan.Value {
	values := make([]plan.Value, 0, 2*len(nodes))
	for _, n := range nodes {
		values = append(values, n.Before, n.After)
	}
	return values
}

// Paths returns the paths of nodes, and only one for neighbours that differ in nothing but position.
func Paths(nodes []*Node) []plan.Path {
	var paths []plan.Path
	for _, n := range nodes {
		if path := n.Path(); len(paths) == 0 || !slices.Equal(path.Names(), paths[len(paths)-1].Names()) {
			paths = append(paths, path)
		}
	}
	return paths
}

// Leaves counts the values in v that a plan would print.
func Leaves(v plan.Value) int {
	n := 0
	v.Any(func(part plan.Value) bool {
		if part.Len() == 0 && !part.IsEmpty() {
			n++
		}
		return false
	})
	return n
}
