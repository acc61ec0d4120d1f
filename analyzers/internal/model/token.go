package model

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// linkEnd is one resource's side of a pair of linked attributes.
type linkEnd struct {
	r    *Resource
	pair *knowledge.Pair
	// isOwn is true on the side of the resource that the rule or fact is about.
	isOwn bool
}

func (e linkEnd) pattern() knowledge.Pattern {
	if e.isOwn {
		return e.pair.Own
	}
	return e.pair.Other
}

// referencePrefix begins the tokens that are no values.
const referencePrefix = "\x00"

// tokens returns, in order, what an attribute can have in common with one that it is linked to:
// its values in small letters, its resource, and what its configuration is sure to refer to.
func (e linkEnd) tokens() []string {
	// A resource has few, and many links go by the same attribute.
	for _, known := range e.r.tokens {
		if known.isOwn == e.isOwn && slices.Equal(known.pattern, e.pattern()) {
			return known.tokens
		}
	}
	tokens := e.findTokens()
	e.r.tokens = append(e.r.tokens, attributeTokens{e.pattern(), e.isOwn, tokens})
	return tokens
}

type attributeTokens struct {
	pattern knowledge.Pattern
	isOwn   bool
	tokens  []string
}

func (e linkEnd) findTokens() []string {
	// "Refers to" on one end meets "is" on the other.
	r, pattern, is, refersTo := e.r, e.pattern(), referencePrefix+"<", referencePrefix+">"
	if e.isOwn {
		is, refersTo = refersTo, is
	}
	tokens := texts(pattern, r.Before, r.After)
	isShown := len(tokens) > 0
	tokens = append(tokens, is+r.Name)
	if path := pattern.Path(); len(path) > 0 && !r.Root.Schema.Child(path.Root()).IsReadOnly() {
		for _, ref := range r.Block.Inputs(r.Address, path).References {
			targets := r.model.instances(ref, r)
			if len(targets) != 1 || isShown && !r.model.isSure(ref) {
				continue
			}
			// Two attributes that take one value share it, unless the plan shows them to differ.
			source := targets[0].Name + referencePrefix + ref.Attribute.String()
			if tokens = append(tokens, refersTo+targets[0].Name, is+source); !isShown {
				tokens = append(tokens, refersTo+source)
			}
		}
	}
	slices.Sort(tokens)
	return slices.Compact(tokens)
}

// shared returns the tokens that both ends of a pair have.
func shared(r, other *Resource, pair *knowledge.Pair) []string {
	few, many := linkEnd{r, pair, true}.tokens(), linkEnd{other, pair, false}.tokens()
	if len(few) > len(many) {
		few, many = many, few
	}
	return distinct.Where(few, func(token string) bool {
		_, found := slices.BinarySearch(many, token)
		return found && (strings.HasPrefix(token, referencePrefix) || sameCase(r, other, pair, token))
	})
}

// sameCase is false if both ends spell a token differently where a fact says that case counts.
func sameCase(r, other *Resource, pair *knowledge.Pair, token string) bool {
	if !r.caseMatters(pair.Own) && !other.caseMatters(pair.Other) {
		return true
	}
	theirs := slices.Concat(pair.Other.Values(other.Before), pair.Other.Values(other.After))
	return slices.ContainsFunc(slices.Concat(pair.Own.Values(r.Before), pair.Own.Values(r.After)), func(own plan.Value) bool {
		return strings.EqualFold(own.Text(), token) && slices.ContainsFunc(theirs, func(v plan.Value) bool { return v.Text() == own.Text() })
	})
}

func (r *Resource) caseMatters(pattern knowledge.Pattern) bool {
	a := r.Root
	for _, name := range pattern {
		a = a.Child(name)
	}
	return a.CaseMatters
}

// texts returns the strings and numbers that a pattern leads to in some states, in small letters.
func texts(pattern knowledge.Pattern, states ...plan.Value) (all []string) {
	for _, state := range slices.CompactFunc(states, plan.Value.Is) {
		for _, v := range pattern.Values(state) {
			if text := v.Text(); text != "" && v.Kind() != plan.Bool && (len(all) == 0 || !strings.EqualFold(all[len(all)-1], text)) {
				all = append(all, strings.ToLower(text))
			}
		}
	}
	return all
}
