package templates

import (
	"fmt"

	"github.com/replan-bot/replan/analyzers/report"
)

func listShift() report.Finding {
	return report.Finding{
		ID: "3f9a1c", Hash: "3f9a1c00", Signature: "shift", Kind: report.KindListShift, Rule: "list-shift", Severity: report.SeverityError,
		Address: "azurerm_lb.service", Related: []string{`azurerm_private_dns_a_record.service["prd-vpn"]`},
		Location: &report.Location{Path: "main.tf", Line: 18},
		Title:    "`qua-b2b` is removed; the other three frontends only move up",
		Detail:   "The plan compares `frontend_ip_configuration` by position, so it shows three renames and deletes `prd-vpn`.",
		Warning:  "Addresses stay at their old positions, so a record gets its neighbour's:",
		Table: &report.Table{
			Header: []string{"Resource", "Now", "Planned", "Which belongs to"},
			Rows:   [][]report.Text{{"`…service[\"prd-vpn\"]`", "`172.20.0.196`", "`172.20.0.201`", "`tst-tstservices`"}},
		},
		Elements: &report.Elements{Removed: []string{"qua-b2b"}},
		Fix:      &report.Fix{Summary: "Apply the load balancer alone, then plan again.", Commands: []string{"terraform apply -target=azurerm_lb.service", "terraform plan"}},
		Sources:  []string{"https://github.com/hashicorp/terraform-provider-azurerm/issues/1", "https://example.com/docs#order"},
	}
}

func needlessReplace() report.Finding {
	return report.Finding{
		ID: "77b0e2", Hash: "77b0e200", Signature: "replace", Kind: report.KindNeedlessReplace, Rule: "kms-alias", Severity: report.SeverityWarning,
		Address: "aws_db_instance.main", Location: &report.Location{Path: "../modules/db/main.tf", Line: 7},
		Title:  "The database is replaced only because its key is spelled as an alias",
		Detail: "`alias/db` names the key that is in use.\n\nThe provider compares the two spellings as strings.",
		Fix: &report.Fix{Summary: "Name the key by its ARN.", Edits: []report.Edit{
			{Path: "../modules/db/main.tf", StartLine: 7, EndLine: 7, Text: "  kms_key_id = aws_kms_key.db.arn"},
			{Path: "main.tf", StartLine: 3, EndLine: 4},
		}},
	}
}

func cascade() report.Finding {
	return report.Finding{
		ID: "c45cad", Hash: "c45cad00", Signature: "cascade", Kind: report.KindCascade, Rule: "cascade", Severity: report.SeverityNote,
		Address: "aws_db_instance.main", Related: []string{"aws_route53_record.db", `aws_ecs_service.app["a"]`, "aws_ssm_parameter.host"},
		Title: "Three updates only follow from the new database", Detail: "Their values are unknown until it exists.",
		Chain: []report.Link{
			{From: "aws_db_instance.main", To: "aws_route53_record.db", Via: "records"},
			{From: "aws_db_instance.main", To: "aws_ssm_parameter.host", Via: "value"},
			{From: "aws_route53_record.db", To: `aws_ecs_service.app["a"]`, Via: "depends_on"},
			{From: "aws_ssm_parameter.host", To: `aws_ecs_service.app["a"]`},
		},
	}
}

func edited(file string, line int, before, after string) report.Cause {
	return report.Cause{Kind: report.CauseEdit, Location: report.Location{Path: file, Line: line}, Before: before, After: after}
}

func update(address string, differences ...report.Difference) report.Change {
	return report.Change{Address: address, Action: report.ActionUpdate, Effect: report.EffectReal, Differences: differences}
}

func prod() *report.Report {
	key := edited("../modules/db/main.tf", 7, "kms_key_id = aws_kms_key.db.arn", "kms_key_id = var.key")
	follows := report.Cause{Kind: report.CauseChange, Address: "aws_db_instance.main"}
	tag := report.Difference{Path: "tags.team", After: `"net"`, Cause: edited("providers.tf", 9, "", `team = "net"`)}
	return &report.Report{
		Name: "envs/prod", Form: report.FormJSON, Outcome: report.OutcomeDestroys,
		Counts:  report.Counts{Create: 2, Update: 6, Replace: 1, Delete: 1},
		Outputs: []string{"db_port"},
		OutputChanges: []report.Output{
			{Name: "db_port", Action: report.ActionUpdate, Differences: []report.Difference{{Path: "db_port", Before: "5432", After: "6432"}}},
		},
		FailedChecks: []report.Check{{Address: "check.nat", Message: "Expected two gateways.", Location: report.Location{Path: "checks.tf", Line: 2}}},
		Warnings:     []report.Warning{{Summary: "Argument is deprecated", Detail: "Use `region`.", Address: "aws_s3_bucket.logs", Count: 3}},
		Notes:        []report.Text{"`broken.tf` does not parse, so its resources have no lines."},
		Changes: []report.Change{
			{Address: `aws_sqs_queue.new["a"]`, Action: report.ActionCreate, Effect: report.EffectReal, Values: []report.Value{
				{Path: "name", Value: `"a"`, Main: true}, {Path: "key", Value: "(known after apply)", Main: true, Source: "aws_kms_key.q"}, {Path: "delay", Value: "0"}}},
			{Address: "aws_iam_policy.read", Action: report.ActionUpdate, Effect: report.EffectNone,
				Noise: []report.Noise{{Path: "policy", Why: "the statements only change order"}}},
			{Address: "azurerm_lb.service", Action: report.ActionUpdate, Effect: report.EffectReal,
				Differences: []report.Difference{{Path: `frontend_ip_configuration["qua-b2b"]`, Before: `{name = "qua-b2b"}`}, tag},
				Noise:       []report.Noise{{Path: "frontend_ip_configuration", Why: "three elements only move"}}},
			{Address: "aws_ebs_volume.data", Action: report.ActionUpdate, Effect: report.EffectFails,
				Differences: []report.Difference{{Path: "size", Before: "200", After: "100", Cause: edited("main.tf", 4, "size = 200", "size = 100")}}},
			{Address: "aws_db_instance.main", Action: report.ActionReplace, Effect: report.EffectReal, ForcedBy: []string{"kms_key_id"}, Cause: key,
				Differences: []report.Difference{{Path: "kms_key_id", Before: `"arn:aws:kms:key/1"`, After: `"alias/db"`, Forces: true, Cause: key}},
				Recomputed:  []string{"arn", "endpoint"}},
			{Address: "aws_s3_bucket.old", Action: report.ActionDelete, Effect: report.EffectReal, Reason: "it is no longer in the configuration",
				Values: []report.Value{{Path: "bucket", Value: `"old"`, Main: true}}},
			{Address: "module.net.aws_vpc.main", MovedFrom: "aws_vpc.main", Action: report.ActionMove, Effect: report.EffectNone},
			{Address: `aws_sqs_queue.new["b"]`, Action: report.ActionCreate, Effect: report.EffectReal, Values: []report.Value{
				{Path: "name", Value: `"b"`, Main: true}, {Path: "key", Value: "(known after apply)", Main: true, Source: "aws_kms_key.q"}}},
			update("aws_route53_record.db", report.Difference{Path: "records", Before: `["db.example"]`, After: "(known after apply)", Cause: follows, Source: follows.Address}, tag),
			update("aws_lambda_function.f", report.Difference{Path: "hash", Before: `"a1"`, After: `"b2"`, Summary: "content changed", Cause: report.Cause{Kind: report.CausePreExisting}}),
			update("aws_ecs_service.app", report.Difference{Path: "desired_count", Before: "9", After: "3", Cause: report.Cause{Kind: report.CauseDrift}}),
		},
		Findings: []report.Finding{listShift(), needlessReplace(), cascade()},
	}
}

func idle(name string) *report.Report {
	return &report.Report{Name: name, Form: report.FormJSON, Outcome: report.OutcomeNoChanges}
}

// run is the plans of one commit, in no useful order.
func run() []*report.Report {
	staging := &report.Report{
		Name: "envs/staging", Form: report.FormText, Outcome: report.OutcomeChanges, Counts: report.Counts{Update: 1},
		Changes:  prod().Changes[2:3],
		Findings: []report.Finding{listShift()},
	}
	return []*report.Report{idle("envs/dev"), staging, prod(), idle("envs/test"), report.Unreadable("envs/edge", "The plan is encrypted.")}
}

// crowd is n findings on n changes in 200 plans. One finding in 50 is an error, and one change in 50 a delete.
func crowd(n int) []*report.Report {
	reports := make([]*report.Report, 200)
	for i := range reports {
		reports[i] = &report.Report{Name: fmt.Sprintf("units/%d", i), Outcome: report.OutcomeChanges}
	}
	for i := range n {
		r := reports[i%len(reports)]
		f := listShift()
		f.Address, f.Signature = fmt.Sprintf("azurerm_lb.service%d", i), fmt.Sprint(i)
		f.Detail += report.Text(fmt.Sprintf(" It has %d.", i))
		c := report.Change{Address: f.Address, Action: report.ActionDelete, Effect: report.EffectReal}
		if i%50 == 49 {
			r.Counts.Delete++
		} else {
			r.Counts.Update++
			f.Severity, c.Action = report.SeverityNote, report.ActionUpdate
			c.Differences = []report.Difference{{Path: "sku", Before: `"Basic"`, After: `"Standard"`}}
		}
		r.Findings, r.Changes = append(r.Findings, f), append(r.Changes, c)
	}
	return reports
}
