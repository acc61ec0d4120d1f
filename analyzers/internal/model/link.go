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
	return r.linkedAmong(relation, nil)
}

// linkedAmong calls narrow, unless that is nil, where links leave many. It returns candidates among which are all that matter.
func (r *Resource) linkedAmong(relation *knowledge.Relation, narrow func(many []*Resource) []*Resource) []*Resource {
	candidates := r.model.CandidatesFor(relation)
	fewer := func(some []*Resource) []*Resource {
		const few = 8
		if narrow != nil && len(some) > few {
			return narrow(some)
		}
		return some
	}
	if len(relation.Links) == 0 || len(candidates) == 0 {
		return slices.DeleteFunc(slices.Clone(fewer(candidates)), func(other *Resource) bool { return other == r })
	}
	var found []*Resource
	for _, pairs := range relation.Links {
		for _, other := range fewer(r.fewestSharing(candidates, pairs)) {
			if other != r && r.allHold(other, pairs) && r.isInReach(other, pairs) {
				found = append(found, other)
			}
		}
	}
	return distinct.Of(found)
}

// CandidatesFor returns the resources of the types that a relation names.
func (m *Model) CandidatesFor(relation *knowledge.Relation) []*Resource {
	return m.typed.Get(relation, func() []*Resource {
		return m.sharedTyped.Get(strings.Join(relation.Resources, " "), func() []*Resource { return m.ofTypes(relation.Resources) })
	})
}

// fewestSharing returns the candidates that are worth a check: those for which the rarest pair holds, or those near r.
func (r *Resource) fewestSharing(candidates []*Resource, pairs []knowledge.Pair) []*Resource {
	var fewest [][]*Resource
	least := -1
	for i := range pairs {
		pair := &pairs[i]
		if i > 0 && isUnset(r, pair.Own) { // it also holds where neither end has a value
			continue
		}
		holders := r.model.holdersOf(candidates, pair)
		var sharing [][]*Resource
		count := 0
		for _, token := range (linkEnd{r, pair, true}).tokens() {
			sharing, count = append(sharing, holders[token]), count+len(holders[token])
		}
		if least < 0 || count < least {
			fewest, least = sharing, count
		}
	}
	const many = 16 // as where each account has an object of this name
	if least > many {
		if near := r.nearby(candidates, pairs); len(near) < least {
			return near
		}
	}
	return slices.Concat(fewest...)
}

// heldAttribute is an attribute of the resources that one list has.
type heldAttribute struct {
	first   **Resource
	pattern string
}

// holdersOf returns the candidates, of which there must be some, by the tokens that they have at the other end of a pair.
func (m *Model) holdersOf(candidates []*Resource, pair *knowledge.Pair) map[string][]*Resource {
	return m.holders.Get(pair, func() map[string][]*Resource {
		return m.sharedHolders.Get(heldAttribute{&candidates[0], pair.Other.String()}, func() map[string][]*Resource {
			holders := make(map[string][]*Resource, 2*len(candidates))
			for i, r := range candidates {
				for _, token := range (linkEnd{r, pair, false}).tokens() {
					if earlier := holders[token]; earlier != nil {
						holders[token] = append(earlier, r)
					} else {
						holders[token] = candidates[i : i+1 : i+1] // most have one
					}
				}
			}
			return holders
		})
	})
}

func (r *Resource) allHold(other *Resource, pairs []knowledge.Pair) bool {
	for i := range pairs {
		if pair := &pairs[i]; len(shared(r, other, pair)) == 0 && (i == 0 || !isUnset(r, pair.Own) || !isUnset(other, pair.Other)) {
			return false
		}
	}
	return true
}

// isInReach is false where the two have only names in common, and may be in different places.
// A reference, or an id that the cloud has made, leads to one object wherever that is.
func (r *Resource) isInReach(other *Resource, pairs []knowledge.Pair) bool {
	scopes := slices.Clone(Scopes)
	for i := range pairs {
		pair := &pairs[i]
		if slices.ContainsFunc(shared(r, other, pair), func(token string) bool {
			return strings.HasPrefix(token, referencePrefix) || r.isID(pair.Own, token) || other.isID(pair.Other, token)
		}) {
			return true
		}
		scopes = slices.DeleteFunc(scopes, func(scope string) bool {
			return scope == pair.Own.String() || r.isUniqueAcross(pair.Own, scope) || other.isUniqueAcross(pair.Other, scope)
		})
	}
	if r.Action == plan.Create || other.Action == plan.Create {
		return r.PlannedPlace().Compare(other.PlannedPlace(), scopes) == Same
	}
	return r.Place().Compare(other.Place(), scopes) == Same
}

// isID reports whether an attribute holds an id that the cloud has made, and not the object's name once more.
func (r *Resource) isID(pattern knowledge.Pattern, text string) bool {
	isMade := func(name string) bool { return name == "id" || r.Root.Child(name).Schema.IsReadOnly() }
	if len(pattern) > 1 || !isMade(strings.TrimSuffix(pattern[0], "*")) {
		return false
	}
	for name, v := range r.Place().values.Fields() {
		if strings.EqualFold(v.Text(), text) && !isMade(name) {
			return strings.ContainsAny(text, ":") || strings.HasPrefix(text, "/subscriptions/")
		}
	}
	return true
}

// isUniqueAcross reports whether a fact says that a name stands for one object, whichever its region or the like.
func (r *Resource) isUniqueAcross(name knowledge.Pattern, scope string) bool {
	return slices.ContainsFunc(r.Facts, func(fact *knowledge.Fact) bool {
		return fact.Unique && slices.Equal(fact.Attributes[0], name) &&
			!slices.ContainsFunc(fact.Attributes[1:], func(a knowledge.Pattern) bool { return a[0] == scope || !slices.Contains(Scopes, a[0]) })
	})
}

func isUnset(r *Resource, pattern knowledge.Pattern) bool {
	return !slices.ContainsFunc(pattern.Values(r.Current()), func(v plan.Value) bool { return !v.IsEmpty() })
}

// SurvivorsTiedTo returns the objects that are linked to r now and that apply does not delete.
func (r *Resource) SurvivorsTiedTo(relations []*knowledge.Relation) []*Resource {
	var found []*Resource
	for _, relation := range relations {
		isTied := func(other *Resource) bool { return other.Survives() && r.isTied(other, other.Before, relation) }
		found = append(found, distinct.Where(r.Linked(relation), isTied)...)
	}
	return distinct.Of(found)
}

// IsLeftBy reports whether the update of another resource points it at something else than r.
func (r *Resource) IsLeftBy(other *Resource, relations []*knowledge.Relation) bool {
	return !slices.ContainsFunc(relations, func(relation *knowledge.Relation) bool {
		return relation.Resources.Include(other.Address.Type) && r.isTied(other, other.After, relation)
	})
}

// isTied reports whether a link that Linked has found holds between the object that exists and one state of the other.
func (r *Resource) isTied(other *Resource, state plan.Value, relation *knowledge.Relation) bool {
	isBroken := func(pair knowledge.Pair) bool {
		own := texts(pair.Own, r.Before)
		return pair.Other.Path().In(state).Kind() != plan.NotShown && !slices.ContainsFunc(pair.Other.Values(state), func(v plan.Value) bool {
			return v.Kind() == plan.NotShown || slices.Contains(own, strings.ToLower(v.Text()))
		}) && (!isUnset(r, pair.Own) || !isUnset(other, pair.Other))
	}
	return other.Action == plan.NoOp ||
		slices.ContainsFunc(relation.Links, func(pairs []knowledge.Pair) bool { return !slices.ContainsFunc(pairs, isBroken) })
}

// HasFactAbout reports whether a fact says what a delete of r means for resources of the other's type.
func (r *Resource) HasFactAbout(other *Resource) bool {
	isAbout := func(relation *knowledge.Relation) bool { return relation.Resources.Include(other.Address.Type) }
	return slices.ContainsFunc(r.Facts, func(fact *knowledge.Fact) bool {
		return slices.ContainsFunc(fact.UsedBy, isAbout) || slices.ContainsFunc(fact.LostWithIt, isAbout)
	})
}
