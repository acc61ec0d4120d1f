package ownership

import "testing"

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	binding := at.Update("google_project_iam_binding.b", "project: p, role: r, members: ['user:a', 'user:b']", "members: ['user:a']")
	at.Check(t, Analyzer, map[string]at.Case{
		"a binding drops a member's grant": {
			Plan: at.Plan(binding, at.Keep("google_project_iam_member.m", "project: p, role: r, member: 'user:b'")),
			Want: []string{"warning ownership-conflict google_project_iam_binding.b: Apply takes away what `google_project_iam_member.m` sets"},
		},
		"the grant is in another project": {Plan: at.Plan(binding, at.Keep("google_project_iam_member.m", "project: q, role: r, member: 'user:b'"))},
		"a new grant will be dropped": {
			Plan: at.Plan(
				at.Keep("google_project_iam_binding.b", "project: p, role: r, members: ['user:a']"),
				at.Create("google_project_iam_member.m", "project: p, role: r, member: 'user:b'")),
			Head: `resource "google_project_iam_binding" "b" { members = ["user:a"] }`,
			Want: []string{"warning ownership-conflict google_project_iam_member.m: The next apply undoes this"},
		},
	})
}
