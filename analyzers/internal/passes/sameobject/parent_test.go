package sameobject

import (
	"strings"
	"testing"

	at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

func TestSecondWriters(t *testing.T) {
	creates := func(resourceType, a, b string, want ...string) at.Case {
		return at.Case{Plan: at.Plan(at.Create(resourceType+".a", "id: UNKNOWN, "+a), at.Create(resourceType+".b", "id: UNKNOWN, "+b)), Want: want}
	}
	const found = "warning ownership-conflict…write to the same parent"
	const head = `resource "x_app" "one" {}
resource "x_app" "two" {}
resource "x_app_settings" "a" { app_id = x_app.one.id }
resource "x_app_settings" "b" { app_id = x_app.one.id }`
	ofNewParent := func(head string, want ...string) at.Case {
		c := creates("x_app_settings", "app_id: UNKNOWN", "app_id: UNKNOWN", want...)
		c.Head = head
		return c
	}
	ofAccounts := func(second string, want ...string) at.Case {
		c := creates("x_mail_settings", "theme: a", "theme: b", want...)
		c.Head = `provider "x" { token = var.one }
provider "x" {
  alias = "other"
  token = var.other
}
resource "x_mail_settings" "a" {}
resource "x_mail_settings" "b" { ` + second + ` }`
		return c
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"settings":             creates("x_app_settings", "app_id: p, theme: a", "app_id: p, theme: b", found),
		"of two parents":       creates("x_app_settings", "app_id: p, theme: a", "app_id: q, theme: b"),
		"of two keys":          creates("x_app_settings", "app_id: p, key: a", "app_id: p, key: b"),
		"of one new parent":    ofNewParent(head, found),
		"of two new parents":   ofNewParent(strings.Replace(head, "x_app.one.id", "x_app.two.id", 1)),
		"of unknown parents":   ofNewParent(""),
		"of one account":       ofAccounts("", found),
		"of two":               ofAccounts("provider = x.other"),
		"policies":             creates("x_app_policy", "app_id: p, policy: '{\"a\":1}'", "app_id: p, policy: '{}'", found),
		"that have names":      creates("x_app_policy", "app_id: p, name: UNKNOWN, policy: '{\"a\":1}'", "app_id: p, name: UNKNOWN, policy: '{}'"),
		"of one name":          creates("x_app_policy", "app_id: p, name: a, policy: '{\"a\":1}'", "app_id: p, name: a, policy: '{}'", found),
		"of two names":         creates("x_app_policy", "app_id: p, name: a, policy: '{}'", "app_id: p, name: b, policy: '{}'"),
		"that are attached":    creates("x_app_policy", "app_id: p, policy: read", "app_id: p, policy: write"),
		"lists get a note":     creates("x_team_members", "team_id: t, members: [a]", "team_id: t, members: [b]", "note ownership-conflict…the whole list"),
		"unless they only add": creates("x_team_members", "team_id: t, members: [a], exhaustive: false", "team_id: t, members: [b], exhaustive: false"),
		"or have other roles":  creates("x_team_members", "team_id: t, level: a, members: [a]", "team_id: t, level: b, members: [b]"),
		"a single member":      creates("x_team_member", "team_id: t, user: a", "team_id: t, user: b"),
		"the other has an id of its own": {
			Plan: at.Plan(at.Keep("x_app_config.a", "id: c-1, app_id: p, rule: [a]"), at.Create("x_app_config.b", "id: UNKNOWN, app_id: p, rule: [b]")),
		},
		"lists that undo each other": {
			Plan: at.Plan(at.Keep("x_team_members.a", "id: m-1, team_id: t, members: [a]"),
				at.Drifted(at.Update("x_team_members.b", "id: m-2, team_id: t, members: [a]", "members: [b]"), "members: [b]")),
			Want: []string{found},
		},
	})
}

func TestPrintedSiblings(t *testing.T) {
	roles := func(space string) string {
		return "resource \"x_role\" \"a\" {\n  name = \"app\"\n  ttl = 60\n}\nresource \"x_role\" \"b\" {\n  name = \"app\"\n  ttl = 90\n" + space + "}"
	}
	kept := at.Keep("x_role.a", "id: app, HIDDEN")
	created, updated := at.Plan(kept, at.Create("x_role.b", "id: UNKNOWN, name: app, ttl: 90")), at.Plan(kept, at.Update("x_role.b", "id: app, ttl: 60, HIDDEN", "ttl: 90"))
	elsewhere := roles("  namespace = var.space\n")
	const grants = "resource \"x_grant\" \"a\" { roles = [\"p\"] }\nresource \"x_grant\" \"b\" { roles = [\"q\"] }"
	loses := func(address, role string) *plan.Resource {
		return at.Update(address, "id: db|USAGE, roles: ["+role+", HIDDEN], HIDDEN", "roles: [HIDDEN]")
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"the configuration shows the identity": {Plan: created, Head: roles(""), Want: []string{"warning ownership-conflict x_role.b: The new resource is the same object"}},
		"it may be elsewhere":                  {Plan: created, Head: elsewhere},
		"the cloud has the sibling's value":    {Plan: updated, Head: roles(""), Base: roles(""), Want: []string{"warning ownership-conflict…are one object"}},
		"each loses what the other hides": {
			Plan: at.Plan(loses("x_grant.a", "q"), loses("x_grant.b", "p")), Head: grants, Base: grants, Want: []string{"warning ownership-conflict…are one object"},
		},
		"both lose the same": {Plan: at.Plan(loses("x_grant.a", "p"), loses("x_grant.b", "p")), Head: grants, Base: grants},
		"that may be chance": {Plan: updated, Head: elsewhere, Base: elsewhere},
	})
}
