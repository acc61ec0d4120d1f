package idpart

import (
	"testing"

	at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"
)

func TestAnalyzer(t *testing.T) {
	const service = "id: locations/east/services/api, location: east, name: api, title: api"
	update := func(before, changes string, want ...string) at.Case {
		return at.Case{Plan: at.Plan(at.Update("x_service.s", before, changes)), Want: want}
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"another location":        update(service, "location: west", "warning hidden-impact x_service.s: The plan changes `location` in place…-replace=x_service.s"),
		"another name":            update(service, "name: web", "warning hidden-impact…`name` in place"),
		"a title like the name":   update(service, "title: web"),
		"the id becomes unknown":  update(service, "location: west, id: UNKNOWN"),
		"another spelling":        update(service, "location: East"),
		"its path for a location": update(service, "location: locations/east"),
		"the id lacks it":         update("id: services/api, location: east", "location: west"),
		"the id is the name":      update("id: api, name: api", "name: web"),
		"the id is an ARN":        update("id: 'arn:x:y::1:function:f:api', name: api", "name: web", "warning hidden-impact…`name` in place"),
		"another parent":          update("id: 'realm-a|api', realm_id: realm-a", "realm_id: realm-b", "warning hidden-impact…`realm_id` in place"),
		"the id's last part":      update("id: 'apps/a/agents/u1', agent_id: u1", "agent_id: u2"),
		"the id has another's":    update("id: 'u1/api', owner_id: u1, user_id: u1", "owner_id: u2"),
		"a replacement":           {Plan: at.Plan(at.Replace("x_service.s", service, "location: west", "location"))},
	})
}
