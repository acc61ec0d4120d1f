package model

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Linked returns the other resources that a relation ties to r.
func (r *Resource) Linked(relation *knowledge.Relation) []*Resource {
	candidates := r.model.CandidatesFor(relation)
	if len(relation.Links) == 0 || len(candidates) == 0 {
		return slices.DeleteFunc(slices.Clone(candidates[:min(len(candidates), Crowd)]), func(other *Resource) bool { return other == r })
	}
	var found []*Resource
	for _, pairs := range relation.Links {
		first := &pairs[0]
		byToken := remember(&r.model.links, first, func() *index[*Resource] { return r.model.indexTokens(candidates, first.Other) })
		for _, token := range r.tokens(first.Own, holder) {
			for _, other := range byToken.near(token, r) {
				if other != r && !slices.Contains(found, other) && r.allHold(other, pairs[1:]) {
					found = append(found, other)
				}
			}
		}
	}
	return found
}

// CandidatesFor returns the resources of the types that a relation names.
func (m *Model) CandidatesFor(relation *knowledge.Relation) []*Resource {
	return remember(&m.typed, relation, func() []*Resource { return m.ofTypes(relation.Resources) })
}

func (m *Model) indexTokens(resources []*Resource, pattern knowledge.Pattern) *index[*Resource] {
	byToken := new(index[*Resource])
	for _, other := range resources {
		for _, token := range other.tokens(pattern, partner) {
			byToken.add(token, other)
		}
	}
	return byToken
}

func (r *Resource) allHold(other *Resource, pairs []knowledge.Pair) bool {
	for _, pair := range pairs {
		own, theirs := r.tokens(pair.Own, holder), other.tokens(pair.Other, partner)
		if !shareAny(own, theirs) && (!isUnset(r, pair.Own) || !isUnset(other, pair.Other)) {
			return false
		}
	}
	return true
}

func isUnset(r *Resource, pattern knowledge.Pattern) bool {
	return !slices.ContainsFunc(pattern.Values(r.Current()), func(v plan.Value) bool { return !v.IsEmpty() })
}

func shareAny(a, b []string) bool {
	return slices.ContainsFunc(a, func(token string) bool { return slices.Contains(b, token) })
}

// role tells the two ends of a link apart, so that "refers to" on one end meets "is" on the other.
type role bool

const (
	holder  role = false
	partner role = true
)

// tokens returns what an attribute can have in common with one that it is linked to:
// its values, its resource, and what its configuration is sure to refer to.
func (r *Resource) tokens(pattern knowledge.Pattern, end role) []string {
	is, refersTo := "\x00>", "\x00<"
	if end == partner {
		is, refersTo = refersTo, is
	}
	tokens := TextsAt(pattern, r.Before, nil)
	if r.After != r.Before {
		tokens = TextsAt(pattern, r.After, tokens)
	}
	isShown, path := len(tokens) > 0, pattern.Path()
	tokens = append(tokens, is+r.Name)
	if len(path) > 0 && !r.Root.Child(path.Root()).Schema.IsReadOnly() {
		for _, ref := range r.Block.Inputs(r.Address, path).References {
			targets := r.model.instances(ref, r)
			if len(targets) != 1 || isShown && !r.model.isSure(ref) {
				continue
			}
			// Two attributes that take one value share it, unless the plan shows them to differ.
			source := targets[0].Name + "\x00" + ref.Attribute.String()
			if tokens = append(tokens, refersTo+targets[0].Name, is+source); !isShown {
				tokens = append(tokens, refersTo+source)
			}
		}
	}
	slices.Sort(tokens)
	return slices.Compact(tokens)
}

// TextsAt appends the strings and numbers that a pattern leads to, in small letters.
func TextsAt(pattern knowledge.Pattern, v plan.Value, texts []string) []string {
	for _, found := range pattern.Values(v) {
		if found.Text() != "" && found.Kind() != plan.Bool {
			texts = append(texts, strings.ToLower(found.Text()))
		}
	}
	return texts
}

// tiedNow reports whether a link that linked has found holds between the objects that exist, and not only in the plan.
func tiedNow(r, other *Resource, relation *knowledge.Relation) bool {
	if other.Action == plan.NoOp {
		return true
	}
	for _, pairs := range relation.Links {
		if !slices.ContainsFunc(pairs, func(pair knowledge.Pair) bool {
			hidden := slices.ContainsFunc(pair.Other.Values(other.Before), func(v plan.Value) bool { return v.Kind() == plan.NotShown })
			return !hidden && !shareAny(TextsAt(pair.Own, r.Before, nil), TextsAt(pair.Other, other.Before, nil)) &&
				(!isUnset(r, pair.Own) || !isUnset(other, pair.Other))
		}) {
			return true
		}
	}
	return false
}

// SurvivorsTiedTo returns the objects that are linked to r now and that apply does not delete.
func (r *Resource) SurvivorsTiedTo(relations []*knowledge.Relation) []*Resource {
	var found []*Resource
	for _, relation := range relations {
		for _, other := range r.Linked(relation) {
			if other.survives() && tiedNow(r, other, relation) {
				found = distinct.Append(found, other)
			}
		}
	}
	return found
}
