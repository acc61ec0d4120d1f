package nametaken

import (
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	createdFirst := func(changes string) []*plan.Resource {
		r := at.Replace("aws_security_group.g", "name: web, vpc_id: vpc-1, description: a", changes, "description")
		r.CreateFirst = true
		return at.Plan(r)
	}
	swapped := func(listener string) []*plan.Resource {
		return at.Plan(
			at.Update("aws_lb_listener.a", "port: 1, load_balancer_arn: 'arn:l'", "port: 2"),
			at.Update("aws_lb_listener.b", "port: 2, load_balancer_arn: "+listener, "port: 1"))
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"created first under its old name": {Plan: createdFirst("description: b"), Want: []string{"error will-fail aws_security_group.g: The new object cannot be created"}},
		"created first in another network": {Plan: createdFirst("description: b, vpc_id: vpc-2")},
		"two swap a value":                 {Plan: swapped("'arn:l'"), Want: []string{"error will-fail aws_lb_listener.a: `aws_lb_listener.a` cannot swap"}},
		"the two have different parents":   {Plan: swapped("'arn:m'")},
	})
}
