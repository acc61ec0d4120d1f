package config_test

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/txtar"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// TestCauses runs the archives in testdata/causes, which are written like those of TestRevisions:
//
//	ADDRESS [PATH|exists] => pre-existing|unknown|[possible] edit [FILE[:LINE]] [| BEFORE | AFTER]
func TestCauses(t *testing.T) {
	t.Parallel()
	archives, _ := filepath.Glob("testdata/causes/*.txtar")
	if len(archives) == 0 {
		t.Fatal("no archives")
	}
	for _, name := range archives {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		r := revision(t, side(string(source), '+'), side(string(source), '-'))
		for line := range strings.Lines(string(txtar.Parse(source).Comment)) {
			asked, want, isQuestion := strings.Cut(strings.TrimSpace(line), " => ")
			if !isQuestion {
				continue
			}
			cause := r.Cause(question(asked))
			if instance, ok := strings.CutSuffix(asked, " exists"); ok {
				cause = r.CauseOfInstance(address(instance))
			}
			if got := spellCause(cause, strings.Contains(want, "|")); got != want {
				t.Errorf("%s: %s\n got %s\nwant %s", filepath.Base(name), asked, got, want)
			}
		}
	}
}

func revision(t *testing.T, head, base string) config.Revision {
	t.Helper()
	return config.Revision{
		Head: parse(t, head), Base: parse(t, base),
		Changed: func() []string { return config.Changed(tree(head), tree(base), ".", ".") },
	}
}

func spellCause(c config.Cause, withLines bool) string {
	spelled := strings.TrimSpace(cmp.Or(string(c.Kind), "unknown") + " " + c.Location.Path)
	if c.Possible {
		spelled = "possible " + spelled
	}
	if c.Location.Line > 0 {
		spelled += fmt.Sprint(":", c.Location.Line)
	}
	if withLines {
		spelled += " | " + c.Before + " | " + c.After
	}
	return strings.Join(strings.Fields(spelled), " ")
}

func TestNothingIsPreExistingWithoutTheChangedFiles(t *testing.T) {
	t.Parallel()
	const source = `resource "t_a" "x" { size = 1 }`
	r := config.Revision{Head: parse(t, source), Base: parse(t, source)}
	if got := r.Cause(question("t_a.x size")); got.Kind != "" {
		t.Errorf("got %s", got.Kind)
	}
}

func TestChangedStartsAboveTheFoldersThatBothShare(t *testing.T) {
	t.Parallel()
	files := tree(`-- new/envs/dev/main.tf --
-- new/src/app.py --
2
-- new/src/added.py --
-- new/envs/dev/.terraform/state --
-- old/envs/dev/main.tf --
-- old/src/app.py --
1
-- old/gone --
`)
	got, want := config.Changed(files, files, "new/envs/dev", "old/envs/dev"), []string{"new/gone", "new/src/added.py", "new/src/app.py"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALinkThatLeadsElsewhereHasChanged(t *testing.T) {
	t.Parallel()
	link := func(target string) *fstest.MapFile {
		return &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte(target)}
	}
	base := fstest.MapFS{"v1.zip": {}, "v2.zip": {}, "app.zip": link("v1.zip"), "kept.zip": link("v1.zip")}
	head := maps.Clone(base)
	head["app.zip"] = link("v2.zip")
	if got := config.Changed(head, base, ".", "."); !slices.Equal(got, []string{"app.zip"}) {
		t.Errorf("got %q, want only app.zip", got)
	}
}

func TestUndoesTellsAPlanOfTheBranchFromOneOfTheMerge(t *testing.T) {
	t.Parallel()
	const old = "resource \"t_a\" \"x\" {\n  size = 1\n}\nresource \"t_a\" \"gone\" {}\n"
	r := revision(t, old, old)
	tip := parse(t, "resource \"t_a\" \"x\" {\n  size = 14\n}\nresource \"t_a\" \"new\" {}\n")
	r.Tip = func() *config.Config { return tip }
	object := plan.ObjectOf(plan.Field{Name: "id", Value: plan.StringOf("a")})
	for asked, merged := range map[string][2]plan.Value{
		"t_a.x size": {plan.IntOf(1), plan.IntOf(14)}, "t_a.new": {{}, object}, "t_a.gone": {object, {}},
	} {
		a, p := question(asked)
		if r.Undoes(a, p, merged[0], merged[1]) || !r.Undoes(a, p, merged[1], merged[0]) {
			t.Errorf("%s: the directions are not told apart", asked)
		}
	}
}

func TestRepeatedProviderIsNoOneConfiguration(t *testing.T) {
	t.Parallel()
	c := parse(t, `
provider "t" {
  alias    = "by_region"
  for_each = toset(["east", "west"])
  region   = each.key
}
resource "t_a" "x" { provider = t.by_region["east"] }
`)
	if got := c.Provider(plan.Address{Type: "t_a", Name: "x"}).Name; got != "" {
		t.Errorf("got the provider %q, want none that is certain", got)
	}
}

func TestProviderFollowsAliasesUpTheCalls(t *testing.T) {
	t.Parallel()
	c := parse(t, `
provider "t" { region = "east" }
provider "t" {
  alias  = "west"
  region = "west"
}
resource "t_a" "plain" {}
resource "t_a" "west" { provider = t.west }
module "inherits" { source = "./m" }
module "passed" {
  source    = "./m"
  providers = { t = t.west, t.second = t }
}
module "remote" {
  source    = "acme/m/t"
  providers = { t = t.west }
}
module "either" {
  source    = "acme/m/t"
  providers = { t = t.west, t.second = t }
}
-- m/main.tf --
resource "t_a" "x" {}
resource "t_a" "second" { provider = t.second }
`)
	for asked, want := range map[string]string{
		"t_a.plain": "t east", "t_a.west": "t.west west", "module.inherits.t_a.x": "t east", "module.passed.t_a.x": "t.west west",
		"module.passed.t_a.second": "t east", "module.remote.t_a.x": "t.west west", "module.either.t_a.x": " ",
	} {
		if p := c.Provider(address(asked)); p.Name+" "+p.Settings.Get("region").Text() != want {
			t.Errorf("%s: got %s in %q, want %s", asked, p.Name, p.Settings.Get("region").Text(), want)
		}
	}
}

func TestANewRootModuleCausesItsCreates(t *testing.T) {
	t.Parallel()
	r := config.Revision{Head: parse(t, "# new\nresource \"t_a\" \"x\" {}"), IsNew: true}
	if got := spellCause(r.CauseOfInstance(address("t_a.x")), false); got != "edit main.tf:2" {
		t.Errorf("got %s", got)
	}
}
