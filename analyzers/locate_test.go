package analyzers_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/replan-bot/replan/analyzers"
)

func TestDeclaredIn(t *testing.T) {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"modules/app/main.tf":      "variable \"env\" {}\nresource \"t_a\" \"x\" { name = \"app-${var.env}\" }",
		"envs/dev/main.tf":         "module \"app\" {\n source = \"../../modules/app\"\n env = \"dev\"\n}",
		"envs/prod/main.tf":        "module \"app\" {\n source = \"../../modules/app\"\n env = \"prod\"\n}",
		"registry/main.tf":         `module "vpc" { source = "example/vpc/t" }`,
		"live/terragrunt.hcl":      `inputs = {}`,
		"live/dev/terragrunt.hcl":  "terraform { source = \"../../modules/app\" }\ninputs = { env = \"dev\" }",
		"live/prod/terragrunt.hcl": "terraform { source = \"../../modules/app\" }\ninputs = { env = \"prod\" }",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	dirs := []string{"envs/dev", "envs/prod", "registry", "live", "live/dev", "live/prod", "absent"}
	for _, c := range []struct{ address, attribute, want string }{
		{"module.app.t_a.x", `name = "app-prod"`, "envs/prod"},
		{"module.app.t_a.x", `size = 1`, "envs/dev envs/prod"},
		{"t_a.x", `name = "app-dev"`, "live/dev"},
		{"module.vpc.t_b.y", `size = 1`, "registry"},
		{"t_b.y", `size = 1`, ""},
	} {
		plans, err := analyzers.Read(strings.NewReader(`Terraform will perform the following actions:

  # ` + c.address + ` will be created
  + resource "t" "x" {
      + ` + c.attribute + `
    }

Plan: 1 to add, 0 to change, 0 to destroy.
`))
		if err != nil {
			t.Fatal(err)
		}
		if got := plans[0].DeclaredIn(files, dirs, nil); !slices.Equal(got, strings.Fields(c.want)) {
			t.Errorf("%s with %s: got %v, want %s", c.address, c.attribute, got, c.want)
		}
	}
}
