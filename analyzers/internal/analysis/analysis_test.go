package analysis_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// saying makes an analyzer that reports on every change which is not explained to it.
func saying(name string, yieldsTo ...*analysis.Analyzer) *analysis.Analyzer {
	return &analysis.Analyzer{Name: name, YieldsTo: yieldsTo, Run: analysis.EachChange(func(pass *analysis.Pass, r *model.Resource) {
		if !pass.Explained(r, nil) {
			pass.Report(r, &analysis.Finding{Finding: report.Finding{Kind: report.KindNoOp, Severity: report.SeverityNote}})
		}
	})}
}

func TestAnalyzerSeesOnlyWhatItYieldsTo(t *testing.T) {
	first := saying("first")
	c := at.Case{Plan: at.Plan(at.Update("x_vm.v", "size: 1", "size: 2"))}
	var rules []string
	for _, f := range c.Report(t, saying("yielding", first), first, saying("unaware")).Findings {
		rules = append(rules, f.Rule)
	}
	if want := []string{"first", "unaware"}; !slices.Equal(rules, want) {
		t.Errorf("got findings of %q, want %q", rules, want)
	}
}

func TestReportSaysThatARuleWasTooMuchWork(t *testing.T) {
	rules, err := knowledge.Load(fstest.MapFS{"r.hcl": {Data: []byte(`rule "pairs" {
		kind     = "hidden-impact"
		resource = "x_vm"
		title    = "Two ports are one"
		when     = anytrue([for a in after.ports : anytrue([for b in after.ports : a == b + 1])])
	}`)}})
	if err != nil {
		t.Fatal(err)
	}
	vm := at.Create("x_vm.v", "ports: ["+strings.Repeat("1, ", 1000)+"]")
	m, err := model.Build(t.Context(), model.Input{Plan: &plan.Plan{Resources: at.Plan(vm)}, Catalog: knowledge.NewCatalog(rules, nil)})
	if err != nil {
		t.Fatal(err)
	}
	r, err := analysis.NewDriver(m).Report(t.Context(), "", passes.All)
	if err != nil || len(r.Findings) != 1 || r.Findings[0].Rule != "pairs" || r.Findings[0].Severity != report.SeverityWarning {
		t.Errorf("got %+v: %v", r, err)
	}
}
