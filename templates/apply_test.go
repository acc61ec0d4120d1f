package templates

import (
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/report"
)

func TestApplies(t *testing.T) {
	const hostile = "no\n```\n@team <img src=x>\n::error::x \x1b[2J"
	applies := Applies{{
		Name: "prod", Outcome: report.ApplyFailed, NotStarted: []string{"t_x.c"},
		Operations: []report.Operation{
			{Address: "t_x.a", Action: report.ActionDelete, Status: report.OperationDone, Seconds: 2400},
			{Address: "t_x.b", Action: report.ActionUpdate, Status: report.OperationFailed},
		},
		Errors: []report.ApplyError{{Address: "t_x.b", Summary: hostile, Location: &report.Location{Path: "main.tf", Line: 3}}},
	}}
	var text, markdown strings.Builder
	if applies.Text(&text, nil, Options{}) != nil || applies.Markdown(&markdown, nil, Options{}) != nil {
		t.Fatal("cannot write")
	}
	for _, got := range []string{text.String(), markdown.String()} {
		for _, want := range []string{"The apply failed", "1 operation done, 1 failed, 1 change not started", "main.tf:3", "40m0s", "t_x.c"} {
			if !strings.Contains(got, want) {
				t.Errorf("%q is missing from\n%s", want, got)
			}
		}
		for line := range strings.Lines(got) {
			if strings.HasPrefix(strings.TrimSpace(line), "::") || strings.Contains(line, "\x1b") {
				t.Errorf("%q would act on a runner or a terminal", line)
			}
		}
	}
	if !strings.Contains(markdown.String(), "````text\nno\n") {
		t.Errorf("the error can leave its fence:\n%s", &markdown)
	}
}
