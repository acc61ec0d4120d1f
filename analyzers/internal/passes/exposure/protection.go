package exposure

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// lostProtections returns the values that protect now, and are known not to after apply.
func (f *finder) lostProtections(r *model.Resource) (found []opening) {
	if r.Diff == nil || !slices.ContainsFunc(r.Diff.Children, func(n *diff.Node) bool { return n.Attribute.LeadsToGuard }) {
		return nil
	}
	for _, fact := range r.Facts {
		if fact.Guard == nil || fact.Guard.Protects == nil || fact.Attributes == nil {
			continue
		}
		for _, match := range r.Matches(fact.Attributes) {
			before := knowledge.ValueScope{Value: match.Before, At: match.Path, Resource: r.Before}
			after := knowledge.ValueScope{Value: match.After, At: match.Path, Resource: r.After}
			if fact.Guard.Protects.Holds(before) && plan.Equal(fact.Guard.Protects.Value(after), plan.BoolOf(false)) {
				found = append(found, f.opening(fact, after))
			}
		}
	}
	return found
}

// removedGuards returns the delete of a resource that is itself a protection, unless what it protects goes too.
func (f *finder) removedGuards(r *model.Resource) (found []opening) {
	if !isGuard(r) || !r.IsDestroyed() || f.IsMoved(r) || r.Before.Any(func(v plan.Value) bool { return f.deleted[v.Text()] }) {
		return nil
	}
	scope := knowledge.ValueScope{Value: r.Before, Resource: r.Before}
	for _, fact := range r.Facts {
		if protectsByExisting(fact) && fact.Guard.Protects.Holds(scope) {
			found = append(found, f.opening(fact, scope))
		}
	}
	return found
}

func isGuard(r *model.Resource) bool { return slices.ContainsFunc(r.Facts, protectsByExisting) }

func protectsByExisting(fact *knowledge.Fact) bool {
	return fact.Guard != nil && fact.Guard.Protects != nil && fact.Attributes == nil
}
