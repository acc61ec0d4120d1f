package textplan

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

var events = map[plan.Action]string{
	plan.Create: "_create", plan.Replace: "_create", plan.Update: "_update", plan.Delete: "_destroy",
}

// readInvocations reads the actions under a comment that announces some, if text is one.
func (s *scanner) readInvocations(text string) bool {
	d := s.draft
	comment, ok := strings.CutPrefix(text, "# ")
	if !ok || !d.begun {
		return false
	}
	if address, invoked := strings.CutSuffix(comment, " will be invoked"); invoked {
		d.invocations = append(d.invocations, plan.Invocation{Address: address})
		return true
	}
	rest, triggered := strings.CutPrefix(comment, "Actions to be invoked ")
	if !triggered || len(d.changes) == 0 {
		return false
	}
	when, _ := cutWord(rest)
	trigger := d.changes[len(d.changes)-1]
	for {
		o, ok := parseOpening(strings.TrimSpace(s.peek()))
		if !ok || o.keyword != "action" {
			return true
		}
		s.body(o, s.take())
		// An action stands in the module of the resource that names it.
		address := strings.TrimPrefix(trigger.Address.Module+".action."+o.kind+"."+o.name, ".")
		d.invocations = append(d.invocations, plan.Invocation{Address: address, Trigger: trigger.Address, Event: when + events[trigger.Action]})
	}
}
