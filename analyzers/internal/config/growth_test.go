package config_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/config/module"
)

func names(n int) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, `"q%d", `, i)
	}
	return b.String()
}

func TestEveryInstanceOfALargeCollectionHasItsCause(t *testing.T) {
	t.Parallel()
	const size = 1000
	side := func(delay int) string {
		return fmt.Sprintf(`locals {
  names = toset([%s])
  all   = flatten([for name in local.names : [{ name = name, delay = %d }]])
}
resource "t_a" "x" {
  for_each = { for q in local.all : q.name => q }
  delay    = each.value.delay
}`, names(size), delay)
	}
	r := revision(t, side(1), side(0))
	for i := range size {
		if got := spellCause(r.Cause(question(fmt.Sprintf(`t_a.x["q%d"] delay`, i))), false); got != "edit main.tf:3" {
			t.Fatalf("instance %d: got %s", i, got)
		}
	}
}

func TestLargeTuplesBecomeCollections(t *testing.T) {
	t.Parallel()
	c := parse(t, fmt.Sprintf(`resource "t_a" "x" {
  uniform = length(toset([%[1]s "q0"]))
  mixed   = length(toset([%[1]s 1, "1"]))
  map     = tomap({ for name in [%[1]s] : name => upper(name) }).q7
  joined  = length(join("", [%[1]s]))
}`, names(100)))
	for name, want := range map[string]string{"uniform": "100", "mixed": "101", "map": "Q7", "joined": "290"} {
		if a, p := question("t_a.x " + name); c.Block(a).Value(a, p).Text() != want {
			t.Errorf("%s: got %q, want %s", name, c.Block(a).Value(a, p).Text(), want)
		}
	}
}

func TestACacheSparesParsingOnlyWhatIsTheSame(t *testing.T) {
	files := tree(fmt.Sprintf("resource \"t_a\" \"x\" {\n  size = 1\n  all = [%s]\n}", names(500)))
	cached := config.Loader{Cache: &module.Cache{}}
	cost := func(l config.Loader) float64 { return testing.AllocsPerRun(1, func() { _, _ = l.Load(files, ".") }) }
	if with, without := cost(cached), cost(config.Loader{}); with > without/10 {
		t.Errorf("%v allocations with a cache, and %v without", with, without)
	}
	c, _ := cached.Load(tree(`resource "t_a" "x" { size = 2 }`), ".")
	if a, p := question("t_a.x size"); c.Block(a).Value(a, p).Text() != "2" {
		t.Error("another file of the same name was taken from the cache")
	}
}
