package listshift

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	rules := func(before, after string) []*plan.Resource {
		return at.Plan(at.Update("x_wall.w", "rule: ["+before+"]", "rule: ["+after+"]"))
	}
	before, after := []string{}, []string{"{host: h0, zone: z0, weight: 0}"}
	for i := 1; i <= 100; i++ {
		before = append(before, fmt.Sprintf("{host: h%d, zone: z%[1]d, weight: 1}", i))
		after = append(after, fmt.Sprintf("{host: h%d, zone: z%[1]d, weight: 2}", i))
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"an insertion": {
			Plan: rules("{name: b, port: 2}, {name: c, port: 3}", "{name: a, port: 1}, {name: b, port: 2}, {name: c, port: 3}"),
			Want: []string{"note list-shift x_wall.w: `a` is added; 2 other elements of `rule` only change position"},
		},
		"each takes the next number": {
			Plan: rules("{action: pass, to: [{ip: b, port: 2}], option: [{sid: 1}]}",
				"{action: pass, to: [{ip: a, port: 1}], option: [{sid: 1}]}, {action: pass, to: [{ip: b, port: 2}], option: [{sid: 2}]}"),
			Want: []string{"note list-shift x_wall.w: `rule[0]` is added and `rule[1]` is changed"},
		},
		"the cloud has another order": {
			Plan: rules("{name: b}, {name: a}", "{name: a}, {name: b}"), Head: `resource "x_wall" "w" {}`, Base: `resource "x_wall" "w" {}`,
			Want: []string{"note list-shift…does not change it…If it does: write `rule` in the order that the cloud returns"},
		},
		"an element is added last": {Plan: rules("{name: a}", "{name: a}, {name: b}")},
		"the last element shows more than its partner": {
			Plan: rules("{to: [{ip: b, port: 2, HIDDEN}], HIDDEN}", "{to: [{ip: a, port: 1, HIDDEN}], HIDDEN}, {action: pass, to: [{ip: b, port: 2, protocol: tcp}]}"),
			Want: []string{"note list-shift x_wall.w: `rule[0]` is added; 1 other element"},
		},
		"inner lists show different elements": {
			Plan: rules("{name: b, tag: [{name: tier, value: live}, HIDDEN]}, {name: c, tag: [{name: site, value: west}, HIDDEN]}",
				"{name: a, tag: [{name: tier, value: test}, HIDDEN]}, {name: b, tag: [{name: site, value: east}, HIDDEN]}"),
			Want: []string{"note list-shift x_wall.w: `c` is removed and `a` is added; 1 other element…could not be compared"},
		},
		"a hidden value cannot be both": {
			Plan: rules("{name: cold, HIDDEN}, {name: hot, size: 58, HIDDEN}", "{name: hot, HIDDEN}, {name: cold, size: 15, HIDDEN}"),
			Want: []string{"note list-shift x_wall.w: `hot` is changed"},
		},
		"a hidden value is handed on": {
			Plan: rules("{name: a, HIDDEN}, {name: b, size: 1, HIDDEN}, {name: c, size: 2, HIDDEN}", "{name: b, HIDDEN}, {name: c, size: 2, HIDDEN}, {name: a, size: 1, HIDDEN}"),
			Want: []string{"note list-shift x_wall.w: The order of `rule` changes, and no value that the plan shows does"},
		},
		"many without a name all change": {
			Plan: rules(strings.Join(before, ","), strings.Join(after, ",")),
			Want: []string{"note list-shift x_wall.w: `h0` is added and `h1`, `h2`, `h3` and 97 more are changed"},
		},
	})
}

func TestNeighboursValueReachesOnlyItsOwnModule(t *testing.T) {
	var c at.Case
	for _, module := range []string{"module.a.", "module.b."} {
		c.Plan = append(c.Plan,
			at.Update(module+"azurerm_lb.lb", "frontend_ip_configuration: [{name: x, private_ip_address: 10.0.0.1}, {name: y, private_ip_address: 10.0.0.2}]",
				"frontend_ip_configuration: [{name: y, private_ip_address: 10.0.0.1}]"),
			at.Update(module+"x_record.y", "ip: 10.0.0.2", "ip: 10.0.0.1"))
	}
	var related []string
	for _, f := range c.Report(t, Analyzer).Findings {
		related = append(related, fmt.Sprintf("%s%s", f.Severity, f.Related))
	}
	if want := []string{"error[module.a.x_record.y]", "error[module.b.x_record.y]"}; !slices.Equal(related, want) {
		t.Errorf("got %q, want %q", related, want)
	}
}
