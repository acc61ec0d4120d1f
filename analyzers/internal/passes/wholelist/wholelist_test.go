package wholelist

import (
	"testing"

	at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"
)

func TestCreate(t *testing.T) {
	members := func(name, more string) string { return "team_id: " + name + ", members: [a]" + more }
	at.Check(t, Analyzer, map[string]at.Case{
		"one finding for a type": {
			Plan: at.Plan(at.Create("x_team_members.a", members("a", "")), at.Create("x_team_members.b", members("b", ""))),
			Want: []string{"note hidden-impact x_team_members.a: Creating `x_team_members.a` and `x_team_members.b` may take away access"},
		},
		"the parent's id is new":   {Plan: at.Plan(at.Create("x_team_members.a", members("UNKNOWN", "")))},
		"the parent's name is new": {Plan: at.Plan(at.Create("x_team_members.a", members("ops", "")), at.Create("x_team.ops", "name: ops"))},
		"a switch says":            {Plan: at.Plan(at.Create("x_team_members.a", members("a", ", exclusive: false")))},
		"one member":               {Plan: at.Plan(at.Create("x_team_member.a", members("a", "")))},
	})
}

func TestEmptied(t *testing.T) {
	const printed = "members: [a, b], size: 1, HIDDEN"
	at.Check(t, Analyzer, map[string]at.Case{
		"a printed plan": {
			Plan: at.Plan(at.Update("x_team.a", printed, "members: []")),
			Want: []string{"note hidden-impact x_team.a: Apply takes away all of `members`…ignore_changes = [members]"},
		},
		"some stay":              {Plan: at.Plan(at.Update("x_team.a", printed, "members: [a]"))},
		"an author is at work":   {Plan: at.Plan(at.Update("x_team.a", printed, "members: [], size: 2"))},
		"another list":           {Plan: at.Plan(at.Update("x_team.a", "colours: [a], HIDDEN", "colours: []"))},
		"a saved plan would say": {Plan: at.Plan(at.Update("x_team.a", "members: [a]", "members: []"))},
		"so would the files":     {Plan: at.Plan(at.Update("x_team.a", printed, "members: []")), Head: `resource "x_team" "a" {}`},
	})
}
