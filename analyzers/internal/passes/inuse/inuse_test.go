package inuse

import (
	"fmt"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestOneNameInManyPlaces(t *testing.T) {
	var c at.Case
	for i := range 20 {
		arn := fmt.Sprintf("arn: 'arn:aws:rds:us-east-1:%d:", i)
		c.Plan = append(c.Plan, at.Keep(fmt.Sprint("aws_db_instance.d", i), "db_subnet_group_name: main, "+arn+"db:main'"))
	}
	c.Plan = append(c.Plan,
		at.Delete("aws_db_subnet_group.used", "id: main, name: main, arn: 'arn:aws:rds:us-east-1:7:subgrp:main'"),
		at.Delete("aws_db_subnet_group.unused", "id: main, name: main, arn: 'arn:aws:rds:us-east-1:20:subgrp:main'"))
	c.Want = []string{"…aws_db_subnet_group.used: …while `aws_db_instance.d7` still uses it"}
	at.Check(t, Analyzer, map[string]at.Case{"only the user in its own account counts": c})
}

func TestFlagThatEndsTheUse(t *testing.T) {
	rule := at.Keep("aws_vpc_security_group_ingress_rule.r", "referenced_security_group_id: sg-1")
	group := func(flag string) *plan.Resource { return at.Delete("aws_security_group.g", "id: sg-1, "+flag) }
	at.Check(t, Analyzer, map[string]at.Case{
		"is on":  {Plan: at.Plan(group("revoke_rules_on_delete: true"), rule)},
		"is off": {Plan: at.Plan(group("revoke_rules_on_delete: false, HIDDEN"), rule), Want: []string{"error will-fail"}},
		"is hidden": {
			Plan: at.Plan(group("HIDDEN"), rule),
			Want: []string{"warning hidden-impact…uses it, unless its delete ends that use |…depends on `revoke_rules_on_delete`, which the plan does not show"},
		},
		"is hidden, as is the order": {
			Plan: at.Plan(group("HIDDEN"), at.Update(rule.Address.String(), "referenced_security_group_id: sg-1", "referenced_security_group_id: sg-2")),
			Want: []string{"warning hidden-impact…unless it is deleted last or its delete ends that use |"},
		},
		"is hidden, and does not end another use": {
			Plan: at.Plan(group("HIDDEN"), rule, at.Keep("aws_instance.i", "vpc_security_group_ids: [sg-1]")),
			Want: []string{"error will-fail…while `aws_instance.i` still uses it |"},
		},
		"is hidden, and may keep the object": {
			Plan: at.Plan(at.Delete("aws_db_parameter_group.p", "id: p, name: p, HIDDEN"), at.Keep("aws_db_instance.d", "parameter_group_name: p")),
			Want: []string{"warning hidden-impact…unless it only leaves the state |…With `skip_destroy`"},
		},
		"is hidden in another provider": {
			Plan: at.Plan(at.Delete("datadog_monitor.m", "id: '7', HIDDEN"), at.Keep("datadog_service_level_objective.o", "monitor_ids: [7]")),
			Want: []string{"warning hidden-impact…depends on `force_delete`"},
		},
	})
}

func TestAnalyzer(t *testing.T) {
	group := at.Delete("aws_security_group.g", "id: sg-1")
	released := at.Plan(group, at.Update("aws_instance.i", "vpc_security_group_ids: [sg-1, sg-2]", "vpc_security_group_ids: [sg-2]"))
	base := func(lifecycle string) string {
		return `resource "aws_security_group" "g" {}
			resource "aws_instance" "i" {
				vpc_security_group_ids = [aws_security_group.g.id]
			` + lifecycle + "\n}"
	}
	subnetGroup := func(place string) []*plan.Resource {
		return at.Plan(
			at.Delete("aws_db_subnet_group.g", "id: app, name: app, arn: 'arn:aws:rds:us-west-2:1:subgrp:app'"),
			at.Keep("aws_db_instance.d", "db_subnet_group_name: app, "+place))
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"the user stays": {
			Plan: at.Plan(group, at.Keep("aws_instance.i", "vpc_security_group_ids: [sg-1]")),
			Want: []string{"error will-fail aws_security_group.g:…Nothing in this plan ends that use"},
		},
		"the user is updated too late":               {Plan: released, Base: base(""), Head: "# empty", Want: []string{"error will-fail aws_security_group.g"}},
		"the group inherits create_before_destroy":   {Plan: released, Base: base("lifecycle { create_before_destroy = true }"), Head: "# empty"},
		"no lifecycle block is in sight":             {Plan: released, Want: []string{"warning hidden-impact…unless it is deleted last"}},
		"the same name in the same region":           {Plan: subnetGroup("region: us-west-2"), Want: []string{"error will-fail aws_db_subnet_group.g"}},
		"the same name in another region":            {Plan: subnetGroup("region: us-east-1")},
		"the same name in another account":           {Plan: subnetGroup("arn: 'arn:aws:rds:us-west-2:2:db:d'")},
		"the region is hidden, and the plan has one": {Plan: subnetGroup("HIDDEN"), Want: []string{"error will-fail aws_db_subnet_group.g"}},
		"the region is hidden, and the plan has two": {Plan: append(subnetGroup("HIDDEN"), at.Create("aws_vpc.v", "region: us-east-1"))},
	})
}
