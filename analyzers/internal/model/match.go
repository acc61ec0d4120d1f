package model

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Match is a place in a change that an attribute pattern leads to.
type Match struct {
	Path plan.Path
	// Sides holds the value there, and element the block around it.
	Sides
	element Sides
	// Node is the difference at the place or, unless Exact, the leaf that holds it. It is nil in a create or a delete.
	Node  *diff.Node
	Exact bool
}

// Sides is a value now and as planned.
type Sides struct{ Before, After plan.Value }

func (s Sides) get(name string) Sides { return Sides{s.Before.Get(name), s.After.Get(name)} }

// Matches returns where the patterns match a true change in r. Without patterns, that is r itself.
func (r *Resource) Matches(patterns []knowledge.Pattern) []Match {
	return r.appendMatches(nil, patterns)
}

func (r *Resource) appendMatches(matches []Match, patterns []knowledge.Pattern) []Match {
	whole := Sides{r.Before, r.After}
	if len(patterns) == 0 {
		return append(matches, Match{Sides: whole, element: whole, Node: r.Diff, Exact: true})
	}
	for _, pattern := range patterns {
		if r.IsEdited() {
			matches = r.model.inDiff(matches, r.Diff, pattern.Start(), whole)
		} else {
			matches = r.model.inValues(matches, Match{Path: r.model.pathFrom(nil), Sides: whole}, pattern.Start(), r.Root)
		}
	}
	return matches
}

func (m *Model) inDiff(found []Match, n *diff.Node, c knowledge.Cursor, element Sides) []Match {
	if n == nil || n.Excuse != nil || n.Op == diff.Unsure {
		return found
	}
	here := Sides{n.Before, n.After}
	switch {
	case c.Matches():
		if n.Differs() {
			found = append(found, Match{Path: n.Path(), Sides: here, element: element, Node: n, Exact: true})
		}
	case n.Op == diff.Reordered:
	case n.Op != diff.Nested:
		if n.Before.Len()+n.After.Len() > 0 || n.Attribute.Document != nil { // else nothing is inside
			found = m.inValues(found, Match{Path: m.pathFrom(n.Path()), Sides: here, Node: n}, c, n.Attribute)
		}
	case n.Pairing != nil:
		for _, child := range n.Children {
			found = m.inDiff(found, child, c, element)
		}
	default:
		for _, child := range n.Children {
			if next := c.Next(child.Step.Name); next.Alive() {
				found = m.inDiff(found, child, next, blockAround(n, here, element))
			}
		}
	}
	return found
}

// blockAround passes over maps, whose entries belong to the block that has the map.
func blockAround(n *diff.Node, here, outer Sides) Sides {
	if n.Attribute.Schema.IsMap() {
		return outer
	}
	return here
}

// pathFrom returns a copy of a path with room for more steps. It is valid until the next call.
func (m *Model) pathFrom(start plan.Path) plan.Path {
	const room = 8
	m.path = slices.Grow(append(m.path[:0], start...), room)
	return m.path
}

// inValues goes on where there is no diff to follow: into a value that is added, removed or replaced whole.
// It writes past the end of the path.
func (m *Model) inValues(found []Match, s Match, c knowledge.Cursor, a *knowledge.Attribute) []Match {
	if c.Matches() {
		if !s.Before.IsEmpty() || !s.After.IsEmpty() || s.Node == nil {
			s.Path = slices.Concat(s.Path)
			found = append(found, s)
		}
		return found
	}
	values := Sides{m.opened(s.Before, a), m.opened(s.After, a)}
	if s.Before.Kind() == plan.String || s.After.Kind() == plan.String {
		a = a.Inside()
	}
	if values.Before.Kind() == plan.List || values.After.Kind() == plan.List {
		for i := range max(values.Before.Len(), values.After.Len()) {
			inner := Match{Path: append(s.Path, plan.Elem(i)), Sides: Sides{shownAt(values.Before, i), shownAt(values.After, i)}, Node: s.Node}
			found = m.inValues(found, inner, c, a)
		}
		return found
	}
	names := c.Among(values.After.Names())
	if earlier := c.Among(values.Before.Names()); len(earlier) > 0 && !slices.Equal(earlier, names) {
		names = slices.Concat(earlier, names)
		slices.Sort(names)
		names = slices.Compact(names)
	}
	for _, name := range names {
		next := c.Next(name)
		if !next.Alive() {
			continue
		}
		if member := values.get(name); s.Node == nil || !plan.Equal(member.Before, member.After) {
			found = m.inValues(found, Match{Path: append(s.Path, plan.Attr(name)), Sides: member, element: values, Node: s.Node}, next, a.Child(name))
		}
	}
	return found
}

func shownAt(list plan.Value, i int) plan.Value {
	if list.Kind() == plan.List && i < list.Len() {
		return list.At(i)
	}
	return list.Index(i)
}

// opened returns the document in a string, and hides the inside of a secret, whose keys a site would name.
func (m *Model) opened(v plan.Value, a *knowledge.Attribute) plan.Value {
	if v.Kind() == plan.String && a.Document != nil {
		if parsed, ok := a.Document.Document.Parse(v.Text()); ok {
			v = m.Secrets.Open(v, parsed, a.Document.Document, a)
		}
	}
	if v.IsSensitive() {
		return plan.NotShownValue()
	}
	return v
}
