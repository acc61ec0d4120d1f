package impure

import (
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	const head = `locals { now = timestamp() }
		resource "x_thing" "a" { stamp = local.now }
		resource "x_thing" "b" { stamp = local.now }`
	stamped := func(name string) *plan.Resource { return at.Update("x_thing."+name, "stamp: old", "stamp: UNKNOWN") }
	at.Check(t, Analyzer, map[string]at.Case{
		"one update":       {Plan: at.Plan(stamped("a")), Head: head, Want: []string{"note no-op x_thing.a: `stamp` is unknown in every plan…stays the same while…ignore_changes = [stamp]"}},
		"one cause of two": {Plan: at.Plan(stamped("a"), stamped("b")), Head: head, Want: []string{"note no-op x_thing.a: Every apply updates 2 resources"}},
		"a replacement": {
			Plan: at.Plan(at.Replace("x_thing.a", "stamp: old", "stamp: UNKNOWN", "stamp")), Head: head,
			Want: []string{"warning needless-replace x_thing.a: Every apply replaces this"},
		},
		"two calls": {
			Plan: at.Plan(stamped("a"), stamped("b"), stamped("c")), Head: head + "\n" + `resource "x_thing" "c" { stamp = timestamp() }`,
			Want: []string{"note no-op x_thing.a: Every apply updates 2 resources", "note no-op x_thing.c: `stamp` is unknown in every plan"},
		},
		"a random value": {Plan: at.Plan(stamped("a")), Head: `resource "x_thing" "a" { stamp = uuid() }`, Want: []string{"note no-op x_thing.a: `stamp` changes in every plan"}},
		"the year of the plan": {
			Plan: at.Plan(at.Replace("x_thing.a", "stamp: '2026'", "stamp: '2027'", "stamp")), Head: `resource "x_thing" "a" { stamp = formatdate("YYYY", plantimestamp()) }`,
			Want: []string{"warning needless-replace x_thing.a: Apply replaces this…whenever the part of the time"},
		},
		"another resource takes the value": {
			Plan: at.Plan(stamped("a"), at.Replace("x_grant.g", "of: old", "of: UNKNOWN", "of")), Head: head + "\n" + `resource "x_grant" "g" { of = x_thing.a.stamp }`,
			Want: []string{"warning needless-replace x_thing.a: Every apply replaces `x_grant.g`, because `stamp` calls `timestamp()`"},
		},
		"no function in sight": {Plan: at.Plan(stamped("a"))},
	})
}
