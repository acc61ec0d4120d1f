package config_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
	"github.com/replan-bot/replan/analyzers/internal/read/jsonplan"
)

type recordedCase struct {
	config.Revision
	plan            *plan.Plan
	dir, head, base string
}

// forEachCase runs a test on each recorded case that has a JSON plan and a configuration.
func forEachCase(t *testing.T, test func(*testing.T, recordedCase)) {
	plans, _ := filepath.Glob("../../../testdata/cases/*/plan.json")
	if len(plans) == 0 {
		t.Fatal("no cases")
	}
	for _, name := range plans {
		c := recordedCase{dir: filepath.Dir(name), head: "after", base: "before"}
		t.Run(filepath.Base(c.dir), func(t *testing.T) {
			source, err := os.Open(name)
			if err != nil {
				t.Fatal(err)
			}
			defer source.Close()
			read, _, err := jsonplan.Read(source, new(quota.Quota))
			if err != nil {
				t.Fatal(err)
			}
			if _, err := os.Stat(filepath.Join(c.dir, c.head)); err != nil {
				c.head = c.base
			}
			c.plan = read[0]
			c.Head, c.Base = load(t, os.DirFS(c.dir), c.head).WithVariables(c.plan.Variables), load(t, os.DirFS(c.dir), c.base)
			test(t, c)
		})
	}
}

// changedPaths returns where a resource differs, or the empty path if it comes or goes as a whole.
func changedPaths(r *plan.Resource) (paths []plan.Path) {
	if r.Action == plan.Create || r.Action == plan.Delete {
		return []plan.Path{nil}
	}
	for name, after := range r.After.Fields() {
		if !plan.Equal(r.Before.Get(name), after) {
			paths = append(paths, plan.PathOf(name))
		}
	}
	return paths
}

func TestCasesGiveTheirExpectedLines(t *testing.T) {
	forEachCase(t, func(t *testing.T, c recordedCase) {
		type finding struct{ Address, Line string }
		var truth struct {
			Expect struct {
				Findings []finding
			}
		}
		source, _ := os.ReadFile(filepath.Join(c.dir, "case.json"))
		if err := json.Unmarshal(source, &truth); err != nil {
			t.Fatal(err)
		}
		// A finding that names a follower stands on the line of its cause, which is another resource.
		var lines []string
		for _, r := range c.plan.Resources {
			isNamed := slices.ContainsFunc(truth.Expect.Findings, func(f finding) bool { return f.Address == r.Address.String() })
			for _, p := range changedPaths(r) {
				if edited, _ := c.Edited(r.Address, p); edited || isNamed {
					lines = append(lines, spell(c.Locate(r.Address, p)))
				}
			}
		}
		for _, finding := range truth.Expect.Findings {
			if finding.Line != "" && !slices.Contains(lines, finding.Line) {
				t.Errorf("%s: got %v, want %s", finding.Address, lines, finding.Line)
			}
		}
	})
}

func TestCasesDeclareWhatTheyPlan(t *testing.T) {
	forEachCase(t, func(t *testing.T, c recordedCase) {
		recorded, err := config.FromJSON(c.plan.Configuration)
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range c.plan.Resources {
			if r.Action == plan.Delete || r.Action == plan.Forget {
				continue
			}
			parsed, fallback := c.Head.Block(r.Address), recorded.Block(r.Address)
			if parsed == nil && c.Head.Covers(r.Address) || fallback == nil {
				t.Fatalf("%s is not declared", r.Address)
			}
			for _, name := range fallback.Arguments() {
				if parsed != nil && !slices.Contains(parsed.Arguments(), name) {
					t.Errorf("%s: Terraform sees an argument %s", r.Address, name)
				}
			}
		}
	})
}

// An edit's line must be one that GitHub shows, since only there can a comment stand.
func TestCasesLocateEditsWithinTheDiff(t *testing.T) {
	forEachCase(t, func(t *testing.T, c recordedCase) {
		for _, r := range c.plan.Resources {
			for _, p := range changedPaths(r) {
				edited, known := c.Edited(r.Address, p)
				if edited && c.head == c.base {
					t.Errorf("%s %s is edited, but nobody changed anything", r.Address, p)
				}
				if at := c.Locate(r.Address, p); edited && known && at != nil && !c.shows(t, at.Path, at.Line) {
					t.Errorf("%s %s is at %s, outside the diff", r.Address, p, spell(at))
				}
			}
		}
	})
}

func (c recordedCase) shows(t *testing.T, file string, line int) bool {
	before, _ := os.ReadFile(filepath.Join(c.dir, c.base, file))
	after, _ := os.ReadFile(filepath.Join(c.dir, c.head, file))
	diff, err := udiff.ToUnifiedDiff("", "", string(before), udiff.Lines(string(before), string(after)), udiff.DefaultContextLines)
	if err != nil {
		t.Fatal(err)
	}
	return slices.ContainsFunc(diff.Hunks, func(hunk *udiff.Hunk) bool {
		shown := slices.DeleteFunc(hunk.Lines, func(l udiff.Line) bool { return l.Kind == udiff.Delete })
		return hunk.ToLine <= line && line < hunk.ToLine+len(shown)
	})
}
