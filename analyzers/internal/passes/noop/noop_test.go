package noop

import (
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	remarked := at.Update("x_vm.v", "note: a", "")
	remarked.After = remarked.After.With("note", plan.StringOf("a").AsSensitive())
	const remote = `module "m" { source = "example/m/x" }`
	const stream = `resource "aws_kinesis_firehose_delivery_stream" "s" {}`
	firehose := func(key, first, second string) string {
		return "http_endpoint_configuration: [{access_key: " + key + ", processing_configuration: [{processors: [{parameters: " +
			"[{parameter_name: " + first + "}, {parameter_name: " + second + "}]}]}]}]"
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"only the format differs": {
			Plan: at.Plan(at.Update("aws_iam_policy.p", `policy: '{"Version":"1"}'`, `policy: '{ "Version": "1" }'`)),
			Want: []string{"note no-op aws_iam_policy.p: Nothing changes: `policy` means the same"},
		},
		"the block is in a remote module": {
			Plan: at.Plan(at.Update("module.m.aws_iam_role.r", "description: ''", "description: null")), Head: remote, Base: remote,
			Want: []string{"note no-op module.m.aws_iam_role.r: …every plan: ask the authors of the remote module to ignore changes to `description`.  "},
		},
		"the fix hides neither a list nor a later secret": {
			Plan: at.Plan(at.Update("aws_kinesis_firehose_delivery_stream.s", firehose("''", "a", "b"), firehose("null", "b", "a"))), Head: stream, Base: stream,
			Want: []string{"note no-op…every plan: write `http_endpoint_configuration.processing_configuration.processors.parameters` in the order that the cloud returns.  "},
		},
		"another value changes too": {Plan: at.Plan(at.Update("aws_iam_policy.p", `policy: '{"Version":"1"}', path: a`, `policy: '{ "Version": "1" }', path: b`))},
		"only a mark differs":       {Plan: at.Plan(remarked), Want: []string{"note no-op x_vm.v: Nothing changes in the cloud: `note` keeps its value"}},
	})
}
