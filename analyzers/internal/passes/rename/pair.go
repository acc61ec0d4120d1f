package rename

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// byType returns the resources with an action, but for those that are explained as moved.
func byType(pass *analysis.Pass, action plan.Action) map[string][]*model.Resource {
	found := map[string][]*model.Resource{}
	for r := range pass.Changes() {
		if r.Action == action && !pass.IsMoved(r) {
			found[r.Address.Type] = append(found[r.Address.Type], r)
		}
	}
	return found
}

func renamesAmong(deleted, created []*model.Resource) []identity.Move {
	if len(deleted) == 0 || len(created) == 0 {
		return nil
	}
	var moves []identity.Move
	var unnamed []*model.Resource
	var name identity.Identity
	for _, r := range created {
		if id, ok := identity.Of(r); !ok {
			unnamed = append(unnamed, r)
		} else if name.Fields == nil {
			name = id
		}
	}
	if name.Fields != nil {
		moves = slices.DeleteFunc(pairWithinScope(name, deleted, created), func(m identity.Move) bool { return !m.IsOneObject(name) })
	}
	if len(unnamed) > 0 {
		id, paired := sharedFields(unnamed), map[*model.Resource]bool{}
		for _, m := range moves {
			paired[m.From] = true
		}
		deleted = slices.DeleteFunc(deleted, func(r *model.Resource) bool { return paired[r] })
		pairs := identity.Pair(id, deleted, unnamed)
		if id.IsAbridged = true; len(pairs) == 0 {
			pairs = identity.Pair(id, deleted, unnamed)
		}
		moves = append(moves, slices.DeleteFunc(pairs, func(m identity.Move) bool {
			return len(m.Disagreements()) > 0 || !isDistinctive(m) || !m.StaysInPlace()
		})...)
	}
	return moves
}

// pairWithinScope pairs by name, and then by name and scope where several have one name.
func pairWithinScope(name identity.Identity, deleted, created []*model.Resource) []identity.Move {
	scoped := identity.Identity{Fields: slices.Concat(name.Fields, identity.Placing)}
	inScope := slices.DeleteFunc(identity.Pair(scoped, deleted, created), func(m identity.Move) bool { return name.Key(m.To.After) == "" })
	return distinct.By(append(identity.Pair(name, deleted, created), inScope...), func(m identity.Move) *model.Resource { return m.To })
}

// sharedFields returns the attributes that every one of some new objects is sure to have a value in.
func sharedFields(created []*model.Resource) identity.Identity {
	var id identity.Identity
	for name, v := range created[0].After.Fields() {
		field := knowledge.Pattern{name}
		if v.Kind() == plan.Object {
			field = append(field, "*")
		}
		if !slices.ContainsFunc(created, func(r *model.Resource) bool { return r.After.Get(name).IsZero() || r.After.Get(name).HasUnknown() }) {
			id.Fields = append(id.Fields, field)
		}
	}
	return id
}

// isDistinctive reports whether there is more to an unnamed pair than that both have the type's defaults.
func isDistinctive(m identity.Move) bool {
	if m.From.Address.Name == m.To.Address.Name {
		return m.From.Address.Module != m.To.Address.Module || diff.Leaves(m.To.After) > 0
	}
	return m.To.After.Any(func(v plan.Value) bool {
		return v.Kind() == plan.Object && !v.Is(m.To.After) && v.Len() > 0 && v.At(0).Kind() == plan.String ||
			v.Kind() == plan.String && strings.ContainsAny(v.Text(), " /:.@")
	})
}
