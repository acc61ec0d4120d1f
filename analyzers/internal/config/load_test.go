package config_test

import (
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/config/module"
)

const remoteCall = `module "m" {
  source  = "acme/m/t"
  version = "1.0.0"
  given   = "own"
}`

func TestNoStringOfAModuleThatMustNotBeQuotedIsCertain(t *testing.T) {
	t.Parallel()
	files := tree(`variable "given" {}
variable "typed" {
  type    = object({ name = optional(string, "inner") })
  default = {}
}
resource "t_a" "x" {
  given = var.given
  flag  = false
  text  = "${var.given}-inner"
  keys  = keys({ inner = 1 })
  typed = var.typed.name
}`)
	for _, quotable := range []bool{true, false} {
		l := config.Loader{Fetch: func(module.Source) (module.Repository, error) {
			return module.Repository{Files: files, Quotable: quotable}, nil
		}}
		c, err := l.Head(tree(remoteCall), ".", nil, nil)
		if err != nil {
			t.Fatal(err)
		}
		for name, want := range map[string]bool{"given": true, "flag": true, "text": quotable, "keys": quotable, "typed": quotable} {
			if a, p := question("module.m.t_a.x " + name); c.Block(a).Value(a, p).IsKnown() != want {
				t.Errorf("quotable is %v, and that %s is known is not %v", quotable, name, want)
			}
		}
	}
}

func TestAModuleIsFetchedOnlyWhereThePlanHasLessOfTheSame(t *testing.T) {
	t.Parallel()
	recorded := func(version string) *config.Config {
		c, err := fromJSON([]byte(`{"root_module": {"module_calls": {"m": {"source": "acme/m/t", "version_constraint": "` + version + `", "module": {}}}}}`))
		if err != nil {
			t.Fatal(err)
		}
		return c
	}
	saved := parse(t, remoteCall+"\n-- .terraform/modules/modules.json --\n"+`{"Modules": [{"Key": "m", "Dir": ".terraform/modules/m"}]}`+"\n-- .terraform/modules/m/main.tf --\n")
	for own, want := range map[*config.Config]bool{nil: true, recorded("1.0.0"): true, recorded("2.0.0"): false, saved: false} {
		fetched := false
		l := config.Loader{Fetch: func(module.Source) (module.Repository, error) {
			fetched = true
			return module.Repository{}, nil
		}}
		if _, err := l.Head(tree(remoteCall), ".", own, nil); err != nil || fetched != want {
			t.Errorf("fetched is %v, want %v: %v", fetched, want, err)
		}
	}
}
