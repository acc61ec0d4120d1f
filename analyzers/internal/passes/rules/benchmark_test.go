package rules

import (
	"fmt"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

// Whether two subnets overlap is a question for each pair, which no index spares.
func BenchmarkRulesOnEveryPair(b *testing.B) {
	subnet := func(planned func(address, object string) *plan.Resource, i int) *plan.Resource {
		return planned(fmt.Sprintf("aws_subnet.s[%d]", i), fmt.Sprintf("vpc_id: vpc-1, cidr_block: 10.0.%d.0/24", i))
	}
	p := new(plan.Plan)
	for i := range 100 {
		p.Resources = append(p.Resources, subnet(at.Create, i), subnet(at.Keep, 100+i))
	}
	for b.Loop() {
		m, err := model.Build(b.Context(), model.Input{Plan: p, Catalog: knowledge.NewCatalog(knowledge.Set{}, nil)})
		if err != nil {
			b.Fatal(err)
		}
		analysis.NewDriver(m).Run(b.Context(), []*analysis.Analyzer{Analyzer})
	}
}
