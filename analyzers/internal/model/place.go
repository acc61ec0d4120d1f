package model

import (
	"cmp"
	"path"
	"slices"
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
	// scopes goes by the positions in [Scopes].
	scopes [4]scopeName
}

// scopeName is an object's region or the like. The name is empty where that is hidden.
type scopeName struct {
	name   string
	exists bool
}

func newPlace(r *Resource, values plan.Value) *Place {
	p := &Place{r: r, values: values, provider: r.provider(), ownAccount: shown(values, account)}
	for i, scope := range Scopes {
		p.scopes[i].name, p.scopes[i].exists = p.in(scope)
	}
	return p
}

func (p *Place) scope(attribute string) scopeName {
	if i := slices.Index(Scopes, attribute); i >= 0 {
		return p.scopes[i]
	}
	return scopeName{}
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
	switch {
	case r.plannedPlace != nil:
	case r.place != nil && r.Current().Is(r.Before):
		r.plannedPlace = r.place
	default:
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
		if a, b := p.scope(scope), q.scope(scope); a.exists && b.exists {
			sameness = max(sameness, p.compareIn(scope, a.name, b.name))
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

// in returns the object's region or the like, or "" if that is hidden. It is false for a type that has none.
func (p *Place) in(scope string) (string, bool) {
	// Beside a resource group, a location is where the object runs, and no part of its name.
	if scope == "location" && p.r.Root.Child("project").Schema == nil {
		return "", false
	}
	if name := shown(p.values, scope); name != "" {
		return name, true
	}
	if p.r.Root.Child(scope).Schema == nil {
		return "", false
	}
	isSet, _ := p.r.Sets(plan.PathOf(scope))
	if provider := p.provider; !isSet && provider.Name != "" && (scope == "region" || scope == "project") {
		return cmp.Or(strings.ToLower(provider.Settings.Get(scope).Text()), unnamed+provider.Name), true
	}
	return "", isSet || !p.values.Get(scope).IsKnown() || scope == "region"
}

// account is the scope of an AWS account or an Azure subscription, which no argument of a resource names.
const account = "account"

// shown returns what the object's own values tell of a scope.
func shown(values plan.Value, scope string) string {
	if name := values.Get(scope).Text(); name != "" && scope != account {
		return strings.ToLower(path.Base(name))
	}
	if scope != "region" && scope != account {
		return ""
	}
	if arn := values.Get("arn").Text(); strings.Count(arn, ":") >= 5 {
		if scope == account {
			return strings.SplitN(arn, ":", 6)[4]
		}
		return strings.SplitN(arn, ":", 6)[3]
	}
	if rest, ok := strings.CutPrefix(values.Get("id").Text(), "/subscriptions/"); ok && scope == account {
		subscription, _, _ := strings.Cut(rest, "/")
		return strings.ToLower(subscription)
	}
	return ""
}

// spans reports whether the objects of a provider show more than one account, region or the like.
func (m *Model) spans(provider, scope string) bool {
	return m.spanned.Get([2]string{provider, scope}, func() bool {
		return len(m.shownBy(provider, scope, func(*Resource) bool { return true })) > 1
	})
}

// shownBy returns up to two distinct names of a scope among some managed resources of a provider.
func (m *Model) shownBy(provider, scope string, include func(*Resource) bool) (names []string) {
	for _, r := range m.Resources {
		if r.Address.Data || r.Address.Provider() != provider {
			continue
		}
		if name := cmp.Or(shown(r.Before, scope), shown(r.After, scope)); name != "" && !slices.Contains(names, name) && include(r) {
			if names = append(names, name); len(names) == 2 {
				break
			}
		}
	}
	return names
}
