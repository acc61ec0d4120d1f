package nametaken

import (
	"testing"

	at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

func TestKeptNames(t *testing.T) {
	const (
		web  = "name: web, vpc_id: vpc-1, description: a"
		head = `resource "aws_security_group" "a" {}` + "\n" + `resource "aws_security_group" "b" {}`
		want = "error will-fail aws_security_group.b: `aws_security_group.a` already has the `name` `web`"
	)
	beside := func(r *plan.Resource, want ...string) at.Case {
		return at.Case{Plan: at.Plan(at.Keep("aws_security_group.a", web), r), Head: head, Want: want}
	}
	second := at.Create("aws_security_group.b", "name: web, vpc_id: vpc-1, description: b")
	release := func(settings string, want ...string) at.Case {
		return at.Case{
			Plan: at.Plan(at.Keep("helm_release.a", "name: web, namespace: n, chart: a"), at.Create("helm_release.b", "name: web, namespace: n, chart: b, "+settings)),
			Head: `resource "helm_release" "a" {}` + "\n" + `resource "helm_release" "b" {}`, Want: want,
		}
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"a second of the name":    beside(second, want),
		"replaced under the name": beside(at.Replace("aws_security_group.b", "name: api, vpc_id: vpc-1, description: b", "name: web", "name"), want),
		"in another network":      beside(at.Create("aws_security_group.b", "name: web, vpc_id: vpc-2, description: b")),
		"in a new network":        beside(at.Create("aws_security_group.b", "name: web, vpc_id: UNKNOWN, description: b")),
		"the same request again":  beside(at.Create("aws_security_group.b", web)),
		"the first is deleted":    {Plan: at.Plan(at.Delete("aws_security_group.a", web), second), Head: head},
		"no configuration":        {Plan: at.Plan(at.Keep("aws_security_group.a", web), second)},
		"another provider block": {
			Plan: at.Plan(at.Keep("aws_security_group.a", web), second),
			Head: `resource "aws_security_group" "a" {}` + "\n" + `resource "aws_security_group" "b" { provider = aws.west }`,
		},
		"a create that is refused": release("upgrade_install: false", "warning will-fail helm_release.b"),
		"a create that adopts":     release("upgrade_install: true"),
	})
}
