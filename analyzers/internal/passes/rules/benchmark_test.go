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
	p := new(plan.Plan)
	for i := range 200 {
		p.Resources = append(p.Resources, at.Create(fmt.Sprintf("aws_subnet.s[%d]", i), fmt.Sprintf("vpc_id: vpc-1, cidr_block: 10.0.%d.0/24", i)))
	}
	for b.Loop() {
		m, err := model.Build(b.Context(), model.Input{Plan: p, Catalog: knowledge.NewCatalog(knowledge.Set{}, nil)})
		if err != nil {
			b.Fatal(err)
		}
		analysis.NewDriver(m).Run(b.Context(), []*analysis.Analyzer{Analyzer})
	}
}
