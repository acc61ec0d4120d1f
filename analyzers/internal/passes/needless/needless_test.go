package needless

import "testing"

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	at.Check(t, Analyzer, map[string]at.Case{
		"drift forces it": {
			Plan: at.Plan(at.Drifted(at.Replace("x_node.d", "zone: b", "zone: a", "zone"), "zone: a")),
			Want: []string{"warning needless-replace x_node.d:…changed outside Terraform…zone = \"b\""},
		},
		"the cloud reports nothing": {
			Plan: at.Plan(at.Drifted(at.Replace("x_test.t", "kind: ''", "kind: ping", "kind"), "kind: ping")),
			Want: []string{"warning needless-replace…| Ignore changes to `kind`. lifecycle"},
		},
		"in a remote module": {
			Plan: at.Plan(at.Drifted(at.Replace("module.m.x_test.t", "kind: ''", "kind: ping", "kind"), "kind: ping")),
			Head: `module "m" { source = "example/m/x" }`,
			Want: []string{"warning needless-replace…Ask the authors of the remote module to ignore changes to `kind`.  "},
		},
		"the cloud has filled it in": {
			Plan: at.Plan(at.Replace("x_node.d", "zone: b", "zone: null", "zone")), Head: `resource "x_node" "d" {}`, Base: `resource "x_node" "d" {}`,
			Want: []string{"warning needless-replace x_node.d:…the cloud has filled in `zone`"},
		},
		"the provider has another default": {
			Plan: at.Plan(at.Replace("x_node.d", "rate: 1000", "rate: 300", "rate")), Head: `resource "x_node" "d" {}`, Base: `resource "x_node" "d" {}`,
			Want: []string{"warning needless-replace x_node.d:…only to give `rate` the provider's default…rate = 1000"},
		},
		"the author asks for it": {Plan: at.Plan(at.Replace("x_node.d", "zone: b", "zone: a", "zone"))},
	})
}
