package knowledge

import (
	"cmp"
	"regexp"
	"slices"
	"testing"

	"github.com/replan-bot/replan/analyzers/report"
)

// reference matches what a cloud or a provider says of itself, as against a report of a failure or the provider's code.
var reference = regexp.MustCompile(`boto/botocore|awsdocs/|MicrosoftDocs/.*/blob/|azure-rest-api-specs/blob/|googleapis/.*/blob/|` +
	`cloud\.google\.com|registry\.terraform\.io|/docs/|CHANGELOG`)

func TestBuiltinsBlockOnlyOnEvidence(t *testing.T) {
	t.Parallel()
	builtin, err := Builtin()
	if err != nil {
		t.Fatal(err)
	}
	var blocking []Entry
	for _, rule := range builtin.Rules {
		if rule.Kind == report.KindWillFail && cmp.Or(rule.Severity, report.SeverityError) == report.SeverityError {
			blocking = append(blocking, rule.Entry)
		}
	}
	for _, fact := range builtin.Facts {
		if fact.Severity == report.SeverityError {
			blocking = append(blocking, fact.Entry)
		}
	}
	for _, entry := range blocking {
		if !slices.ContainsFunc(entry.Sources, func(source string) bool { return !reference.MatchString(source) }) {
			t.Errorf(`%s cites only references: cite a failure or the provider's check, or set severity = "warning"`, entry.ID)
		}
	}
}
