package knowledge

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/schema"
)

// Attribute is what the schema index and the facts say about one path in a resource type.
// A list and its elements share one. Each *Fact is nil unless one says so.
type Attribute struct {
	Name string
	// Schema is nil for a provider outside the index, and inside a document.
	Schema *schema.Node

	Key, Unordered, Document *Fact
	// OmitsEmpty holds for everything inside the attribute too.
	OmitsEmpty                       *Fact
	Canonical, Defaults              []*Fact
	ZeroMatters, CaseMatters, Secret bool
	Guards                           []*Fact
	// LeadsToGuard is true if the attribute has Guards, or one inside it may.
	LeadsToGuard bool

	// LeadsToSecret is true if a fact names a secret at or inside the attribute, such as in its document.
	LeadsToSecret bool

	cursors  []factCursor
	children map[string]*Attribute
	inside   *Attribute
}

type factCursor struct {
	Cursor
	fact *Fact
}

func (c factCursor) equals(other factCursor) bool {
	return c.fact == other.fact && c.positions == other.positions && slices.Equal(c.pattern, other.pattern)
}

// usualCursors is how many are gathered without the heap.
const usualCursors = 128

func newRoot(node *schema.Node, facts []*Fact) *Attribute {
	root, cursors := &Attribute{Schema: node}, make([]factCursor, 0, usualCursors)
	for _, fact := range facts {
		for _, pattern := range fact.Attributes {
			if fact.describesValues() || fact.Guard != nil {
				cursors, root.LeadsToSecret = append(cursors, factCursor{pattern.Start(), fact}), root.LeadsToSecret || fact.Secret
			}
		}
	}
	root.cursors = slices.Concat(cursors)
	return root
}

// Child returns the attribute, map key or member of a document with the given name.
func (a *Attribute) Child(name string) *Attribute {
	if child := a.children[name]; child != nil {
		return child
	}
	child := &Attribute{Name: name, Schema: a.Schema.Child(name), OmitsEmpty: a.OmitsEmpty}
	child.Secret = child.Schema.IsSensitive()
	cursors := make([]factCursor, 0, usualCursors)
	for _, c := range a.cursors {
		if c.Cursor = c.Next(name); c.Alive() {
			cursors = append(cursors, c)
			child.LeadsToGuard, child.LeadsToSecret = child.LeadsToGuard || c.fact.Guard != nil, child.LeadsToSecret || c.fact.Secret
		}
		if c.Matches() {
			child.learn(c.fact)
		}
	}
	// Below a pattern that begins with **, nearly every attribute has its parent's.
	if child.cursors = a.cursors; !slices.EqualFunc(cursors, a.cursors, factCursor.equals) {
		child.cursors = slices.Concat(cursors)
	}
	if a.children == nil {
		a.children = map[string]*Attribute{}
	}
	a.children[name] = child
	return child
}

// Inside returns the attribute of the document that a's string holds, whose own strings are no such documents again.
func (a *Attribute) Inside() *Attribute {
	if a.Document == nil {
		return a
	}
	if a.inside == nil {
		inside := *a
		inside.Document = nil
		a.inside = &inside
	}
	return a.inside
}

func (a *Attribute) learn(fact *Fact) {
	if fact.Key != nil {
		a.Key = fact
	}
	if fact.Unordered {
		a.Unordered = fact
	}
	if fact.Document != "" {
		a.Document = fact
	}
	if fact.OmitsEmpty {
		a.OmitsEmpty = fact
	}
	if fact.Canonical != nil {
		a.Canonical = append(a.Canonical, fact)
	}
	if fact.Default != nil {
		a.Defaults = append(a.Defaults, fact)
	}
	if fact.Guard != nil && !slices.Contains(a.Guards, fact) {
		a.Guards = append(a.Guards, fact)
	}
	a.ZeroMatters = a.ZeroMatters || fact.ZeroMatters
	a.CaseMatters = a.CaseMatters || fact.CaseMatters
	a.Secret = a.Secret || fact.Secret
}
