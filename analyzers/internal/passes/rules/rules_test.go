package rules

import (
	"fmt"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	const database = "identifier: shop, deletion_protection: true, skip_final_snapshot: true"
	var listenerRules []*plan.Resource
	for i := range 200 {
		listenerRules = append(listenerRules, at.Keep(fmt.Sprintf("aws_lb_listener_rule.r[%d]", i), fmt.Sprint("listener_arn: 'arn:l', priority: ", i+1)))
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"a rule holds":           {Plan: at.Plan(at.Update("aws_ebs_volume.v", "size: 20", "size: 10")), Want: []string{"error will-fail aws_ebs_volume.v"}},
		"unknown proves nothing": {Plan: at.Plan(at.Update("aws_ebs_volume.v", "size: 20", "size: UNKNOWN"))},
		"a protected object is deleted": {
			Plan: at.Plan(at.Delete("aws_db_instance.a", database)),
			Want: []string{"error will-fail…deletion_protection = false"},
		},
		"a protected object is renamed": {
			Plan: at.Plan(at.Delete("aws_db_instance.a", database), at.Create("aws_db_instance.b", database)),
			Want: []string{"warning will-fail…| Apply the fix of the `rename` finding first"},
		},
		"the last of many related resources": {
			Plan: append(listenerRules, at.Create("aws_lb_listener_rule.new", "listener_arn: 'arn:l', priority: 200")),
			Want: []string{"error will-fail aws_lb_listener_rule.new"},
		},
	})
}
