package sameobject

import (
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestMutualRemovals(t *testing.T) {
	grant := func(name, id, lost string) *plan.Resource {
		return at.Update("x_grant."+name, "id: '"+id+"', roles: ["+lost+", HIDDEN], HIDDEN", "roles: [HIDDEN]")
	}
	want := []string{"warning ownership-conflict x_grant.a: `x_grant.a` and `x_grant.b` each take out of `roles`"}
	at.Check(t, Analyzer, map[string]at.Case{
		"each id names its own": {Plan: at.Plan(grant("a", "db|ann", "bo"), grant("b", "db|bo", "ann")), Want: want},
		"one id":                {Plan: at.Plan(grant("a", "db", "bo"), grant("b", "db", "ann")), Want: want},
		"both lose the same":    {Plan: at.Plan(grant("a", "db", "cy"), grant("b", "db", "cy"))},
		"only one way":          {Plan: at.Plan(grant("a", "db|ann", "bo"), grant("b", "db|bo", "cy"))},
	})
}

func TestIDOfTheParent(t *testing.T) {
	const id = "id: /pools/0123456789abcdef, "
	kept := at.Update("x_access.b", id+"level: 1, HIDDEN", "level: 2")
	at.Check(t, Analyzer, map[string]at.Case{
		"the delete shows the only parent": {
			Plan: at.Plan(at.Delete("x_access.a", id+"pool_id: 0123456789abcdef"), kept),
			Want: []string{"warning ownership-conflict x_access.a: …one object in the cloud…Destroying `x_access.a`"},
		},
		"the id lacks another": {Plan: at.Plan(at.Delete("x_access.a", id+"pool_id: 0123456789abcdef, app_id: fedcba9876543210"), kept)},
	})
}
