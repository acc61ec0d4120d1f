package sibling

import (
	"strings"
	"testing"

	at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

func TestAnalyzer(t *testing.T) {
	const head = "resource \"x_app\" \"a\" {}\nresource \"x_app_filter\" \"f\" { app_id = x_app.a.id }"
	beside := func(other *plan.Resource) []*plan.Resource {
		return at.Plan(at.Drifted(at.Update("x_app.a", "id: app-1, filters: [f-1, f-2]", "filters: [f-1]"), "filters: [f-1]"), other)
	}
	routes := at.Drifted(at.Update("x_table.t", "name: t, route: [{name: b, via: gw}]", "route: []"), "route: []")
	binding := at.Drifted(at.Update("x_queue_iam_binding.b", "id: b, name: q, role: read, members: [ann, bob]", "members: [ann]"), "members: [ann]")
	found := []string{"warning ownership-conflict x_app.a: Apply takes out of `filters` what…ignore_changes = [filters]"}
	missing := at.Create("x_app_filter.f", "app_id: app-1")
	missing.Drift = &plan.Drift{Recorded: missing.After}
	at.Check(t, Analyzer, map[string]at.Case{
		"named after the attribute": {Plan: beside(at.Keep("x_filter.f", "id: f-2, app_id: app-1")), Want: found},
		"named as a part":           {Plan: beside(at.Keep("x_thing_attachment.f", "thing: f-2, app_id: app-1")), Want: found},
		"ids are numbers, in a list": {
			Plan: at.Plan(at.Drifted(at.Update("x_app.a", "id: '5', wall_ids: [1, 77]", "wall_ids: [1]"), "wall_ids: [1]"), at.Keep("x_wall_attachment.w", "wall_id: 77, app_ids: [5]")),
			Want: []string{"warning ownership-conflict x_app.a: Apply takes out of `wall_ids` what `x_wall_attachment.w`"},
		},
		"both have the setting": {
			Plan: at.Plan(at.Drifted(at.Update("x_app.a", "id: app-1, keep_days: 7", "keep_days: 30"), "keep_days: 30"), at.Keep("x_app_settings.s", "app_id: app-1, keep_days: 7")),
			Want: []string{"warning ownership-conflict x_app.a: Apply takes out of `keep_days`"},
		},
		"named otherwise": {Plan: beside(at.Keep("x_alarm.f", "about: f-2, app_id: app-1"))},
		"named otherwise, but the drift is its own long id": {
			Plan: at.Plan(at.Drifted(at.Update("x_app.a", "id: apps/a, app_id: a, keys: [key-0123456789abcdef]", "keys: []"), "keys: []"), at.Keep("x_signer.s", "app: a, id: key-0123456789abcdef")),
			Want: []string{"warning ownership-conflict x_app.a: Apply takes out of `keys` what `x_signer.s`"},
		},
		"it holds what stays":   {Plan: beside(at.Keep("x_filter.f", "id: f-1, app_id: app-1"))},
		"it belongs to another": {Plan: beside(at.Keep("x_filter.f", "id: f-2, app_id: app-2"))},
		"it goes too":           {Plan: beside(at.Delete("x_filter.f", "id: f-2, app_id: app-1"))},
		"a member beside the whole list": {
			Plan: at.Plan(binding, at.Keep("x_queue_iam_member.m", "id: m, name: q, role: read, member: bob")),
			Want: []string{"warning ownership-conflict x_queue_iam_binding.b: Apply takes out of `members` what `x_queue_iam_member.m`"},
		},
		"of another role, queue or type": {Plan: at.Plan(binding,
			at.Keep("x_queue_iam_member.m", "name: q, role: write, member: bob"), at.Keep("x_queue_iam_member.n", "name: r, role: read, member: bob"),
			at.Keep("x_topic_iam_member.o", "name: q, role: read, member: bob"), at.Keep("x_queue_iam_member.p", "name: q, role: read, member: ann"),
		)},
		"only one route is the same": {
			Plan: at.Plan(routes, at.Keep("x_route.a", "table: t, name: a, via: gw"), at.Keep("x_route.b", "table: t, name: b, via: gw")),
			Want: []string{"warning ownership-conflict x_table.t: Apply takes out of `route` what `x_route.b` describes"},
		},
		"the part comes back": {
			Plan: at.Plan(at.Keep("x_app.a", "id: app-1, filters: []"), missing), Head: strings.Replace(head, "{}", "{ filters = [] }", 1),
			Want: []string{"warning ownership-conflict x_app_filter.f: The object has gone missing, and `x_app.a` also manages `filters`"},
		},
		"its parent leaves the list alone": {Plan: at.Plan(at.Keep("x_app.a", "id: app-1, filters: []"), missing), Head: head},
		"a printed plan":                   {Plan: at.Plan(at.Update("x_app.a", "id: app-1, filters: [f-2], HIDDEN", "filters: []")), Head: head, Base: head, Want: found},
		"only the other's id is printed": {
			Plan: at.Plan(at.Update("x_app.a", "id: app-1, filters: [f-2, HIDDEN], HIDDEN", "filters: [HIDDEN]"), at.Keep("x_app_filter.f", "id: 'app-1:f-2', HIDDEN")), Want: found,
		},
		"it is of another app, or another filter": {Plan: at.Plan(
			at.Update("x_app.a", "id: app-1, filters: [f-2], HIDDEN", "filters: []"),
			at.Keep("x_app_filter.f", "id: 'app-2:f-2', HIDDEN"), at.Keep("x_app_filter.g", "id: 'app-1:f-3', HIDDEN"),
		)},
		"the author removes it": {
			Plan: at.Plan(at.Update("x_app.a", "id: app-1, filters: [f-2], HIDDEN", "filters: []")), Head: head, Base: `resource "x_app" "a" { filters = ["f-2"] }`,
		},
	})
}
