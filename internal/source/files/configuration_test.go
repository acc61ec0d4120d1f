package files

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/replan-bot/replan/analyzers/report"
)

func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	all := fstest.MapFS{}
	for name, content := range files {
		all[name] = &fstest.MapFile{Data: []byte(content)}
	}
	if err := os.CopyFS(".", all); err != nil {
		t.Fatal(err)
	}
}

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
