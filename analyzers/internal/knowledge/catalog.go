package knowledge

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/expr"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Catalog answers what is known about each resource type. It serves one analysis at a time.
type Catalog struct {
	user     Set
	disabled []string
	budget   *expr.Budget
	types    map[typeKey]*Type
}

type typeKey struct {
	name string
	data bool
}

// NewCatalog joins the built-in knowledge with a user's, less the disabled ids.
// A user's rule or fact takes the place of a built-in one with its id.
func NewCatalog(user Set, disabled []string) *Catalog {
	return &Catalog{user: user, disabled: disabled, budget: expr.NewBudget(userSteps), types: map[typeKey]*Type{}}
}

// Disabled reports whether a rule, fact or mechanism is switched off.
func (c *Catalog) Disabled(id string) bool { return slices.Contains(c.disabled, id) }

// Type is what is known about one resource type.
type Type struct {
	Set
	// Root describes the resource as a whole, and leads to its attributes.
	Root *Attribute

	foreign []string
}

// StatefulBy returns the fact which says that an object of the type holds what cannot be had again, or nil.
// One with attributes says so of the objects that have any of them. In doubt, the fact holds.
func (t *Type) StatefulBy(object plan.Value) *Fact {
	for _, fact := range t.Facts {
		if fact.Stateful == nil || fact.Stateful.CannotHold(ValueScope{Resource: object}) {
			continue
		}
		if fact.Attributes == nil || slices.ContainsFunc(fact.Attributes, func(p Pattern) bool {
			return slices.ContainsFunc(p.Values(object), plan.Value.IsScalar)
		}) {
			return fact
		}
	}
	return nil
}

// IsDisposable reports whether objects of the type are commonly replaced on purpose.
func (t *Type) IsDisposable() bool {
	return slices.ContainsFunc(t.Facts, func(fact *Fact) bool { return fact.Disposable })
}

// Of returns what is known about the type of the resource at a.
func (c *Catalog) Of(a plan.Address) *Type {
	key := typeKey{a.Type, a.Data}
	t := c.types[key]
	if t == nil {
		t = &Type{Set: c.about(a.Type)}
		t.Root = newRoot(c.user.Schemas.Lookup(a.Type, a.Data), t.Facts)
		c.types[key] = t
	}
	return t
}

func (c *Catalog) about(resourceType string) Set {
	replaced := map[string]bool{}
	for _, entry := range c.user.Entries() {
		replaced[entry.ID] = true
	}
	set := builtinAbout(resourceType).about(resourceType, func(id string) bool { return c.Disabled(id) || replaced[id] })
	user := c.user.about(resourceType, c.Disabled)
	for _, rule := range user.Rules {
		set.Rules = append(set.Rules, rule.within(c.budget))
	}
	for _, fact := range user.Facts {
		set.Facts = append(set.Facts, fact.within(c.budget))
	}
	return set
}

func (s Set) about(resourceType string, leftOut func(id string) bool) Set {
	var set Set
	for _, rule := range s.Rules {
		if rule.Resources.Include(resourceType) && !leftOut(rule.ID) {
			set.Rules = append(set.Rules, rule)
		}
	}
	for _, fact := range s.Facts {
		switch {
		case !fact.Resources.Include(resourceType) || fact.Except.Include(resourceType):
		case !leftOut(fact.ID):
			set.Facts = append(set.Facts, fact)
		case fact.Secret: // no setting can unmask a secret
			set.Facts = append(set.Facts, &Fact{Entry: fact.Entry, Why: fact.Why, Secret: true})
		}
	}
	return set
}
