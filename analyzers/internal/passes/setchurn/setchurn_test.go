package setchurn

import (
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	rule := func(more string) string { return "{protocol: tcp, from_port: 22, to_port: 22, " + more + "}" }
	ingress := func(before, after string) []*plan.Resource {
		return at.Plan(at.Update("aws_security_group.g", "ingress: ["+before+"]", "ingress: ["+after+"]"))
	}
	users := func(role string) plan.Value {
		user := at.Object("name: a, role: "+role).With("password", plan.NotShownValue().AsSensitive())
		return at.Object("id: d").With("user", plan.ListOf(user).AsPrintedSet())
	}
	printed := at.Update("x_db.d", "id: d", "id: d")
	printed.Before, printed.After = users("read"), users("write")
	at.Check(t, Analyzer, map[string]at.Case{
		"a printed secret may be the same": {Plan: at.Plan(printed), Want: []string{"note set-churn x_db.d: In `user`, only `password` and `role` of `a` may change"}},
		"one field changes": {
			Plan: ingress(rule("cidr_blocks: [10.0.0.0/8], description: a"), rule("cidr_blocks: [10.0.0.0/8], description: b")),
			Want: []string{"note set-churn aws_security_group.g: In `ingress`, only `description` of `tcp 22 22` changes"},
		},
		"two elements have one key": {
			Plan: ingress(rule("cidr_blocks: [10.0.0.0/8], security_groups: []")+","+rule("cidr_blocks: [], security_groups: [sg-1]"), rule("cidr_blocks: [], security_groups: UNKNOWN")),
			Want: []string{"note set-churn aws_security_group.g: In `ingress`, only `tcp 22 22 10.0.0.0/8` is removed and `tcp 22 22 sg-1` is changed"},
		},
		"a type that no index knows": {
			Plan: at.Plan(at.Update("x_app.a", "set: [{name: a, type: '', value: 1}, {name: b, type: '', value: 1}]", "set: [{name: a, type: null, value: 1}, {name: b, type: null, value: 2}]")),
			Want: []string{"note set-churn x_app.a: In `set`, only `value` of `b` changes"},
		},
		"a set that later versions make a list": {
			Plan: at.Plan(at.Update("helm_release.a", "set: [{name: a, type: null, value: x}, {name: b, type: null, value: x}]", "set: [{name: a, type: '', value: x}, {name: b, type: '', value: z}]")),
			Want: []string{"note set-churn helm_release.a: In `set`, only `value` of `b` changes"},
		},
		"it is no set if its order changes": {
			Plan: at.Plan(at.Update("x_app.a", "set: [{name: a, type: ''}, {name: b, n: 1}, {name: c}]", "set: [{name: a, type: null}, {name: c}, {name: b, n: 2}]")),
		},
		"an element is added": {Plan: ingress("", rule("self: true"))},
	})
}
