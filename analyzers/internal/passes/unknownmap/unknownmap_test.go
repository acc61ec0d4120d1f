package unknownmap

import "testing"

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	unknown := at.Plan(at.Update("x_app.a", "settings: {A: '1', B: '2', C: '3', D: '4'}", "settings: UNKNOWN"))
	at.Check(t, Analyzer, map[string]at.Case{
		"the configuration has the keys": {
			Plan: unknown, Head: `resource "x_app" "a" { settings = { A = "1", B = "9", C = x_key.k.id, E = x_key.k.name } }`,
			Want: []string{"note buried-change x_app.a: `D` is removed, `E` is added and `B` is changed; 1 key of `settings` stays as it is…value of `C` cannot be told"},
		},
		"the whole map comes from elsewhere": {Plan: unknown, Head: `resource "x_app" "a" { settings = x_key.k.settings }`},
	})
}
