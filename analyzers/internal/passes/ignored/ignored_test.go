package ignored

import (
	"fmt"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	thing := func(size int, ignored string) string {
		return fmt.Sprintf("resource \"x_thing\" \"a\" {\n name = \"a\"\n scale { size = %d }\n lifecycle { ignore_changes = %s }\n}", size, ignored)
	}
	call := func(size string) string { return "module \"m\" {\n source = \"acme/m/x\"\n size = " + size + "\n}" }
	kept := func(address string, size int) *plan.Resource {
		state := fmt.Sprintf("name: a, scale: [{size: %d, zone: east}]", size)
		r := at.Update(address, state, state)
		r.Action = plan.NoOp
		return r
	}
	const size, warning = "[scale[0].size]", "warning hidden-impact x_thing.a: The edit of `scale.size` does not take effect"
	at.Check(t, Analyzer, map[string]at.Case{
		"an ignored edit": {Plan: at.Plan(kept("x_thing.a", 3)), Base: thing(3, size), Head: thing(6, size), Want: []string{warning}},
		"all is ignored": {
			Plan: at.Plan(kept("x_thing.a", 3)), Base: thing(3, "all"), Head: thing(6, "all"), Want: []string{"warning…The edit of `scale` does not"},
		},
		"the object has the new value":     {Plan: at.Plan(kept("x_thing.a", 6)), Base: thing(3, size), Head: thing(6, size)},
		"so has the whole block":           {Plan: at.Plan(kept("x_thing.a", 6)), Base: thing(3, "[scale]"), Head: thing(6, "[scale]")},
		"the author ignores it on purpose": {Plan: at.Plan(kept("x_thing.a", 3)), Base: thing(3, "[]"), Head: thing(6, size)},
		"only the object has changed":      {Plan: at.Plan(kept("x_thing.a", 9)), Base: thing(3, size), Head: thing(3, size)},
		"a new object gets it":             {Plan: at.Plan(at.Replace("x_thing.a", "name: b", "name: a", "name")), Base: thing(3, size), Head: thing(6, size)},
		"the provider plans nothing": {
			Plan: at.Plan(kept("x_thing.a", 3)), Base: thing(3, "[]"), Head: thing(6, "[]"), Want: []string{"note hidden-impact x_thing.a: The plan has no change for the edit of `scale.size`"},
		},
		"nor for a new block": {
			Plan: at.Plan(at.Keep("x_thing.a", "env: []")), Base: `resource "x_thing" "a" {}`, Head: "resource \"x_thing\" \"a\" {\nenv { url = x_topic.t.url }\n}",
			Want: []string{"note hidden-impact x_thing.a: The plan has no change for the edit of `env`"},
		},
		"the edit writes down what is there": {Plan: at.Plan(kept("x_thing.a", 6)), Base: thing(3, "[]"), Head: thing(6, "[]")},
		"a shorter version": {
			Plan: at.Plan(at.Keep("x_db.a", "version: 8.0.35")), Base: `resource "x_db" "a" { version = "8.0.35" }`, Head: `resource "x_db" "a" { version = "8.0" }`,
		},
		"a write-only value": {Plan: at.Plan(at.Keep("x_db.a", "key_wo: null")), Base: `resource "x_db" "a" {}`, Head: `resource "x_db" "a" { key_wo = "k" }`},
		"a module out of sight": {
			Plan: at.Plan(kept("module.m.x_thing.a", 3), kept("module.m.module.n.x_thing.b", 3)), Base: call("3"), Head: call("6"),
			Want: []string{"note hidden-impact module.m.…: The edit of `size` changes nothing in `module.m`"},
		},
		"the same value, written otherwise": {Plan: at.Plan(kept("module.m.x_thing.a", 3)), Base: call("3"), Head: call("1 + 2")},
		"the plan has changes":              {Plan: at.Plan(at.Update("module.m.x_thing.a", "size: 3", "size: 6")), Base: call("3"), Head: call("6")},
	})
}

func TestNoIDRestsOnASecret(t *testing.T) {
	for _, lifecycle := range []string{"", "lifecycle { ignore_changes = [password] }"} {
		id := func(password string) string {
			block := func(password string) string {
				return fmt.Sprintf("resource \"x_db\" \"a\" {\n password = %q\n %s\n}", password, lifecycle)
			}
			c := at.Case{Plan: at.Plan(at.Keep("x_db.a", "password: winter")), Base: block("winter"), Head: block(password)}
			findings := c.Report(t, Analyzer).Findings
			if len(findings) != 1 {
				t.Fatalf("with %q, got %d findings, want 1", lifecycle, len(findings))
			}
			return findings[0].ID
		}
		if a, b := id("spring"), id("autumn"); a != b {
			t.Errorf("with %q, the ids %s and %s tell the passwords apart", lifecycle, a, b)
		}
	}
}
