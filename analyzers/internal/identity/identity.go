// Package identity tells whether two planned resources are one object in the cloud.
package identity

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/secret"
	"github.com/replan-bot/replan/analyzers/internal/words"
)

// Move is one object that the plan has under two addresses: as it was at From, and as it will be at To.
type Move struct{ From, To *model.Resource }

// Identity is the attributes that tell the objects of one type apart.
type Identity struct {
	Fields []knowledge.Pattern
	// IsName is true if the first field is the object's name, and the rest are its scope.
	IsName bool
}

// Of returns the identity that a fact or the attribute "name" gives objects of the type of r, if their values show it.
func Of(r *model.Resource) (Identity, bool) {
	for _, fact := range r.Facts {
		if fact.Unique && Name(fact.Attributes[0], r.Current()) != "" {
			return Identity{Fields: fact.Attributes, IsName: true}, true
		}
	}
	name := knowledge.Pattern{"name"}
	return Identity{Fields: []knowledge.Pattern{name}, IsName: true}, Name(name, r.Current()) != ""
}

// Key is the same for the states of one object, and "" where they do not show which it is.
// It leaves out a name's scope, which is often unknown in a new object.
func (id Identity) Key(v plan.Value) string {
	if id.IsName {
		return Name(id.Fields[0], v)
	}
	var b strings.Builder
	for _, field := range id.Fields {
		for _, value := range field.Values(v) {
			if !value.IsKnown() {
				return ""
			}
			b.WriteString(value.Text() + "\x01")
		}
		b.WriteByte(0)
	}
	return b.String()
}

// labelFields leaves out a name's scope.
func (id Identity) labelFields() []knowledge.Pattern {
	if id.IsName {
		return id.Fields[:1]
	}
	return id.Fields
}

// Describe says what a label is made of.
func (id Identity) Describe() string {
	var names []string
	for _, field := range id.labelFields() {
		names = append(names, field.String())
	}
	return words.Codes(names) + words.Pick(len(names), "", ", joined by spaces")
}

// Label names an object for a reader.
func (id Identity) Label(secrets *secret.Keeper, v plan.Value) string {
	var parts []string
	for _, field := range id.labelFields() {
		for _, value := range field.Values(v) {
			if !value.IsEmpty() {
				parts = append(parts, secrets.Bare(value))
			}
		}
	}
	return strings.Join(parts, " ")
}

// Pair returns the moves between the objects whose key occurs once on each side.
func Pair(id Identity, leaving, arriving []*model.Resource) []Move {
	from, to := map[string][]*model.Resource{}, map[string]int{}
	for _, r := range leaving {
		from[id.Key(r.Before)] = append(from[id.Key(r.Before)], r)
	}
	for _, r := range arriving {
		to[id.Key(r.After)]++
	}
	var moves []Move
	for _, r := range arriving {
		if key := id.Key(r.After); key != "" && len(from[key]) == 1 && to[key] == 1 && from[key][0] != r {
			moves = append(moves, Move{from[key][0], r})
		}
	}
	return moves
}

// Disagreements returns the values that are known to differ between the two ends of a move.
func (m Move) Disagreements() []*diff.Node {
	return slices.DeleteFunc(m.To.DiffFrom(m.From).Edits(), func(edit *diff.Node) bool {
		// An update keeps the computed values of the object that had the address before.
		inherited := m.To.Action == plan.Update && edit.Parent != nil && edit.Attribute.Schema.IsComputed() &&
			plan.Equal(edit.After, edit.Path().In(m.To.Before))
		isDefault := edit.After.IsEmpty() && edit.Before.Kind() == plan.Object && edit.Op == diff.Removed && edit.Parent.After.IsEmpty()
		return inherited || isDefault || edit.IsPending() || !edit.Before.IsKnown() || !edit.After.IsKnown() || edit.Path().Root() == "id"
	})
}

// IsOneObject checks a move that keys suggest. Two objects that merely look alike differ in where they are, or in much.
func (m Move) IsOneObject(id Identity) bool {
	differing := m.Disagreements()
	if !id.IsName {
		return !slices.ContainsFunc(differing, func(edit *diff.Node) bool { return !IsLabel(m.To, edit) })
	}
	scope := slices.Concat(id.Fields[1:], Placing)
	for _, edit := range differing {
		root := edit.Path().Root()
		isScope := slices.ContainsFunc(scope, func(field knowledge.Pattern) bool { return field.Path().Overlaps(edit.Path()) })
		if isScope || len(id.Fields) == 1 && (strings.HasSuffix(root, "_id") || strings.HasSuffix(root, "_name") || root == "namespace") {
			return false
		}
	}
	differing = slices.DeleteFunc(differing, func(edit *diff.Node) bool { return IsLabel(m.To, edit) })
	return m.From.Address.Block() == m.To.Address.Block() || len(differing) <= max(diff.Leaves(m.To.After)/3, 1)
}

// IsLabel reports whether an edit is within tags or the like, which often spell the address.
func IsLabel(r *model.Resource, edit *diff.Node) bool {
	return r.Root.Child(edit.Path().Root()).Schema.IsMap() && r.Address.Provider() != model.BuiltInProvider
}

// Name returns the one value that a pattern leads to, or "".
func Name(pattern knowledge.Pattern, v plan.Value) string {
	if values := pattern.Values(v); len(values) == 1 {
		return values[0].Text()
	}
	return ""
}

// Placing names the attributes that put an object elsewhere in any cloud, whatever a fact lists.
var Placing = []knowledge.Pattern{{"region"}, {"project"}, {"location"}, {"resource_group_name"}}
