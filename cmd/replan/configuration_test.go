package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/report"
)

func wantFile(t *testing.T, files fs.FS, name, want string) {
	t.Helper()
	if got, err := fs.ReadFile(files, name); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func TestFoldersReachTheirLocalModules(t *testing.T) {
	inFolder(t, map[string]string{"new/prod/main.tf": "", "new/modules/x.tf": "new", "old/prod/main.tf": "", "old/modules/x.tf": "old"})
	config, err := openConfiguration(t.Context(), "new/prod", "old/prod")
	if err != nil {
		t.Fatal(err)
	}
	opts, _ := config.optionsFor("")
	wantFile(t, opts.Head, path.Join(opts.Dir, "../modules/x.tf"), "new")
	wantFile(t, opts.Base, path.Join(opts.BaseDir, "../modules/x.tf"), "old")
}

func TestNoDirMeansNoFiles(t *testing.T) {
	config, err := openConfiguration(t.Context(), "", "")
	if err != nil {
		t.Fatal(err)
	}
	if opts, _ := config.optionsFor("unit"); opts.Head != nil || opts.Base != nil {
		t.Errorf("got %+v", opts)
	}
}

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
	if err := os.WriteFile("modules/x.tf", []byte("new"), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Chdir("envs")
	config, err := openConfiguration(t.Context(), "prod", "HEAD")
	if err != nil {
		t.Fatal(err)
	}
	defer config.close()
	opts, _ := config.optionsFor("")
	wantFile(t, opts.Head, path.Join(opts.Dir, "../../modules/x.tf"), "new")
	wantFile(t, opts.Base, path.Join(opts.BaseDir, "../../modules/x.tf"), "old")
	if got := config.dirInRepository(); got != "envs/prod" {
		t.Errorf("--dir is %q in the repository", got)
	}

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

func TestUnitBelowDirIsItsOwnRootModule(t *testing.T) {
	inFolder(t, map[string]string{"live/vpc/terragrunt.hcl": "", "other/main.tf": ""})
	config, err := openConfiguration(t.Context(), "live", "")
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"./vpc": "vpc", "vpc/terragrunt.hcl": "live", "../other": "live", "absent": "live"} {
		if opts, _ := config.optionsFor(name); path.Base(opts.Dir) != want {
			t.Errorf("the plan %q gets %s, want %s", name, opts.Dir, want)
		}
	}
	shared := report.Finding{Location: &report.Location{Path: "../m/a.tf"}, Fix: &report.Fix{Edits: []report.Edit{{Path: "b.tf"}}}}
	r := &report.Report{Findings: []report.Finding{shared, shared}}
	prefixPaths(r, "vpc")
	if f := r.Findings[1]; f.Location.Path != "m/a.tf" || f.Fix.Edits[0].Path != "vpc/b.tf" {
		t.Errorf("got %s and %s", f.Location.Path, f.Fix.Edits[0].Path)
	}
}
