package unknowns

import (
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	found := func(name, more string) *plan.Resource {
		return at.Update("x_record."+name, "ttl: 300, modified: yesterday", "modified: UNKNOWN, flatten: false, "+more)
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"one finding for a type": {Plan: at.Plan(found("a", ""), found("b", "")), Want: []string{"note no-op x_record.a: No known value changes in `x_record.a` and `x_record.b`"}},
		"a checksum is unknown":  {Plan: at.Plan(found("a", "md5: UNKNOWN"))},
		"a value changes too":    {Plan: at.Plan(found("a", "ttl: 1"))},
		"an edit among more unknown values": {
			Plan: at.Plan(at.Update("x_db.a", "size: 1, hosts: [a, b]", "size: 2, hosts: UNKNOWN")),
			Want: []string{"note buried-change x_db.a: In `x_db.a`, the only known change is to `size`…`hosts` as unknown"},
		},
		"they may come from a new object": {Plan: at.Plan(at.Update("x_db.a", "size: 1, hosts: [a, b]", "size: 2, hosts: UNKNOWN"), at.Create("x_zone.z", "id: UNKNOWN"))},
		"the order within a block": {
			Plan: at.Plan(at.Update("google_logging_metric.m", "metric_descriptor: [{labels: [{key: a}, {key: b}]}]", "metric_descriptor: [{labels: [{key: b}, {key: a}]}]")),
			Want: []string{"note no-op google_logging_metric.m: `metric_descriptor.labels` differs only in order"},
		},
		"a new object may be the source": {Plan: at.Plan(found("a", ""), at.Create("x_zone.z", "id: UNKNOWN"))},
		"the configuration shows that it is not": {
			Plan: at.Plan(found("a", ""), at.Create("x_zone.z", "id: UNKNOWN")), Head: `resource "x_record" "a" { ttl = 300 }`,
			Want: []string{"note no-op x_record.a"},
		},
		"no difference at all": {Plan: at.Plan(at.Update("x_record.a", "ttl: 1, HIDDEN", "")), Want: []string{"note no-op x_record.a: The plan shows no difference"}},
		"an older provider had a list in the place of a set": {
			Plan: at.Plan(at.Update("aws_dynamodb_table.t", "attribute: [{name: a}, {name: b}]", "attribute: [{name: b}, {name: a}]")),
			Want: []string{"note no-op aws_dynamodb_table.t: `attribute` differs only in order"},
		},
		"an unknown forces a replacement": {
			Plan: at.Plan(at.Replace("x_record.a", "ttl: 1, zone: a", "ttl: 2, zone: UNKNOWN", "zone")), Head: `resource "x_record" "a" { ttl = 2 }`,
			Want: []string{"warning needless-replace x_record.a: Apply replaces the resource only because the provider makes `zone` unknown…zone = \"a\""},
		},
		"without the configuration": {
			Plan: at.Plan(at.Replace("x_record.a", "zone: a", "zone: UNKNOWN", "zone")), Want: []string{"warning needless-replace…no other resource is its source"},
		},
		"another resource may be the source": {Plan: at.Plan(at.Replace("x_record.a", "zone: a", "zone: UNKNOWN", "zone"), at.Create("x_zone.z", "id: UNKNOWN"))},
		"an unknown block":                   {Plan: at.Plan(at.Replace("x_record.a", "net: [{mtu: 1}]", "net: UNKNOWN", "net"))},
		"an unknown trigger":                 {Plan: at.Plan(at.Replace("x_record.a", "triggers: a", "triggers: UNKNOWN", "triggers"))},
		"an unknown checksum does":           {Plan: at.Plan(at.Replace("x_record.a", "md5: a", "md5: UNKNOWN", "md5")), Head: `resource "x_record" "a" {}`},
		"an unknown argument does":           {Plan: at.Plan(at.Replace("x_record.a", "zone: a", "zone: UNKNOWN", "zone")), Head: `resource "x_record" "a" { zone = x_zone.z.id }`},
		"the author sets it":                 {Plan: at.Plan(found("a", "")), Head: `resource "x_record" "a" { modified = x_zone.z.serial }`},
	})
}
