package labels

import "testing"

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	at.Check(t, Analyzer, map[string]at.Case{
		"only tags force it": {
			Plan: at.Plan(at.Replace("x_site.s", "tags: {owner: a}", "tags: {owner: b}", "tags")),
			Want: []string{"warning needless-replace x_site.s: Apply replaces the resource only for its `tags`"},
		},
		"so does the zone": {Plan: at.Plan(at.Replace("x_site.s", "tags: {owner: a}, zone: a", "tags: {owner: b}, zone: b", "tags", "zone"))},
	})
}
