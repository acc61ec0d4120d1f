package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/report"
)

func TestBaseIsARevision(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	inFolder(t, map[string]string{"envs/prod/main.tf": "", "modules/x.tf": "old"})
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	for _, args := range []string{"init", "add .", "-c user.name=t -c user.email=t@example.com commit -m first"} {
		if out, err := exec.CommandContext(t.Context(), "git", strings.Fields(args)...).CombinedOutput(); err != nil {
			t.Fatalf("git %s: %s", args, out)
		}
	}
	t.Chdir("envs")
	const line = "explain --format sarif --dir prod - --base "
	input := reportWith(report.SeverityNote, false)
	if status, stdout, stderr := runLine(t, line+"HEAD", input); status != 0 || !strings.Contains(stdout, `"uri": "envs/prod/main.tf"`) {
		t.Errorf("got status %d and %s%s", status, stdout, stderr)
	}
	if status, _, stderr := runLine(t, line+"origin/main", input); status != 2 || !strings.Contains(stderr, "no such revision") {
		t.Errorf("a revision that was not fetched gives status %d and %s", status, stderr)
	}
}

func TestBranchBehindItsBaseIsNotBlamedForWhatWasMerged(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	queue := func(tier string) string { return "resource \"acme_queue\" \"jobs\" {\n  tier = \"" + tier + "\"\n}\n" }
	inFolder(t, map[string]string{"main.tf": queue("basic")})
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	git := func(lines ...string) {
		for _, line := range lines {
			args := strings.Fields("-c user.name=t -c user.email=t@example.com " + line)
			if out, err := exec.CommandContext(t.Context(), "git", args...).CombinedOutput(); err != nil {
				t.Fatalf("git %s: %s", line, out)
			}
		}
	}
	git("init -b trunk", "add .", "commit -m first", "branch work")
	if err := os.WriteFile("main.tf", []byte(queue("premium")), 0o644); err != nil {
		t.Fatal(err)
	}
	git("commit -am second", "checkout work")
	const planned = `Terraform will perform the following actions:

  # acme_queue.jobs will be updated in-place
  ~ resource "acme_queue" "jobs" {
      ~ tier = "premium" -> "basic"
    }

Plan: 0 to add, 1 to change, 0 to destroy.
`
	if _, stdout, stderr := runLine(t, "explain --format json --dir . --base trunk -", planned); !strings.Contains(stdout, `"kind": "behind"`) {
		t.Errorf("got %s%s", stdout, stderr)
	}
}
