// Package diagnostic reads Terraform's warnings and errors, as text and as JSON.
package diagnostic

import (
	"strings"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// FromJSON converts a diagnostic that a command printed under -json.
func FromJSON(from *tfjson.Diagnostic) plan.Diagnostic {
	d := plan.Diagnostic{
		IsError: from.Severity == tfjson.DiagnosticSeverityError,
		Summary: strings.TrimSpace(from.Summary), Detail: strings.TrimSpace(from.Detail), Address: from.Address,
	}
	if from.Range != nil {
		d.File, d.Line = slashed(from.Range.Filename), from.Range.Start.Line
	}
	if from.Snippet != nil && from.Snippet.Context != nil {
		d.Block = blockAddress(*from.Snippet.Context)
	}
	return d
}

func slashed(file string) string { return strings.ReplaceAll(file, `\`, "/") }

// blockAddress turns a block's header, such as `resource "a" "b"`, into its address.
func blockAddress(header string) string {
	words := strings.Fields(strings.ReplaceAll(header, `"`, ""))
	return strings.TrimPrefix(strings.Join(words, "."), "resource.")
}
