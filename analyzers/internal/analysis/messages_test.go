package analysis_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

func TestWhatThePlanSaysBesideItsChanges(t *testing.T) {
	const rest = "output \"id\" { value = acme_queue.q.id }\nresource \"acme_queue\" \"q\" {}\n"
	m := at.Case{
		Plan: at.Plan(at.Create("acme_queue.q", "id: UNKNOWN, password: Zq81kdm2Zq81")),
		Base: "output \"port\" {\nvalue = 1\n}\n" + rest, Head: "output \"port\" {\nvalue = 2\n}\n" + rest,
	}.Model(t)
	m.Plan.OutputChanges = []plan.Output{
		{Name: "id", Action: plan.Create, After: plan.UnknownValue()},
		{Name: "port", Action: plan.Update, Before: plan.IntOf(1), After: plan.IntOf(2)},
		{Name: "copy", Action: plan.Create, After: plan.StringOf("Zq81kdm2Zq81")},
	}
	m.Plan.FailedChecks = []plan.Check{{Address: "check.a", Messages: []string{"Zq81kdm2Zq81 is weak"}}}
	m.Plan.Warnings = []plan.Diagnostic{{Summary: "Deprecated", Address: "a", Similar: 2}, {Summary: "Deprecated", Address: "b"}}
	m.Plan.Problems = []report.Text{plan.ProblemErrored}
	m.Plan.Errors = []plan.Diagnostic{{Summary: "Zq81kdm2Zq81 is refused", Detail: `Cannot convert "hunter2".`, File: "main.tf", Line: 3}}
	r, err := analysis.NewDriver(m).Report(t.Context(), "", nil)
	if err != nil {
		t.Fatal(err)
	}
	var outputs []string
	for _, o := range r.OutputChanges {
		outputs = append(outputs, lines(report.Change{Differences: o.Differences})...)
	}
	for _, diff := range []string{
		cmp.Diff([]string{"id → (known after apply) acme_queue.q change", "port 1 → 2 edit value = 2", "copy → (sensitive)"}, outputs),
		cmp.Diff([]report.Check{{Address: "check.a", Message: "(sensitive) is weak"}}, r.FailedChecks),
		cmp.Diff([]report.Warning{{Summary: "Deprecated", Address: "a", Count: 4}}, r.Warnings),
		cmp.Diff([]report.Warning{{Summary: "(sensitive) is refused", Location: report.Location{Path: "main.tf", Line: 3}, Count: 1}}, r.Errors),
	} {
		if diff != "" {
			t.Error(diff)
		}
	}
}
