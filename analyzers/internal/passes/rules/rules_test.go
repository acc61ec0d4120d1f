package rules

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	const database = "identifier: shop, deletion_protection: true, skip_final_snapshot: true"
	var listenerRules []*plan.Resource
	for i := range 200 {
		listenerRules = append(listenerRules, at.Keep(fmt.Sprintf("aws_lb_listener_rule.r[%d]", i), fmt.Sprint("listener_arn: 'arn:l', priority: ", i+1)))
	}
	lock := func(name, level string) *plan.Resource {
		return at.Keep("azurerm_management_lock."+name, "scope: /s/"+name+", lock_level: "+level)
	}
	group := func(name string) *plan.Resource {
		return at.Update("azurerm_resource_group."+name, "id: /s/"+name+", managed_by: a", "managed_by: b")
	}
	retaining := func(isOn bool) string {
		return fmt.Sprintf("provider \"azurerm\" {\nfeatures {\nrecovery_service {\nvm_backup_stop_protection_and_retain_data_on_destroy = %t\n}\n}\n}\n", isOn)
	}
	const protection = `resource "azurerm_backup_protected_vm" "a" {}`
	unprotected := func() []*plan.Resource { return at.Plan(at.Delete("azurerm_backup_protected_vm.a", "source_vm_id: a")) }
	gains := func() []*plan.Resource {
		return at.Plan(at.Update("okta_app_signon_policy.a", "name: a, catch_all: null", "catch_all: true"))
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"a default that the state lacked is no lost edit": {Plan: gains(), Head: `resource "okta_app_signon_policy" "a" {}`},
		"but an argument is": {
			Plan: gains(), Head: `resource "okta_app_signon_policy" "a" { catch_all = true }`, Want: []string{"warning hidden-impact…does not take effect"},
		},
		"and one that may be either":                {Plan: gains(), Want: []string{"warning hidden-impact…Unless the object has the new value already"}},
		"a delete runs with a new provider setting": {Plan: unprotected(), Base: retaining(false) + protection, Head: retaining(true)},
		"and without an old one": {
			Plan: unprotected(), Base: retaining(true) + protection, Head: retaining(false), Want: []string{"warning hidden-impact…recovery points"},
		},
		"a rule holds":           {Plan: at.Plan(at.Update("aws_ebs_volume.v", "size: 20", "size: 10")), Want: []string{"error will-fail aws_ebs_volume.v"}},
		"unknown proves nothing": {Plan: at.Plan(at.Update("aws_ebs_volume.v", "size: 20", "size: UNKNOWN"))},
		"a protected object is deleted": {
			Plan: at.Plan(at.Delete("aws_db_instance.a", database)),
			Want: []string{"error will-fail…deletion_protection = false"},
		},
		"a protected object is renamed": {
			Plan: at.Plan(at.Delete("aws_db_instance.a", database), at.Create("aws_db_instance.b", database)),
			Want: []string{"warning will-fail…| Apply the fix of the `rename` finding first"},
		},
		"a related resource that does not fit one change fits the next": {
			Plan: at.Plan(group("a"), group("b"), lock("a", "CanNotDelete"), lock("b", "ReadOnly")),
			Want: []string{"error will-fail azurerm_resource_group.b"},
		},
		"the last of many related resources": {
			Plan: append(listenerRules, at.Create("aws_lb_listener_rule.new", "listener_arn: 'arn:l', priority: 200")),
			Want: []string{"error will-fail aws_lb_listener_rule.new"},
		},
	})
}

func TestNoRelatedResourceIsRuledOutForWantOfItsValues(t *testing.T) {
	p := &plan.Plan{Resources: at.Plan(at.Create("x_a.new", "size: 1"), at.Create("x_b.wanted", "size: UNKNOWN, big: true"))}
	for i := range 20 {
		p.Resources = append(p.Resources, at.Create(fmt.Sprint("x_b.before", i), "size: 1, big: false"))
	}
	for _, when := range []string{"surely(other.after.big)", "!known(other.after.size)"} {
		if found := findingsOf(t, p, when); len(found) != 1 {
			t.Errorf("%s: got %d findings, want 1", when, len(found))
		}
	}
}

func TestAnIndexFindsEachRelatedResourceThatATryWould(t *testing.T) {
	p := &plan.Plan{Resources: at.Plan(
		at.Create("x_a.new", "path: /a/b/c, size: 10"),
		at.Keep("x_b.above", "path: /a/b, size: 1"), at.Keep("x_b.same", "path: /a/b/c, size: '10'"), at.Keep("x_b.unset", "size: 10"))}
	for i := range 20 {
		p.Resources = append(p.Resources, at.Keep(fmt.Sprint("x_b.elsewhere", i), fmt.Sprintf("path: /z/%d, size: 2", i)))
	}
	for when, want := range map[string][]string{
		`action == "create" && after.path == other.after.path`:        {"x_b.same"},
		`startswith(after.path, other.after.path)`:                    {"x_b.above", "x_b.same", "x_b.unset"},
		`other.after.size == tostring(after.size)`:                    {"x_b.same", "x_b.unset"},
		`other.after.path == after.path || other.after.size == 1`:     {"x_b.above", "x_b.same"},
		`"${other.after.path}/c" == after.path && after.size == "10"`: {"x_b.above"},
	} {
		var got []string
		for _, f := range findingsOf(t, p, when) {
			got = append(got, model.Names(f.Others)...)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", when, got, want)
		}
	}
}

func TestALoopOverManyResourcesFindsWhatATryOfEachWould(t *testing.T) {
	p := &plan.Plan{ListsUnchanged: true, Resources: at.Plan(
		at.Create("x_a.new", "uses: [c-7, c-9], size: 10"), at.Keep("x_b.one", "size: 1"), at.Keep("x_c.number", "id: 10, zone: z"))}
	for i := range 20_000 { // more than one evaluation may try
		id := plan.ObjectOf(plan.Field{Name: "id", Value: plan.StringOf(fmt.Sprint("c-", i))})
		address := plan.Address{Type: "x_c", Name: "many", Key: plan.IndexKey(i)}
		p.Resources = append(p.Resources, &plan.Resource{Address: address, Action: plan.NoOp, Before: id, After: id})
	}
	for when, want := range map[string]int{
		`length([for c in resources("x_c") : c if contains(after.uses, c.after.id)]) == 2`:                 1,
		`anytrue([for id in after.uses : anytrue([for c in resources("x_c") : c.after.id == id])])`:        1,
		`anytrue([for c in resources("x_c") : c.after.id == tostring(after.size) && c.after.zone == "z"])`: 1,
		`anytrue([for c in resources("x_c") : c.after.id == "c-7" && c.after.zone == "z"])`:                0,
	} {
		if found := findingsOf(t, p, when); len(found) != want || want == 1 && found[0].Title != "t" {
			t.Errorf("%s: got %d findings, want %d", when, len(found), want)
		}
	}
}

func findingsOf(t *testing.T, p *plan.Plan, when string) []*analysis.Finding {
	t.Helper()
	rules, err := knowledge.Load(fstest.MapFS{"r.hcl": {Data: fmt.Appendf(nil, `rule "r" {
  kind     = "hidden-impact"
  resource = "x_a"
  related { resource = "x_b" }
  when  = %s
  title = "t"
}`, when)}})
	if err != nil {
		t.Fatal(err)
	}
	m, err := model.Build(t.Context(), model.Input{Plan: p, Catalog: knowledge.NewCatalog(rules, nil)})
	if err != nil {
		t.Fatal(err)
	}
	return analysis.NewDriver(m).Run(t.Context(), []*analysis.Analyzer{Analyzer}).Findings()
}
