package dataloss

import (
	"testing"

	at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"
)

func TestAnalyzer(t *testing.T) {
	database := func(settings string) string { return "engine: postgres, identifier: a, " + settings }
	volume := func(zone string) string {
		return `resource "aws_ebs_volume" "v" { availability_zone = ` + zone + " }\n"
	}
	subnet := func(zone string) string { return `resource "aws_subnet" "s" { availability_zone = "` + zone + "\" }\n" }
	module := func(version string) string {
		return "module \"m\" {\nsource = \"a/b/c\"\nversion = \"" + version + "\"\n}"
	}
	rezoned := func(address string) at.Case {
		return at.Case{Plan: at.Plan(at.Replace(address, "availability_zone: a", "availability_zone: b", "availability_zone"))}
	}
	with := func(c at.Case, base, head string, want ...string) at.Case {
		c.Base, c.Head, c.Want = base, head, want
		return c
	}
	following := func(zone string) at.Case {
		return at.Case{
			Plan: at.Plan(
				at.Replace("aws_ebs_volume.v", "availability_zone: a", "availability_zone: "+zone, "availability_zone"),
				at.Replace("aws_subnet.s", "availability_zone: a", "availability_zone: "+zone, "availability_zone")),
			Base: subnet("a") + volume("aws_subnet.s.availability_zone"), Head: subnet("b") + volume("aws_subnet.s.availability_zone"),
		}
	}
	unknown, known := following("UNKNOWN"), following("b")
	at.Check(t, Analyzer, map[string]at.Case{
		"no final snapshot": {
			Plan: at.Plan(at.Delete("aws_db_instance.d", database("skip_final_snapshot: true, final_snapshot_identifier: last"))),
			Want: []string{"warning data-loss aws_db_instance.d: Apply deletes…`skip_final_snapshot = true`: No last copy of the data is taken. Snapshots"},
		},
		"a replacement that a rule only warns of": {
			Plan: at.Plan(at.Replace("aws_docdb_cluster.d", "port: 27017, skip_final_snapshot: true", "port: 27018, skip_final_snapshot: true", "port")),
			Want: []string{"warning data-loss aws_docdb_cluster.d"},
		},
		"a final snapshot": {
			Plan: at.Plan(at.Delete("aws_db_instance.d", database("skip_final_snapshot: false, final_snapshot_identifier: last"))),
			Want: []string{"warning data-loss…`final_snapshot_identifier = \"last\"`: A last copy is taken"},
		},
		"a provider that no rule knows": {
			Plan: at.Plan(at.Delete("acme_database.d[0]", "name: a"), at.Delete("acme_database.d[1]", "name: b"), at.Delete("acme_route.r", "name: c")),
			Want: []string{"warning data-loss acme_database.d[0]: Apply deletes `acme_database.d[0]` and `acme_database.d[1]`, each with all that it holds"},
		},
		"a machine gets a new image":            {Plan: at.Plan(at.Replace("aws_instance.i", "ami: a", "ami: b", "ami"))},
		"an address is no data":                 {Plan: at.Plan(at.Delete("aws_eip.e", "id: a")), Want: []string{"warning data-loss…with its IP address"}},
		"it only leaves the state":              {Plan: at.Plan(at.Delete("aws_cloudwatch_log_group.g", "name: a, skip_destroy: true"))},
		"the delete is refused":                 {Plan: at.Plan(at.Delete("aws_db_instance.d", database("deletion_protection: true")))},
		"a rename says more":                    {Plan: at.Plan(at.Delete("aws_sqs_queue.a", "name: jobs"), at.Create("aws_sqs_queue.b", "name: jobs"))},
		"the block is removed":                  with(at.Case{Plan: at.Plan(at.Delete("aws_ebs_volume.v", "size: 1"))}, volume(`"a"`), "# none", "warning data-loss"),
		"the argument is edited":                with(rezoned("aws_ebs_volume.v"), volume(`"a"`), volume(`"b"`), "warning data-loss"),
		"there is no base":                      with(rezoned("aws_ebs_volume.v"), "", volume(`"b"`), "warning data-loss"),
		"it was there before":                   with(rezoned("aws_ebs_volume.v"), volume(`"b"`), volume(`"b"`), "error data-loss…Nothing in this pull request causes it"),
		"a module is upgraded":                  with(rezoned("module.m.aws_ebs_volume.v"), module("1.0.0"), module("2.0.0"), "error data-loss…only changes a version"),
		"it takes an edited value from another": with(known, known.Base, known.Head, "warning data-loss"),
		"it follows from another's replacement": with(unknown, unknown.Base, unknown.Head, "error data-loss…only follows from `aws_subnet.s`"),
	})
}
