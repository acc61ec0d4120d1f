package analyzers_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/txtar"

	"github.com/replan-bot/replan/analyzers"
	"github.com/replan-bot/replan/analyzers/report"
)

// shelf holds repositories as archives, by "name@revision".
type shelf struct {
	archives map[string]string
	private  bool
	asked    []string
}

func (s *shelf) Open(_ context.Context, source analyzers.ModuleSource) (analyzers.ModuleRepository, error) {
	name := source.Name + "@" + source.Ref + source.Version
	s.asked = append(s.asked, name)
	switch archive := s.archives[name]; archive {
	case "":
		return analyzers.ModuleRepository{}, nil
	case "broken":
		return analyzers.ModuleRepository{}, errors.New("is out of reach")
	default:
		return analyzers.ModuleRepository{Files: archived(archive), Quotable: !s.private}, nil
	}
}

// archived unpacks a txtar archive. Text before the first name is main.tf.
func archived(archive string) fstest.MapFS {
	parsed, files := txtar.Parse([]byte(archive)), fstest.MapFS{}
	if len(parsed.Comment) > 0 {
		files["main.tf"] = &fstest.MapFile{Data: parsed.Comment}
	}
	for _, file := range parsed.Files {
		files[file.Name] = &fstest.MapFile{Data: file.Data}
	}
	return files
}

func (s *shelf) explain(t *testing.T, log, head, base string) *report.Report {
	t.Helper()
	plans, err := analyzers.Read(strings.NewReader(log))
	if err != nil {
		t.Fatal(err)
	}
	r, err := analyzers.Explain(t.Context(), plans[0], analyzers.Options{Head: archived(head), Base: archived(base), Modules: s})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func databasePlan(module, edit string) string {
	return fmt.Sprintf(`Terraform will perform the following actions:

  # %saws_db_instance.this will be updated in-place
  ~ resource "aws_db_instance" "this" {
      ~ %s
        id = "db-1"
        # (60 unchanged attributes hidden)
    }

Plan: 0 to add, 1 to change, 0 to destroy.
`, module, edit)
}

const (
	majorUpgrade = `engine_version = "15.10" -> "16.6"`
	database     = `variable "engine_version" {}
variable "major" { default = false }
variable "days" {
  default = 7
}
resource "aws_db_instance" "this" {
  engine                      = "postgres"
  engine_version              = var.engine_version
  allow_major_version_upgrade = var.major
  backup_retention_period     = var.days
}
`
)

func callOf(source, engine string) string {
	return fmt.Sprintf("module \"db\" {\n  source = %s\n  engine_version = %q\n}\n", source, engine)
}

func TestATextPlanGainsTheDefaultsOfARemoteModule(t *testing.T) {
	t.Parallel()
	const wrapper = `variable "engine_version" {}
module "inner" {
  source         = "../inner"
  engine_version = var.engine_version
}
-- inner/main.tf --
variable "engine_version" {}
module "rds" {
  source         = "acme/db/aws"
  version        = ">= 1.0"
  engine_version = var.engine_version
}`
	unit := func(source, engine string) string {
		return fmt.Sprintf("-- terragrunt.hcl --\nlocals { v = \"v1\" }\nterraform { source = %s }\ninputs = {\n engine_version = %q\n}\n", source, engine)
	}
	registry, init := `"acme/db/aws"`+"\nversion = \"~> 1.4\"", "Downloading registry.terraform.io/acme/db/aws %s for %s...\n"
	for name, c := range map[string]struct {
		source, init, module string
		fails                bool
	}{
		"a tag":             {`"git@github.com:acme/db.git?ref=v1"`, "", "module.db.", true},
		"a logged version":  {registry, fmt.Sprintf(init, "1.4.2", "db"), "module.db.", true},
		"in colour":         {registry, "\x1b[0m" + strings.Replace(fmt.Sprintf(init, "1.4.2", "db"), "\n", "\x1b[0m\r\n", 1), "module.db.", true},
		"an open version":   {registry, "", "module.db.", false},
		"two logged":        {registry, fmt.Sprintf(init+init, "1.4.1", "db", "1.4.2", "db"), "module.db.", false},
		"nested":            {`"github.com/acme/stack//outer?ref=v1"`, fmt.Sprintf(init, "1.4.2", "db.inner.rds"), "module.db.module.inner.module.rds.", true},
		"a missing module":  {`"github.com/acme/db?ref=v9"`, "", "module.db.", false},
		"a missing folder":  {`"github.com/acme/db//gone?ref=v1"`, "", "module.db.", false},
		"a Terragrunt unit": {`"git::https://github.com/acme/literal.git//.?ref=${local.v}"`, "", "", true},
	} {
		s := &shelf{archives: map[string]string{
			"db@v1": database, "terraform-aws-db@1.4.2": database, "stack@v1": "-- outer/main.tf --\n" + wrapper,
			"literal@v1": strings.Replace(database, "var.major", "false", 1), // the environment may set a root module's variable
		}}
		side := callOf
		if c.module == "" {
			side = unit
		}
		r := s.explain(t, c.init+databasePlan(c.module, majorUpgrade), side(c.source, "16.6"), side(c.source, "15.10"))
		cause := r.Changes[0].Differences[0].Cause
		if fails := r.Changes[0].Effect == report.EffectFails; fails != c.fails || cause.Possible || !strings.Contains(cause.After, "16.6") {
			t.Errorf("%s: the effect is %s, because of %+v", name, r.Changes[0].Effect, cause)
		}
		if len(s.asked) > 1 && s.asked[0] == s.asked[len(s.asked)-1] {
			t.Errorf("%s: the base fetched what the head has: %q", name, s.asked)
		}
	}
}

func TestAnUpgradeNamesTheChangeInTheModule(t *testing.T) {
	t.Parallel()
	const v1, v2 = `"github.com/acme/db?ref=v1"`, `"github.com/acme/db?ref=v2"`
	shorter, log := strings.Replace(database, "default = 7", "default = 0", 1), databasePlan("module.db.", "backup_retention_period = 7 -> 0")
	installed := callOf(v2, "15.10") + "-- .terraform/modules/modules.json --\n" +
		`{"Modules": [{"Key": "db", "Dir": ".terraform/modules/db"}]}` + "\n-- .terraform/modules/db/main.tf --\n" + shorter
	edit := report.ModuleEdit{Location: report.Location{Path: "main.tf", Line: 4}, Before: "default = 7", After: "default = 0"}
	for name, c := range map[string]struct {
		head     string
		shelf    shelf
		want     report.ModuleEdit
		possible bool
	}{
		"both are fetched":        {callOf(v2, "15.10"), shelf{archives: map[string]string{"db@v1": database, "db@v2": shorter}}, edit, false},
		"the head's is installed": {installed, shelf{archives: map[string]string{"db@v1": database}}, edit, false},
		"it must not be quoted":   {callOf(v2, "15.10"), shelf{archives: map[string]string{"db@v1": database, "db@v2": shorter}, private: true}, report.ModuleEdit{}, false},
		"installed and private":   {installed, shelf{archives: map[string]string{"db@v1": database}, private: true}, report.ModuleEdit{Location: edit.Location}, false},
		"the earlier is missing":  {callOf(v2, "15.10"), shelf{archives: map[string]string{"db@v2": shorter}}, report.ModuleEdit{}, true},
		"the later is missing":    {callOf(v2, "15.10"), shelf{archives: map[string]string{"db@v1": database}}, report.ModuleEdit{}, true},
		"they are alike":          {callOf(v2, "15.10"), shelf{archives: map[string]string{"db@v1": shorter, "db@v2": shorter}}, report.ModuleEdit{}, true},
	} {
		r := c.shelf.explain(t, log, c.head, callOf(v1, "15.10"))
		cause, line := r.Changes[0].Differences[0].Cause, report.Location{Path: "main.tf", Line: 2}
		if cause.Location != line || cause.After != "source = "+v2 || cause.Module != c.want || cause.Possible != c.possible {
			t.Errorf("%s: the cause is %+v", name, cause)
		}
		if f := r.Findings[0]; *f.Location != line || strings.Contains(string(f.Detail), "`default = 7` to `default = 0`") != (c.want == edit) {
			t.Errorf("%s: the finding is on %v, and says %s", name, f.Location, f.Detail)
		}
	}
}

func TestAnUpgradeThatRewritesAnExpressionStillNamesTheDefault(t *testing.T) {
	t.Parallel()
	const module = `variable "engine_version" {}
variable "backup" {
  %s
}
resource "aws_db_instance" "this" {
  backup_retention_period = %s
}`
	s := &shelf{archives: map[string]string{
		"db@v1": fmt.Sprintf(module, "default = { backup_retention_period = 7 }", "try(var.backup.backup_retention_period, null)"),
		"db@v2": fmt.Sprintf(module, "type = object({\nbackup_retention_period = optional(number, 0)\n})\ndefault = {}", "var.backup.backup_retention_period"),
	}}
	log := databasePlan("module.db.", "backup_retention_period = 7 -> 0")
	r := s.explain(t, log, callOf(`"github.com/acme/db?ref=v2"`, "16"), callOf(`"github.com/acme/db?ref=v1"`, "16"))
	if cause := r.Changes[0].Cause; cause.Location.Line != 2 || cause.Module.Location.Line != 4 {
		t.Errorf("the cause is %+v", cause)
	}
}

func TestAnArgumentThatAnUpgradeRenamesMayBeTheCause(t *testing.T) {
	t.Parallel()
	s := &shelf{archives: map[string]string{
		"db@v1": database, "db@v2": strings.NewReplacer(`"engine_version"`, `"release"`, "var.engine_version", "var.release").Replace(database),
	}}
	head := strings.Replace(callOf(`"github.com/acme/db?ref=v2"`, "16.6"), "engine_version", "release", 1)
	r := s.explain(t, databasePlan("module.db.", majorUpgrade), head, callOf(`"github.com/acme/db?ref=v1"`, "15.10"))
	if cause := r.Changes[0].Differences[0].Cause; cause.Location.Line != 3 || !cause.Possible || cause.Module.Location.Line != 8 {
		t.Errorf("the cause is %+v", cause)
	}
}

func TestAnEditThatAModuleIgnoresIsFoundInAnEmptyTextPlan(t *testing.T) {
	t.Parallel()
	const source, log = `"github.com/acme/db?ref=v1"`, "module.db.aws_eks_node_group.this: Refreshing state... [id=a]\n\nNo changes. Your infrastructure matches the configuration.\n"
	s := &shelf{archives: map[string]string{"db@v1": `variable "engine_version" {}
resource "aws_eks_node_group" "this" {
  scaling_config { desired_size = var.engine_version }
  lifecycle { ignore_changes = [scaling_config[0].desired_size] }
}`}}
	r := s.explain(t, log, callOf(source, "6"), callOf(source, "3"))
	if f := r.Findings; len(f) != 1 || f[0].Rule != "ignored-edit" || f[0].Severity != report.SeverityWarning || f[0].Location.Line != 3 {
		t.Errorf("the findings are %+v", f)
	}
}

func TestAReplacementWithoutAMarkerHasTheCauseOfItsOnlyEdit(t *testing.T) {
	t.Parallel()
	const source, log = `"github.com/acme/db?ref=v1"`, `Terraform will perform the following actions:

  # module.db.terraform_data.wait must be replaced
-/+ resource "terraform_data" "wait" {
      ~ id               = "0f8d3d5d" -> (known after apply)
      ~ triggers_replace = {
          ~ version = "15" -> "16"
        }
    }

Plan: 1 to add, 0 to change, 1 to destroy.
`
	s := &shelf{archives: map[string]string{"db@v1": `variable "engine_version" {}
resource "terraform_data" "wait" { triggers_replace = { version = var.engine_version } }`}}
	if cause := s.explain(t, log, callOf(source, "16"), callOf(source, "15")).Changes[0].Cause; cause.Location.Line != 3 {
		t.Errorf("the cause is %+v", cause)
	}
}

func TestAModuleThatCannotBeHadCostsOnlyDetail(t *testing.T) {
	t.Parallel()
	const source = `"github.com/acme/db?ref=v1"`
	for archive, note := range map[string]string{
		"broken":                       "The module `acme/db` is out of reach, so",
		"resource {{":                  "A file of the module `acme/db` has invalid syntax",
		`module "a" { source = "./" }`: "With its remote modules the configuration is past a limit",
	} {
		s := &shelf{archives: map[string]string{"db@v1": archive}}
		r := s.explain(t, databasePlan("module.db.", majorUpgrade), callOf(source, "16.6"), callOf(source, "15.10"))
		if c := r.Changes[0]; c.Effect != report.EffectReal || c.Cause.Location.Line != 3 || !strings.Contains(fmt.Sprint(r.Notes), note) {
			t.Errorf("%s: the change is %+v, with the notes %q", archive, c, r.Notes)
		}
	}
}

func TestOfSeveralEditedArgumentsTheCauseSpellsTheValue(t *testing.T) {
	t.Parallel()
	side := func(size, class string) string {
		return fmt.Sprintf("module \"db\" {\n  source = \"acme/db/aws\"\n  size = %q\n  class = %q\n}\n", size, class)
	}
	r := new(shelf).explain(t, databasePlan("module.db.", `instance_class = "db.t3.small" -> "db.t3.large"`), side("large", "db.t3.large"), side("small", "db.t3.small"))
	if cause := r.Changes[0].Cause; cause.Location.Line != 4 || !cause.Possible {
		t.Errorf("the cause is %+v", cause)
	}
}
