package named

import (
	"testing"

	at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

func TestAnalyzer(t *testing.T) {
	const (
		policy = "name: read, arn: 'arn:x:policy/read'"
		head   = `resource "x_role" "r" {
			token_policies = []
			title          = ""
			boundary       = ""
			rule {}
		}`
		deleted = "warning hidden-impact x_policy.p: `x_role.r` still names this deleted object"
		renamed = "warning hidden-impact x_policy.p: `x_role.r` still names this object by its old name"
	)
	gone := at.Delete("x_policy.p", policy)
	role := at.Keep("x_role.r", "token_policies: [read]")
	with := func(want []string, resources ...*plan.Resource) at.Case {
		return at.Case{Plan: resources, Head: head, Want: want}
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"its name in a list":          with([]string{deleted}, gone, role),
		"its name in a block":         with([]string{deleted}, gone, at.Create("x_role.r", "rule: [{policy_name: read}]")),
		"its ARN in any argument":     with([]string{deleted}, gone, at.Keep("x_role.r", "boundary: 'arn:x:policy/read'")),
		"replaced under another name": with([]string{renamed}, at.Replace("x_policy.p", policy, "name: view", "name"), role),
		"renamed in place":            with([]string{renamed}, at.Update("x_policy.p", policy, "name: view"), role),
		"replaced under its name":     with(nil, at.Replace("x_policy.p", policy+", a: 1", "a: 2", "a"), role),
		"the word in another field":   with(nil, gone, at.Keep("x_role.r", "title: read")),
		"the holder lets go":          with(nil, gone, at.Update("x_role.r", "token_policies: [read]", "token_policies: []")),
		"the cloud reports it":        with(nil, gone, at.Keep("x_role.r", "policies: [read]")),
		"a successor takes the name":  with(nil, gone, role, at.Create("x_policy_v2.q", "name: read")),
		"a new one may take the name": with(nil, gone, role, at.Create("x_policy.q", "name: UNKNOWN")),
		"in another region":           with(nil, at.Delete("x_policy.p", "name: read, region: a"), at.Keep("x_role.r", "token_policies: [read], region: b")),
	})
}
