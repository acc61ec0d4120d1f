package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/term"

	"github.com/replan-bot/replan/analyzers/report"
)

// createPlan is an honest plan, so that no test here depends on what the analysis finds.
const createPlan = `{"format_version": "1.2", "terraform_version": "1.9.0", "planned_values": {}, "errored": false,
 "resource_changes": [{"address": "terraform_data.a", "mode": "managed", "type": "terraform_data", "name": "a",
  "provider_name": "terraform.io/builtin/terraform",
  "change": {"actions": ["create"], "before": null, "after": {"input": "x"}, "after_unknown": {"id": true}}}]}`

// reportWith is replan's own report on two changes, one of which has a finding.
func reportWith(severity report.Severity, errored bool) string {
	return fmt.Sprintf(`{"format_version": 1, "plans": [{"name": "prod", "errored": %t, "outcome": "changes", "counts": {"update": 2},
 "changes": [{"address": "x.web[\"a\"]", "action": "update", "effect": "real"}, {"address": "x.db", "action": "update", "effect": "real"}],
 "findings": [{"id": "abc123", "hash": "abc123", "signature": "s", "kind": "no-op", "rule": "r", "severity": %q,
  "address": "x.web[\"a\"]", "title": "The title", "location": {"path": "main.tf", "line": 3}}]}]}`, errored, severity)
}

// inFolder makes a new folder with these files the working directory.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// runLine runs a command line whose words have no spaces.
func runLine(t *testing.T, line, stdin string) (status int, stdout, stderr string) {
	var out, errOut strings.Builder
	status = run(t.Context(), strings.Fields(line), strings.NewReader(stdin), &out, &errOut)
	return status, out.String(), errOut.String()
}

func TestExplainStatusAndOutput(t *testing.T) {
	inFolder(t, map[string]string{
		"plan.json": createPlan, "junk.txt": "hello",
		"apply.log":    "t_x.a: Destroying... [id=1]\n\nError: BucketNotEmpty\n",
		"warning.json": reportWith(report.SeverityWarning, false), "errored.json": reportWith(report.SeverityNote, true),
		"future.json": `{"format_version": 2, "plans": []}`,
	})
	for _, test := range []struct {
		line           string
		status         int
		stdout, stderr string // empty means that there is none
	}{
		{"explain plan.json", 0, "plan.json: ", ""},
		{"explain -", 0, "stdin: ", ""},
		{"explain --format markdown warning.json", 0, "**The title**", ""},
		{"explain --format sarif warning.json", 0, `"uri": "main.tf"`, ""},
		{"explain --fail-on note plan.json", 0, "plan.json", ""},
		{"explain --fail-on error warning.json", 0, "The title", ""},
		{"explain --fail-on warning warning.json", 1, "The title", ""},
		{"explain --fail-on note plan.json warning.json", 1, "The title", ""},
		{"explain errored.json", 0, "incomplete", ""},
		{"explain --fail-on error errored.json", 1, "incomplete", ""},
		{"explain --address x.web[a] warning.json", 0, "The title", ""},
		{"explain --address x.web[a] --format markdown warning.json", 0, "### `x.web[\"a\"]`", ""},
		{"explain --address x.db --format json warning.json", 0, `"findings": []`, ""},
		{"explain --address x.db --fail-on note warning.json", 1, "x.db", ""},
		{"explain --address x.web warning.json", 2, "", "Did you mean `x.web[\"a\"]`?"},
		{"explain --address x.db --format sarif warning.json", 0, `"results": []`, ""},
		{"explain --address x.web --format json warning.json", 2, "", "Did you mean"},
		{"explain --address x.web --format markdown warning.json", 2, "", "Did you mean"},
		{"explain --address x.web --format sarif warning.json", 2, "", "Did you mean"},
		{"explain apply.log", 0, "apply.log: The apply failed", ""},
		{"explain --format json --fail-on error apply.log", 1, `"summary": "BucketNotEmpty"`, ""},
		{"explain --format markdown apply.log plan.json", 0, "What was planned:", ""},
		{"explain --format sarif apply.log", 0, `"results": []`, ""},
		{"explain junk.txt", 2, "", "replan: junk.txt: "},
		{"explain future.json", 2, "", "format_version 2"},
		{"explain .", 2, "", "this is a folder"},
		{"explain --fail-on note absent.json warning.json", 2, "The title", "replan: absent.json: "},
		{"explain", 2, "", "name a plan's file"},
		{"explain - -", 2, "", "only once"},
		{"explain --format yaml plan.json", 2, "", "must be text, markdown, json or sarif"},
		{"explain --fail-on= plan.json", 2, "", "must be error, warning or note"},
		{"explain --colour plan.json", 2, "", "replan explain --help"},
		{"explain --dir absent plan.json", 2, "", "--dir absent: "},
		{"explain --dir plan.json plan.json", 2, "", "no folder"},
		{"explain --base main plan.json", 2, "", "needs --dir"},
		{"explian", 2, "", "explain"},
		{"explain --help", 0, "Examples:", ""},
		{"version", 0, "replan ", ""},
	} {
		status, stdout, stderr := runLine(t, test.line, createPlan)
		has := func(got, want string) bool { return strings.Contains(got, want) && (got == "") == (want == "") }
		if status != test.status || !has(stdout, test.stdout) || !has(stderr, test.stderr) || strings.Contains(stdout, "\x1b") {
			t.Errorf("%s: got status %d, want %+v\nstdout: %s\nstderr: %s", test.line, status, test, stdout, stderr)
		}
	}
}

func TestOutputsAreAppended(t *testing.T) {
	inFolder(t, map[string]string{"plan.json": createPlan, "warning.json": reportWith(report.SeverityWarning, false), "out": "earlier=1\n"})
	runLine(t, "explain --outputs out plan.json warning.json", "")
	runLine(t, "explain --outputs out absent.json", "")
	const want = "earlier=1\noutcome=changes\ncreate=1\nupdate=2\nreplace=0\ndelete=0\nerrors=0\nwarnings=1\nnotes=0\noutcome=incomplete\n"
	if got, err := os.ReadFile("out"); err != nil || !strings.HasPrefix(string(got), want) {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestReportsHaveDistinctNames(t *testing.T) {
	inFolder(t, map[string]string{"a/plan.json": createPlan, "b/plan.json": createPlan, "report.json": reportWith(report.SeverityNote, false)})
	for args, want := range map[string][]string{
		"--dir ./a/ a/plan.json":          {"a"},
		"./a/plan.json b/plan.json":       {"a/plan.json", "b/plan.json"},
		"--dir a a/plan.json b/plan.json": {"a (a/plan.json)", "a (b/plan.json)"},
		"report.json report.json absent":  {"prod", "prod (2)", "absent"},
	} {
		_, stdout, _ := runLine(t, "explain --format json "+args, "")
		var doc report.Document
		if err := json.Unmarshal([]byte(stdout), &doc); err != nil {
			t.Fatalf("%s: %v", args, err)
		}
		var got []string
		for _, r := range doc.Plans {
			got = append(got, r.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", args, got, want)
		}
	}
}

func TestOwnReportPassesThroughUnchanged(t *testing.T) {
	_, first, _ := runLine(t, "explain --format json -", reportWith(report.SeverityError, true))
	status, second, stderr := runLine(t, "explain --format json -", first)
	if status != 0 || second != first || !strings.Contains(first, "The title") {
		t.Errorf("got status %d and %s\n%s\nwant\n%s", status, stderr, second, first)
	}
}

func TestColorNeedsATerminal(t *testing.T) {
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		t.Skip("there is no pseudo-terminal:", err)
	}
	defer terminal.Close()
	if !term.IsTerminal(int(terminal.Fd())) {
		t.Skip("this system's /dev/ptmx is no terminal")
	}
	file, err := os.Create(filepath.Join(t.TempDir(), "out"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	for _, test := range []struct {
		out           *os.File
		noColor, term string
		want          bool
	}{
		{terminal, "", "xterm", true},
		{terminal, "1", "xterm", false},
		{terminal, "0", "xterm", false},
		{terminal, "", "dumb", false},
		{file, "", "xterm", false},
	} {
		t.Setenv("NO_COLOR", test.noColor)
		t.Setenv("TERM", test.term)
		if got := terminalOptions(test.out).Color; got != test.want {
			t.Errorf("%s with NO_COLOR=%s and TERM=%s: got colour %t", test.out.Name(), test.noColor, test.term, got)
		}
	}
}

func TestFileNamesStayTextInErrors(t *testing.T) {
	t.Chdir(t.TempDir())
	for file, want := range map[string]string{
		"é b.json": "é b.json", "a\n::error::b": `"a\n::error::b"`, "\x1b[2J": `"\x1b[2J"`, "##[error]": `"\x23\x23[error]"`,
	} {
		var stderr strings.Builder
		status := run(t.Context(), []string{"explain", file}, nil, io.Discard, &stderr)
		if status != 2 || !strings.HasPrefix(stderr.String(), "replan: "+want+": ") {
			t.Errorf("%q: got status %d and %q", file, status, &stderr)
		}
	}
}
