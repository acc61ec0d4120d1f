// Package diff finds what truly differs between two versions of a resource.
//
// It pairs elements by identity rather than by position, looks inside documents, and keeps what only
// seems to differ beside what does, with the reason.
package diff

import (
	"iter"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/document"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// Op is how a value differs.
type Op uint8

// The ways to differ. All but Nested are leaves.
const (
	Nested    Op = iota // see the children
	Changed             // another value stands in its place
	Added               // an element of a list
	Removed             // an element of a list
	Reordered           // stands for the order of its parent's elements, and has no step of its own
	Unsure              // an element that has moved hides values which may differ
)

// Node is a value that differs, or seems to. The root is the resource itself.
type Node struct {
	Op Op
	// Stale marks a computed value that the plan has left at its position while its element moved.
	Stale bool
	// Undecided marks an edit that a fact might excuse, if the plan showed what the fact reads.
	Undecided bool
	// Encoded is true if the document of Format is in base64.
	Encoded bool
	// mayReturn marks a removed element of a list that has values which are known only after apply.
	mayReturn bool
	// Excuse is nil unless the difference, with all below it, is noise.
	Excuse   *Excuse
	Children []*Node
	Parent   *Node
	// Pairing is set on a list.
	Pairing *Pairing

	Attribute     *knowledge.Attribute
	Before, After plan.Value
	path          plan.Path
	// Step leads here from the parent. An element has its new position, or its old one if it is removed.
	Step plan.Step
	// Format is set on a string whose children are those of the document in it.
	Format document.Format
}

// Excuse says why a difference changes nothing.
type Excuse struct {
	Why report.Text
	// Entry is the fact or the rule that says so, if it takes one.
	Entry *knowledge.Entry
	// Weak marks a side effect of some other difference. Alone, it does not prove a change harmless.
	Weak bool
}

// Path returns the path from the resource to n, once the comparison is over. The caller must not change it.
func (n *Node) Path() plan.Path {
	if n.path == nil && n.Parent != nil {
		if n.path = n.Parent.Path(); n.Op != Reordered {
			n.path = append(append(make(plan.Path, 0, len(n.path)+1), n.path...), n.Step)
		}
	}
	return n.path
}

// Name spells the path without the position of any block that occurs once.
func (n *Node) Name() string { return n.spell(func(*Node) bool { return false }) }

// FullName is Name with the label of each element that may have siblings, although the plan shows none.
// Findings' ids rest on Name, which therefore cannot change.
func (n *Node) FullName() string { return n.spell((*Node).isOneOfSeveral) }

func (n *Node) isOneOfSeveral() bool {
	list, root := n.Parent, n
	if node := list.Attribute.Schema; n.Step.Label == "" || node != nil {
		return n.Step.Label != "" && node.IsList() && !node.IsSingle()
	}
	for root.Parent != nil {
		root = root.Parent
	}
	// A block that holds the object's own name, as Kubernetes' metadata does, occurs once.
	return list.After.IsPartial() && !strings.HasSuffix(root.Before.Get("id").Text(), n.Step.Label)
}

func (n *Node) spell(keepsLabel func(*Node) bool) string {
	path := make(plan.Path, 0, 8) // from its end
	for ; n.Parent != nil; n = n.Parent {
		single := n.Step.IsElem() && n.Parent.Before.Len() <= 1 && n.Parent.After.Len() <= 1 && !keepsLabel(n)
		scalar := n.Step.IsElem() && n.Before.Kind() != plan.Object && n.After.Kind() != plan.Object
		if steps, isXML := n.xmlSteps(); isXML {
			slices.Reverse(steps)
			path = append(path, steps...)
		} else if n.Op != Reordered && !single && !scalar {
			path = append(path, n.Step)
		}
	}
	slices.Reverse(path)
	return path.String()
}

// All yields n and what is below it, except below an excuse.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.visit(yield) }
}

func (n *Node) visit(yield func(*Node) bool) bool {
	if n == nil {
		return true
	}
	if !yield(n) {
		return false
	}
	if n.Excuse == nil {
		for _, child := range n.Children {
			if !child.visit(yield) {
				return false
			}
		}
	}
	return true
}

// Edits returns the true differences at or below n.
func (n *Node) Edits() []*Node {
	var edits []*Node
	for node := range n.All() {
		if node.IsEdit() {
			edits = append(edits, node)
		}
	}
	return edits
}

// IsEdit reports whether n itself is a true difference.
func (n *Node) IsEdit() bool { return n.Excuse == nil && n.Op != Nested && n.Op != Unsure }

// Differs reports whether anything at or below n is known to differ.
func (n *Node) Differs() bool { return n.has((*Node).IsEdit) }

// IsUnsure reports whether the plan hides values at or below n that may differ.
func (n *Node) IsUnsure() bool { return n.has(func(n *Node) bool { return n.Op == Unsure }) }

// IsNoise reports whether all that differs at or below n is proven to change nothing.
func (n *Node) IsNoise() bool {
	return !n.has(func(n *Node) bool { return n.Excuse == nil && n.Op != Nested }) &&
		n.has((*Node).IsExcused)
}

func (n *Node) has(test func(*Node) bool) bool {
	return !n.visit(func(n *Node) bool { return !test(n) })
}

// Child returns the node of an attribute, or nil if that does not differ.
func (n *Node) Child(name string) *Node {
	if n != nil {
		for _, child := range n.Children {
			if child.Step.Name == name {
				return child
			}
		}
	}
	return nil
}

// At returns the nodes at a path, in whichever elements, or the leaves through which it passes.
func (n *Node) At(path plan.Path) []*Node { return n.at(path.Names(), nil) }

func (n *Node) at(names []string, found []*Node) []*Node {
	switch {
	case n == nil || n.Op == Reordered:
		return found
	case len(names) == 0 || n.Op != Nested || n.Excuse != nil:
		return append(found, n)
	case n.Pairing == nil:
		return n.Child(names[0]).at(names[1:], found)
	}
	for _, element := range n.Children {
		found = element.at(names, found)
	}
	return found
}

func (n *Node) adopt(step plan.Step, child *Node) {
	if child != nil {
		child.Step, child.Parent = step, n
		n.Children = append(n.Children, child)
	}
}
