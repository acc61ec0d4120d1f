package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// guideRule returns a folder with the rule that the guide teaches, so that the guide stays true.
func guideRule(t *testing.T, edit *strings.Replacer) string {
	t.Helper()
	guide, err := os.ReadFile("../../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	rule := regexp.MustCompile("(?s)```hcl\n(.*?)```").FindSubmatch(guide)[1]
	if err := os.WriteFile(filepath.Join(dir, "logs.hcl"), []byte(edit.Replace(string(rule))), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

const shorterRetention = `Terraform will perform the following actions:

  # aws_cloudwatch_log_group.audit will be updated in-place
  ~ resource "aws_cloudwatch_log_group" "audit" {
        name              = "/audit/api"
      ~ retention_in_days = 400 -> 30
    }

Plan: 0 to add, 1 to change, 0 to destroy.
`

func TestRules(t *testing.T) {
	t.Parallel()
	good := guideRule(t, strings.NewReplacer())
	broken := func(from, to string) string { return guideRule(t, strings.NewReplacer(from, to)) }
	for _, c := range []struct {
		name   string
		args   []string
		status int
		want   string
	}{
		{"list", []string{"rules"}, 0, "aws-ebs-volume-shrink"},
		{"list mechanisms", []string{"rules"}, 0, "A delete and a create that are one object"},
		{"show a mechanism", []string{"rules", "show", "rename"}, 0, "A delete and a create that are one object"},
		{"list by type", []string{"rules", "aws_ebs_*"}, 0, "aws-ebs-volume-shrink"},
		{"list own", []string{"rules", "--rules", good, "aws_cloudwatch_log_group"}, 0, "audit-logs-kept-a-year"},
		{"unknown type", []string{"rules", "nothing_such"}, 2, `"nothing_such"`},
		{"show", []string{"rules", "show", "aws-ebs-volume-shrink"}, 0, "look_alikes"},
		{"unknown id", []string{"rules", "show", "nothing"}, 2, `the id "nothing"`},
		{"test", []string{"rules", "test", good}, 0, "examples and look-alikes: 3"},
		{"dead example", []string{"rules", "test", broken("new < 365", "new < 3")}, 1, "logs.hcl:1: audit-logs-kept-a-year: it has no effect on example 1"},
		{"look-alike fires", []string{"rules", "test", broken("new < 365", "new < 999")}, 1, "takes effect on look-alike"},
		{"misspelt attribute", []string{"rules", "test", broken("after.name", "after.namex")}, 1, `no attribute "namex"`},
		{"reads a file", []string{"rules", "test", broken("new < 365", `file("x") == ""`)}, 2, `logs.hcl:6: there is no function "file"`},
		{"no folder", []string{"rules", "test", filepath.Join(good, "absent")}, 2, "absent"},
		{"empty folder", []string{"explain", "--rules", t.TempDir(), "-"}, 2, "has no .hcl file"},
		{"explain", []string{"explain", "--rules", good, "--fail-on", "error", "-"}, 1, "30 days"},
		{"disable", []string{"explain", "--rules", good, "--disable", "audit-logs-kept-a-year", "--fail-on", "error", "-"}, 0, "1 to update"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			var out strings.Builder
			status := run(t.Context(), c.args, strings.NewReader(shorterRetention), &out, &out)
			if status != c.status || !strings.Contains(out.String(), c.want) {
				t.Errorf("got status %d, want %d with %q in:\n%s", status, c.status, c.want, out.String())
			}
		})
	}
}
