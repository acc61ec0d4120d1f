package cascade

import (
	"fmt"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	network := at.Replace("x_net.n", "id: net-12345678, zone: a", "id: UNKNOWN, zone: b", "zone")
	head := func(zone, size string) string {
		return fmt.Sprintf("resource \"x_net\" \"n\" { zone = %q }\nresource \"x_vm\" \"v\" {\nnet = x_net.n.id\nsize = %s\n}", zone, size)
	}
	follower, lookup := at.Replace("x_vm.v", "net: net-12345678", "net: UNKNOWN", "net"), at.Create("data.x_net.n", "id: UNKNOWN")
	lookup.Action = plan.Read
	secret := at.Replace("x_vm.v", "HIDDEN", "", "key")
	secret.Before, secret.After = secret.Before.With("key", plan.NotShownValue().AsSensitive()), secret.After.With("key", plan.NotShownValue().AsSensitive())
	at.Check(t, Analyzer, map[string]at.Case{
		"by reference": {
			Plan: at.Plan(network, at.Replace("x_vm.v", "net: net-12345678", "net: UNKNOWN", "net")),
			Head: head("b", "1"), Base: head("a", "1"),
			Want: []string{"warning cascade x_net.n: `x_vm.v` is replaced only because `x_net.n` is replaced"},
		},
		"by value, without a configuration": {
			Plan: at.Plan(network, at.Update("x_vm.v", "net: net-12345678", "net: UNKNOWN")),
			Want: []string{"note cascade x_net.n: `x_vm.v` is updated only because…deletes `x_net.n` while `x_vm.v` still names it"},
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
		"an update makes its id unknown": {
			Plan: at.Plan(at.Update("x_net.n", "id: net-12345678, mtu: 1", "id: UNKNOWN, mtu: 2"), follower),
			Want: []string{"warning cascade x_net.n: `x_vm.v` is replaced only because `x_net.n` is updated…-target=x_net.n"},
		},
		"and the follower's provider forgets more": {
			Plan: at.Plan(at.Update("x_net.n", "id: net-12345678, mtu: 1", "id: UNKNOWN, mtu: 2"), at.Update("x_vm.v", "net: net-12345678, at: noon", "net: UNKNOWN, at: UNKNOWN")),
			Want: []string{"note cascade x_net.n: `x_vm.v` is updated only because `x_net.n` is updated"},
		},
		"a deferred read without a configuration": {
			Plan: at.Plan(lookup, follower), Want: []string{"warning cascade x_vm.v: `x_vm.v` is replaced only because `net` is not known…`data.x_net.n`"},
		},
		"a new object may be the source":  {Plan: at.Plan(lookup, follower, at.Create("x_net.new", "id: UNKNOWN")), Want: []string{"note cascade x_vm.v"}},
		"a known value forces it too":     {Plan: at.Plan(lookup, at.Replace("x_vm.v", "net: a, zone: a", "net: UNKNOWN, zone: b", "net", "zone"))},
		"an update may take a new result": {Plan: at.Plan(lookup, at.Update("x_vm.v", "net: a", "net: UNKNOWN"))},
		"a printed secret that is read at apply": {
			Plan: at.Plan(lookup, secret), Head: "data \"x_net\" \"n\" {}\nresource \"x_vm\" \"v\" { key = data.x_net.n.key }",
			Want: []string{"warning cascade x_vm.v: `x_vm.v` is replaced only because `data.x_net.n` is read only at apply"},
		},
		"the follower is edited too": {
			Plan: at.Plan(network, at.Update("x_vm.v", "net: net-12345678, size: 1", "net: UNKNOWN, size: 2")),
			Head: head("b", "2"), Base: head("a", "1"),
		},
	})
}
