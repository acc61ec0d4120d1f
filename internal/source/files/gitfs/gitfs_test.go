package gitfs

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"
)

// repository commits the files to a new repository, and returns its work tree.
func repository(t *testing.T, files fstest.MapFS) string {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	for _, args := range []string{"init", "add .", "-c user.name=t -c user.email=t@example.com commit -m first"} {
		git := exec.CommandContext(t.Context(), "git", strings.Fields(args)...)
		git.Dir = dir
		if out, err := git.CombinedOutput(); err != nil {
			t.Fatalf("git %s: %s", args, out)
		}
	}
	return dir
}

func open(t *testing.T, files fstest.MapFS) *FS {
	t.Helper()
	revision, err := Open(t.Context(), repository(t, files), "HEAD")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { revision.Close() })
	return revision
}

func TestIsAFileSystem(t *testing.T) {
	revision := open(t, fstest.MapFS{"main.tf": {Data: []byte("a\n")}, "a b/é 1.tf": {Data: []byte("b")}, "a b/c/empty": {}})
	if err := fstest.TestFS(revision, "main.tf", "a b/é 1.tf", "a b/c/empty"); err != nil {
		t.Error(err)
	}
}

func TestLinksStayInside(t *testing.T) {
	link := func(target string) *fstest.MapFile {
		return &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte(target)}
	}
	revision := open(t, fstest.MapFS{"shared.tf": {Data: []byte("a")}, "env/in.tf": link("../shared.tf"), "out.tf": link("../x"), "loop": link("loop")})
	for _, name := range []string{"out.tf", "loop", "absent 12", "shared.tf/x"} {
		if _, err := revision.Open(name); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := revision.Open("a\nHEAD"); !errors.Is(err, fs.ErrInvalid) {
		t.Errorf("a name of two lines: got %v", err)
	}
	if got, err := fs.ReadFile(revision, "env/in.tf"); string(got) != "a" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestBadRevisions(t *testing.T) {
	dir := repository(t, fstest.MapFS{"main.tf": {}})
	for revision, want := range map[string]string{"--all": "dash", "absent": "no such revision", "^HEAD": "no such revision", "HEAD..HEAD": "no such revision"} {
		if _, err := Open(t.Context(), dir, revision); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", revision, err, want)
		}
	}
}
