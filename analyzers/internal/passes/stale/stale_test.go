package stale

import (
	"testing"

	at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

func TestAnalyzer(t *testing.T) {
	const (
		app     = "id: apps/api, name: api, url: 'https://api.example.com', value: a, version: v1, logins_enabled: false, login_id: '', owner_id: '', size: 1"
		stays   = "warning hidden-impact x_app.a: `x_link.l` is planned with…keeps the old one until the next apply…-target=x_app.a"
		rejects = "warning hidden-impact x_app.a: `x_link.l` is planned with…inconsistent final plan"
	)
	idle, added := at.Keep("x_link.l", "to: a"), at.Create("x_link.l", "to: a")
	takes := func(attribute, changes string, reader *plan.Resource, want ...string) at.Case {
		return at.Case{Plan: at.Plan(at.Update("x_app.a", app, changes), reader), Want: want, Head: `
			resource "x_app" "a" {
				name           = ""
				value          = ""
				logins_enabled = true
				size           = 1
			}
			resource "x_link" "l" { to = x_app.a.` + attribute + ` }`}
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"made of the old name":        takes("url", "name: web", idle, stays),
		"taken by a new resource":     takes("url", "name: web", added, rejects),
		"the version of a value":      takes("version", "value: b", idle, stays),
		"empty until it is turned on": takes("login_id", "logins_enabled: true", added, rejects),
		"empty for another reason":    takes("owner_id", "logins_enabled: true", added),
		"the provider marks it":       takes("url", "name: web, url: UNKNOWN", idle),
		"an unrelated edit":           takes("version", "size: 2", added),
		"the argument itself":         takes("name", "name: web", added),
		"the id":                      takes("id", "name: web", added),
	})
}

func TestRenewedByFact(t *testing.T) {
	const (
		id    = "https://v/secrets/s/0123456789"
		fails = "error will-fail x_link.l: Apply stops at `x_link.l`, planned with the `id` that `azurerm_key_vault_secret.s` has"
		warns = "warning hidden-impact azurerm_key_vault_secret.s: `x_link.l` is planned with the `id`"
	)
	takes := func(changes string, reader *plan.Resource, want ...string) at.Case {
		return at.Case{Plan: at.Plan(at.Update("azurerm_key_vault_secret.s", "id: '"+id+"', value: a, content_type: a", changes), reader), Want: want, Head: `
			resource "azurerm_key_vault_secret" "s" { value = "" }
			resource "x_link" "l" { to = azurerm_key_vault_secret.s.id }`}
	}
	changed := at.Update("x_link.l", "to: '"+id+"', size: 1", "size: 2")
	at.Check(t, Analyzer, map[string]at.Case{
		"the reader changes too":    takes("value: b", changed, fails),
		"the reader plans nothing":  takes("value: b", at.Keep("x_link.l", "to: '"+id+"'"), warns),
		"the value may stay":        takes("value: UNKNOWN", changed, warns),
		"the version is cut off":    takes("value: b", at.Create("x_link.l", "to: 'https://v/secrets/s'"), warns),
		"another argument's update": takes("content_type: b", changed),
	})
}
