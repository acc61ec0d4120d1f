package jsonplan

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
)

func read(t *testing.T, text string) *plan.Plan {
	t.Helper()
	plans, _, err := Read(strings.NewReader(text), new(quota.Quota))
	if err != nil || len(plans) != 1 {
		t.Fatalf("%d plans, %v", len(plans), err)
	}
	return plans[0]
}

// oldPlan is laid out as Terraform 0.12 writes it: no marks, and addresses in the state without module or key.
const oldPlan = `{"format_version":"0.1","terraform_version":"0.12.31",
"planned_values":{"outputs":{"key":{"sensitive":true,"value":"hidden"}}},
"resource_changes":[{"address":"module.m.a_b.c[0]","module_address":"module.m","mode":"managed","type":"a_b","name":"c","index":0,
 "change":{"actions":["update"],"before":{"n":1},"after":{"n":2},"after_unknown":{"id":true}}}],
"prior_state":{"values":{"root_module":{"child_modules":[{"resources":[
 {"address":"data.a_b.d","mode":"data","type":"a_b","name":"d","index":"k","values":{"n":3}}],"address":"module.m"}]}}}}`

const newPlan = `{"format_version":"1.2","terraform_version":"1.15.5","variables":{"v":{"value":"set"}},
"resource_drift":[{"address":"a_b.c","change":{"actions":["update"],"before":{"s":"x"},"after":{"s":"***"}}}],
"resource_changes":[{"address":"a_b.c","previous_address":"a_b.old","action_reason":"replace_by_request",
 "change":{"actions":["create","forget"],"before":{"s":"***"},"after":{"l":[1]},"after_unknown":{"l":[false,true]},
  "before_sensitive":{"s":true},"after_sensitive":{},"replace_paths":[["l",0]]}},
 {"address":"ephemeral.a_b.e","mode":"ephemeral","change":{"actions":["open"]}}],
"output_changes":{"o":{"actions":["create"],"after":"hidden","after_sensitive":true}},
"configuration":{"root_module":{"variables":{"v":{"sensitive":true,"default":"unset"}}}},
"checks":[{"address":{"kind":"resource"},"status":"pass"}],"complete":true,"errored":false}`

func TestReadsTheOldestFormat(t *testing.T) {
	p := read(t, oldPlan)
	if got := p.Resources[1].Address.String(); got != `module.m.data.a_b.d["k"]` {
		t.Errorf("the data source is %s", got)
	}
	if !p.MarksMayLack || len(p.Secrets) != 1 || p.Resources[0].After.Get("id").Kind() != plan.Unknown {
		t.Errorf("got %+v", p)
	}
}

func TestForgettingAndCreatingDestroysNothing(t *testing.T) {
	p := read(t, newPlan)
	if len(p.Resources) != 2 || p.Resources[0].Action != plan.Forget || p.Resources[1].Action != plan.Create || p.Problems != nil {
		t.Errorf("got %+v", p)
	}
}

func TestKeepsSecretsThatStandOutsideResources(t *testing.T) {
	p := read(t, newPlan)
	var secrets []string
	for _, v := range p.Secrets {
		secrets = append(secrets, v.Text())
	}
	if !slices.Equal(secrets, []string{"hidden", "unset"}) || !p.Variables["v"].IsSensitive() {
		t.Errorf("the secrets are %q", secrets)
	}
}

func TestTellsWhatAPlanLacks(t *testing.T) {
	for members, want := range map[string]struct{ problem, listsUnchanged bool }{
		`"errored":false`:         {listsUnchanged: true},
		`"errored":true`:          {problem: true},
		`"complete":false`:        {},
		`"deferred_changes":[{}]`: {problem: true},

		`"checks":[{"address":{"kind":"resource"},"status":"fail"}]`:                 {problem: true},
		`"checks":[{"address":{"kind":"resource"},"status":"fail"}],"errored":false`: {listsUnchanged: true},
		`"checks":[{"address":{"kind":"check"},"status":"fail"}]`:                    {listsUnchanged: true},
		`"resource_changes":[{"address":"a_b.c","change":{"actions":["teleport"]}}]`: {problem: true},
	} {
		p := read(t, `{"format_version":"1.2","planned_values":{},`+members+`}`)
		if (len(p.Problems) > 0) != want.problem || p.ListsUnchanged != want.listsUnchanged {
			t.Errorf("%s: the problems are %q, and ListsUnchanged is %t", members, p.Problems, p.ListsUnchanged)
		}
	}
}

func TestEveryCutIsNamed(t *testing.T) {
	for end := 1; end < len(newPlan); end++ {
		if _, _, err := Read(strings.NewReader(newPlan[:end]), new(quota.Quota)); !errors.Is(err, errCutOff) {
			t.Errorf("cut after %q: %v", newPlan[max(0, end-20):end], err)
		}
	}
}

func TestMaskedStringIsNotShown(t *testing.T) {
	plans, err := ReadLogged(newPlan, new(quota.Quota))
	if err != nil {
		t.Fatal(err)
	}
	if got := plans[0].Resources[0].Before.Get("s"); got.Kind() != plan.NotShown || !got.IsSensitive() {
		t.Errorf("got %+v", got)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(oldPlan)
	f.Add(newPlan)
	f.Add(`{"version":4,"lineage":"x"}{"encrypted_data":""}`)
	f.Fuzz(func(t *testing.T, text string) {
		plans, err := ReadLogged(text, new(quota.Quota))
		if err == nil && len(plans) == 0 {
			t.Fatal("neither a plan nor an error")
		}
		for _, p := range plans {
			for _, r := range p.Resources {
				if again, err := plan.ParseAddress(r.Address.String()); err != nil || again != r.Address || r.Action == "" {
					t.Errorf("%q has the action %q: %v", r.Address, r.Action, err)
				}
			}
		}
	})
}
