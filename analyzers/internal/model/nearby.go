package model

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/knowledge"
)

// PlaceIndex finds the few of many resources that may be in the place of another. The zero PlaceIndex is empty.
type PlaceIndex struct {
	all []*Resource
	// waiting have their places worked out only once somebody asks.
	waiting []*Resource
	// byScope holds the resources by a scope and its name, which is "" for those that may be in any.
	byScope map[[2]string][]*Resource
}

var allScopes = append([]string{account}, Scopes...)

// Add files a resource. Only resources of one provider may be filed and asked about.
func (x *PlaceIndex) Add(r *Resource) { x.waiting = append(x.waiting, r) }

// Near returns the resources that are not known to be in another place than r, and perhaps more.
func (x *PlaceIndex) Near(r *Resource) []*Resource {
	for _, other := range x.waiting {
		x.add(other, other.scopeName)
	}
	x.waiting = x.waiting[:0]
	return x.near(r.scopeName)
}

func (x *PlaceIndex) add(r *Resource, nameOf func(scope string) string) {
	if x.all = append(x.all, r); x.byScope == nil {
		x.byScope = map[[2]string][]*Resource{}
	}
	for _, scope := range allScopes {
		key := [2]string{scope, nameOf(scope)}
		x.byScope[key] = append(x.byScope[key], r)
	}
}

func (x *PlaceIndex) near(nameOf func(scope string) string) []*Resource {
	fewest := x.all
	for _, scope := range allScopes {
		name := nameOf(scope)
		if there, anywhere := x.byScope[[2]string{scope, name}], x.byScope[[2]string{scope}]; name != "" && len(there)+len(anywhere) < len(fewest) {
			fewest = slices.Concat(there, anywhere)
		}
	}
	return fewest
}

// scopeName returns the account, region or the like in which the object is both now and after apply, or "".
func (r *Resource) scopeName(scope string) string {
	now, planned := r.Place().scope(scope).name, r.PlannedPlace().scope(scope).name
	if scope == account {
		now, planned = r.Place().account(), r.PlannedPlace().account()
	}
	if now != planned || strings.HasPrefix(now, unnamed) {
		return ""
	}
	return now
}

// placedLink is one way in which a relation ties resources to those of a provider.
type placedLink struct {
	first    *knowledge.Pair
	provider string
}

// nearby returns the candidates that a link can tie to r: by names, within its place, or by a reference.
func (r *Resource) nearby(candidates []*Resource, pairs []knowledge.Pair) []*Resource {
	provider := r.Address.Provider()
	// An id, or a name that is unique beyond a scope, ties its resource to others anywhere.
	namesOf := func(of *Resource, isOwn bool) func(string) string {
		return func(scope string) string {
			for i := range pairs {
				end := linkEnd{of, &pairs[i], isOwn}
				isID := func(token string) bool {
					return !strings.HasPrefix(token, referencePrefix) && of.isID(end.pattern(), token)
				}
				if of.Address.Provider() != provider || slices.ContainsFunc(end.tokens(), isID) || scope != account && of.isUniqueAcross(end.pattern(), scope) {
					return ""
				}
			}
			return of.scopeName(scope)
		}
	}
	index := r.model.placed.Get(placedLink{&pairs[0], provider}, func() *PlaceIndex {
		index := new(PlaceIndex)
		for _, other := range candidates {
			index.add(other, namesOf(other, false))
		}
		return index
	})
	found := slices.Clip(index.near(namesOf(r, true)))
	for i := range pairs {
		for _, token := range (linkEnd{r, &pairs[i], true}).tokens() {
			if strings.HasPrefix(token, referencePrefix) {
				found = append(found, r.model.holdersOf(candidates, &pairs[i])[token]...)
			}
		}
	}
	return found
}
