package model

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Place is where an object lives. Two objects of one name are one only if they are in one place.
type Place struct {
	r      *Resource
	values plan.Value

	// The rest is worked out once, since a place may be compared with many.
	provider   config.Provider
	ownAccount string
	// scopes has the name of each scope that the type has. It is empty where that is hidden.
	scopes map[string]string
}

func newPlace(r *Resource, values plan.Value) *Place {
	p := &Place{r: r, values: values, provider: r.provider(), ownAccount: shown(values, account), scopes: map[string]string{}}
	for _, scope := range Scopes {
		if name, ok := p.in(scope); ok {
			p.scopes[scope] = name
		}
	}
	return p
}

// Place returns where the object is now, or where it will be if it is new.
func (r *Resource) Place() *Place {
	if r.Before.Kind() == plan.Null {
		return r.PlannedPlace()
	}
	if r.place == nil {
		r.place = newPlace(r, r.Before)
	}
	return r.place
}

// PlannedPlace returns where the object will be, or where it was if it is deleted.
func (r *Resource) PlannedPlace() *Place {
	if r.plannedPlace == nil {
		r.plannedPlace = newPlace(r, r.Current())
	}
	return r.plannedPlace
}

// Scopes are the attributes that divide an account in any cloud.
var Scopes = []string{"region", "project", "location", "resource_group_name"}

// Sameness is what is known of two places. The higher, the less they are one.
type Sameness int

// The degrees of sameness.
const (
	Same   Sameness = iota // nothing tells them apart, nor suggests that they might be
	Unsure                 // the plan spans several places, and does not show which these are
	Different
)

// Compare looks at the account, and at those of the scopes that both objects have.
func (p *Place) Compare(q *Place, scopes []string) Sameness {
	if p.r.Address.Provider() != q.r.Address.Provider() {
		return Same // their places are of different kinds
	}
	sameness := p.compareAccounts(q)
	for _, scope := range scopes {
		a, inA := p.scopes[scope]
		b, inB := q.scopes[scope]
		if inA && inB {
			sameness = max(sameness, p.compareIn(scope, a, b))
		}
	}
	return sameness
}

// unnamed begins the name of a scope of which only the provider configuration is known.
const unnamed = "\x00"

func (p *Place) compareIn(scope, a, b string) Sameness {
	isNamed := func(s string) bool { return s != "" && !strings.HasPrefix(s, unnamed) }
	switch {
	case a == b && a != "":
		return Same
	case isNamed(a) && isNamed(b):
		return Different
	case strings.HasPrefix(a, unnamed) && strings.HasPrefix(b, unnamed), p.r.model.spans(p.r.Address.Provider(), scope):
		return Unsure
	}
	return Same
}
