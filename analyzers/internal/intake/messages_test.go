package intake

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// withActions returns a plan that Terraform 1.15.5 made with the provider local 2.9.0.
func withActions(file string) string { return contentOf("testdata/actions/" + file) }

const hook = "action.local_command.hook"

var deprecation = plan.Diagnostic{
	Summary: "Attribute Deprecated", Detail: "Use the `local_sensitive_file` resource instead",
	Address: "local_file.old", File: "main.tf", Block: "local_file.old", Line: 20,
}

func TestEveryFormHasChecksOutputsAndActions(t *testing.T) {
	const message = "The input must stay what it was, because the service that reads it cannot be told of another one."
	for _, form := range []string{"json", "tfplan", "txt", "colour.txt", "stream"} {
		t.Run(form, func(t *testing.T) {
			p := readOne(t, withActions("triggered."+form))
			if len(p.Problems) > 0 {
				t.Errorf("problems: %q", p.Problems)
			}
			check, warnings := plan.Check{Address: "check.size", Messages: []string{message}}, []plan.Diagnostic(nil)
			if form != "json" && form != "tfplan" {
				check.File, check.Line, warnings = "main.tf", 25, []plan.Diagnostic{deprecation}
			}
			trigger := must(plan.ParseAddress("terraform_data.a"))
			want := []any{[]plan.Check{check}, warnings, []plan.Invocation{{Address: hook, Trigger: trigger, Event: "after_update"}}}
			if diff := cmp.Diff(want, []any{p.FailedChecks, p.Warnings, p.Invocations}); diff != "" {
				t.Error(diff)
			}
			for _, r := range p.Resources {
				if slices.Equal(r.Invokes, []string{hook}) != (r.Address == trigger) {
					t.Errorf("%s invokes %q", r.Address, r.Invokes)
				}
			}
			checkOutputs(t, p.OutputChanges, form != "stream")
		})
	}
}

func checkOutputs(t *testing.T, outputs []plan.Output, hasValues bool) {
	var actions []string
	for _, o := range outputs {
		actions = append(actions, o.Name+" "+string(o.Action))
	}
	if got := strings.Join(actions, ", "); got != "gone delete, id create, password create, size update, tags update" {
		t.Fatalf("the outputs are %s", got)
	}
	gone, id, password, size, tags := outputs[0], outputs[1], outputs[2], outputs[3], outputs[4]
	if !password.After.IsSensitive() {
		t.Error("the password is not marked")
	}
	got := fmt.Sprint(gone.Before.Index(1).Text(), id.After.Kind() == plan.Unknown, size.Before.Text(), size.After.Text(), tags.After.Get("tier").Text())
	if hasValues && got != "btrue122" {
		t.Errorf("the values are %s", got)
	}
}

func TestPlanThatOnlyInvokes(t *testing.T) {
	const inJSON = `{"format_version":"1.2","action_invocations":[{"address":"` + hook + `","invoke_action_trigger":{}}]}`
	for _, input := range []string{withActions("invoke.txt"), withActions("invoke.tfplan"), withActions("invoke.stream"), inJSON} {
		if p := readOne(t, input); len(p.Problems) > 0 || !slices.Equal(p.Invocations, []plan.Invocation{{Address: hook}}) {
			t.Errorf("%s: invocations %v, problems %q", p.Form, p.Invocations, p.Problems)
		}
	}
	cut, _, _ := strings.Cut(withActions("invoke.txt"), "Terraform will invoke")
	if len(readOne(t, cut).Problems) == 0 {
		t.Error("a text that is cut off before its actions is taken for whole")
	}
}

func TestCompactWarnings(t *testing.T) {
	want := []plan.Diagnostic{
		{Summary: "Attribute Deprecated", File: "main.tf", Line: 20},
		{Summary: "Check block assertion failed", File: "main.tf", Line: 25},
	}
	if diff := cmp.Diff(want, readOne(t, withActions("compact.txt")).Warnings); diff != "" {
		t.Error(diff)
	}
}

func TestBetterFormKeepsTheWarningsOfItsText(t *testing.T) {
	p := readOne(t, zipped("plan.json", withActions("triggered.json"), "plan.txt", withActions("triggered.txt")))
	if p.Form != "json" || !slices.Equal(p.Warnings, []plan.Diagnostic{deprecation}) || p.FailedChecks[0].Line != 25 {
		t.Errorf("%s has warnings %v and checks %v", p.Form, p.Warnings, p.FailedChecks)
	}
}

func TestOpenTofuRemarks(t *testing.T) {
	p := readOne(t, `OpenTofu will perform the following actions:

  # t_x.a will be removed from the OpenTofu state but will not be destroyed 
 (because lifecycle.destroy = false is set in the configuration)
  . resource "t_x" "a" {
    id = "1"
}

  # t_x.b will be updated in-place
  # imported using resource identity: {
  #   "name": "b"
  # }
  ~ resource "t_x" "b" {
      ~ size = 1 -> 2
    }

  # t_x.c will be destroyed
  # (because enabled is false)
  - resource "t_x" "c" {}

  # t_x.d must be replaced - older instance will not be destroyed (lifecycle.destroy = false)
  ./+ resource "t_x" "d" {
      ~ size = 1 -> 2 # forces replacement
    }

Plan: 1 to import, 1 to add, 1 to change, 1 to destroy, 2 to forget.
`)
	if len(p.Problems) > 0 || p.Resources[0].Reason != plan.ForgetInConfig || !p.Resources[1].Importing || p.Resources[2].Reason != plan.DeleteDisabled {
		t.Errorf("problems %q, resources %q", p.Problems, describe(p))
	}
}

func TestRetriedStream(t *testing.T) {
	const failed = `{"@level":"info","type":"version"}` + "\n" + `{"@level":"error","diagnostic":{"severity":"error","summary":"No"},"type":"diagnostic"}` + "\n"
	for script, want := range map[string]int{
		"until terraform plan -json; do sleep 9; done":         1,
		"for d in a b; do (cd $d; terraform plan -json); done": 2,
	} {
		log := "##[group]Run " + script + "\nshell: bash\n##[endgroup]\n" + failed + recorded("changes.stream")
		if plans := mustRead(t, log); len(plans) != want {
			t.Errorf("%s: %d plans, want %d", script, len(plans), want)
		}
	}
}

func TestUnusedMemberOfAnotherTypeCostsNothing(t *testing.T) {
	retype := strings.NewReplacer(`"actions_list_index":0`, `"actions_list_index":"0"`, `"start_line":20`, `"start_line":[]`)
	for _, form := range []string{"json", "stream"} {
		p := readOne(t, retype.Replace(withActions("triggered."+form)))
		if len(p.Problems) > 0 || p.Invocations[0].Event != "after_update" || form == "stream" && len(p.Warnings) != 1 {
			t.Errorf("%s: problems %q, invocations %v, warnings %v", form, p.Problems, p.Invocations, p.Warnings)
		}
	}
}

func TestExcerptsOfJSON(t *testing.T) {
	step := func(script, output string) string {
		return "##[group]Run " + script + "\nshell: bash\n##[endgroup]\n" + output + "\n"
	}
	stream, head := recorded("changes.stream"), step("head -c 900 plan.json", recorded("changes.json")[:900])
	if p := readOne(t, step("terraform plan -json", stream)+step("head -c 2000 out", stream[:2000])+head); len(p.Problems) > 0 {
		t.Errorf("problems: %q", p.Problems)
	}
	if _, err := Read(strings.NewReader(head)); !errors.Is(err, plan.ErrNoPlan) {
		t.Errorf("in a job that makes no plan: %v", err)
	}
	if _, err := Read(strings.NewReader(step("terraform plan -out=p > log", "") + head)); err == nil || errors.Is(err, plan.ErrNoPlan) {
		t.Errorf("as all that a planning job shows: %v", err)
	}
}
