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
		"the follower is edited too": {
			Plan: at.Plan(network, at.Update("x_vm.v", "net: net-12345678, size: 1", "net: UNKNOWN, size: 2")),
			Head: head("b", "2"), Base: head("a", "1"),
		},
	})
}
