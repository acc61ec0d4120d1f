package lostchildren

import (
	"fmt"
	"testing"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	logs := at.Delete("aws_cloudwatch_log_group.g", "name: /app/Web")
	table := at.Plan(at.Replace("aws_dynamodb_table.t", "name: t, hash_key: a", "hash_key: b", "hash_key"))
	for i := range 100 {
		table = append(table, at.Keep(fmt.Sprintf("aws_dynamodb_table_item.i[%d]", i), "table_name: t"))
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"the child stays in the plan": {
			Plan: at.Plan(logs, at.Keep("aws_cloudwatch_log_metric_filter.f", "log_group_name: /app/Web")),
			Want: []string{"error hidden-impact aws_cloudwatch_log_group.g: Apply also deletes `aws_cloudwatch_log_metric_filter.f`"},
		},
		"the plan hides whether the parent is kept": {
			Plan: at.Plan(at.Replace("aws_cloudwatch_log_group.g", "name: a, class: a, HIDDEN", "class: b", "class"), at.Keep("aws_cloudwatch_log_metric_filter.f", "log_group_name: a")),
			Want: []string{"warning hidden-impact…unless this resource only leaves the state…With `skip_destroy`, which the plan does not show"},
		},
		"its parent differs in case": {Plan: at.Plan(logs, at.Keep("aws_cloudwatch_log_metric_filter.f", "log_group_name: /app/web"))},
		"it is pointed at another parent": {Plan: at.Plan(
			at.Delete("aws_route_table.t", "id: rtb-1"), at.Update("aws_route_table_association.a", "route_table_id: rtb-1", "route_table_id: rtb-2"))},
		"the command names all of many": {Plan: table, Want: []string{"error hidden-impact…and 97 more…-replace=aws_dynamodb_table_item.i[99]"}},
	})
}
