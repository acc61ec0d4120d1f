package cascade

import (
	"fmt"
	"testing"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	network := at.Replace("x_net.n", "id: net-12345678, zone: a", "id: UNKNOWN, zone: b", "zone")
	head := func(zone, size string) string {
		return fmt.Sprintf("resource \"x_net\" \"n\" { zone = %q }\nresource \"x_vm\" \"v\" {\nnet = x_net.n.id\nsize = %s\n}", zone, size)
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"by reference": {
			Plan: at.Plan(network, at.Replace("x_vm.v", "net: net-12345678", "net: UNKNOWN", "net")),
			Head: head("b", "1"), Base: head("a", "1"),
			Want: []string{"warning cascade x_net.n: `x_vm.v` is replaced only because `x_net.n` is replaced"},
		},
		"by value, without a configuration": {
			Plan: at.Plan(network, at.Update("x_vm.v", "net: net-12345678", "net: UNKNOWN")),
			Want: []string{"note cascade x_net.n: `x_vm.v` is updated only because"},
		},
		"the instances of one block are one finding": {
			Plan: at.Plan(
				at.Replace("x_net.n[0]", "id: net-00000000, zone: a", "id: UNKNOWN, zone: b", "zone"), at.Update("x_vm.v[0]", "net: net-00000000", "net: UNKNOWN"),
				at.Replace("x_net.n[1]", "id: net-11111111, zone: a", "id: UNKNOWN, zone: b", "zone"), at.Update("x_vm.v[1]", "net: net-11111111", "net: UNKNOWN")),
			Want: []string{"note cascade x_net.n[0]: 2 resources are updated only because `x_net.n[0]` is replaced, like 1 more instance of its block"},
		},
		"one shift moves several": {
			Plan: at.Plan(
				at.Replace("x_net.n[0]", "id: net-00000000, name: a", "id: UNKNOWN, name: b", "name"),
				at.Replace("x_net.n[1]", "id: net-11111111, name: b", "id: UNKNOWN, name: a", "name"),
				at.Update("x_vm.a", "net: net-00000000", "net: UNKNOWN"), at.Update("x_vm.b", "net: net-11111111", "net: UNKNOWN")),
			Want: []string{"note cascade x_net.n[0]: 2 resources are updated only because `x_net.n[0]` and `x_net.n[1]` change"},
		},
		"the follower is edited too": {
			Plan: at.Plan(network, at.Update("x_vm.v", "net: net-12345678, size: 1", "net: UNKNOWN, size: 2")),
			Head: head("b", "2"), Base: head("a", "1"),
		},
	})
}
