package model

import (
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/expr"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Indexes serve the lists of resources that a rule goes through.
func (s *Scope) Indexes() *expr.Indexes { return &s.Resource.model.lists }

// narrow returns some related resources, or else fewer among which are all that the condition may hold with.
func (r *Resource) narrow(rule *knowledge.Rule, matches []Match, some []*Resource) (found []*Resource) {
	if rule.When == nil {
		return some
	}
	candidates := r.model.CandidatesFor(rule.Related)
	list := r.model.related.Get(rule.Related, func() plan.Value { return listOf(candidates) })
	for _, at := range matches {
		positions, narrowed := rule.When.Narrow("other", list, len(some)-len(found), &Scope{Resource: r, Match: at})
		if !narrowed {
			return some
		}
		for _, i := range positions {
			found = append(found, candidates[i])
		}
	}
	return distinct.Of(found)
}

func listOf(resources []*Resource) plan.Value {
	values := make([]plan.Value, len(resources))
	for i, r := range resources {
		values[i] = r.asValue()
	}
	return plan.ListOf(values...)
}
