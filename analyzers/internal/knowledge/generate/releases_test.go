package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRulesComeFromTheLastReleaseOfEachMonth(t *testing.T) {
	clone := t.TempDir()
	run := func(args ...string) {
		t.Helper()
		if _, err := git(t.Context(), clone, "", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...); err != nil {
			t.Fatal(err)
		}
	}
	run("init")
	fixed := strings.Replace(till, `d.Get("drawer.0.slots")`, `d.Get("drawer.0.slots"); d.Get("name")`, 1)
	for _, r := range []struct{ tag, date, source string }{
		{"v1.0.0", "2024-01-10", fixed},
		{"v1.1.0", "2024-02-10", strings.Replace(fixed, "common(true)", "common(false)", 1)},
		{"v1.1.1", "2024-02-20", strings.Replace(fixed, "common(true)", "common(false)", 1)},
	} {
		t.Setenv("GIT_COMMITTER_DATE", r.date+"T12:00:00Z")
		if err := os.WriteFile(filepath.Join(clone, "till.go"), []byte(r.source), 0o600); err != nil {
			t.Fatal(err)
		}
		run("add", ".")
		run("commit", "--allow-empty", "-m", r.tag)
		run("tag", r.tag)
	}
	releases, err := readReleases(t.Context(), "shop", clone)
	if err != nil {
		t.Fatal(err)
	}
	text, err := render("example/shop", releases, filter{})
	for _, want := range []string{`rule "shop-till-in-place-later"`, `attribute = "name"`, "https://github.com/example/shop/blob/v1.1.1/till.go"} {
		if err != nil || !strings.Contains(string(text), want) {
			t.Errorf("got %v, and no %s in:\n%s", err, want, text)
		}
	}
}
