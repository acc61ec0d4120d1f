package disruption

import (
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	at.Check(t, Analyzer, map[string]at.Case{
		"a deployment is forced": {Plan: respelled("force_new_deployment: true"), Want: []string{"warning hidden-impact aws_ecs_service.s: `task_definition` means the same"}},
		"it is not":              {Plan: respelled("force_new_deployment: false")},
		"the plan does not tell": {Plan: respelled("HIDDEN")},
	})
}

func respelled(more string) []*plan.Resource {
	return at.Plan(at.Update("aws_ecs_service.s", "task_definition: 'arn:aws:ecs:us-east-1:1:task-definition/api:7', "+more, "task_definition: 'api:7'"))
}

func TestUpdateIsHarmlessOnlyIfSendingItIs(t *testing.T) {
	invoking := respelled("force_new_deployment: false")
	invoking[0].Invokes = []string{"action.local_command.hook"}
	for name, c := range map[string]struct {
		plan []*plan.Resource
		want report.Effect
	}{
		"harmless":           {respelled("force_new_deployment: false"), report.EffectNone},
		"disruptive":         {respelled("force_new_deployment: true"), report.EffectReal},
		"maybe disruptive":   {respelled("HIDDEN"), report.EffectReal},
		"triggers an action": {invoking, report.EffectReal},
	} {
		if got := (at.Case{Plan: c.plan}).Report(t).Changes[0].Effect; got != c.want {
			t.Errorf("%s: the effect is %s, want %s", name, got, c.want)
		}
	}
}
