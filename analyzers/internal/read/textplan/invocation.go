package textplan

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

var events = map[plan.Action]string{
	plan.Create: "_create", plan.Replace: "_create", plan.Update: "_update", plan.Delete: "_destroy",
}

// readInvocations reads a comment that announces actions, if text is one.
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
	if triggered {
		d.invoking, _ = cutWord(rest)
	}
	return triggered
}

// addTriggered records an action that stands under the last change. It is in that resource's module.
func (d *draft) addTriggered(o opening) {
	if o.keyword != "action" || d.invoking == "" || len(d.changes) == 0 {
		return
	}
	trigger := d.changes[len(d.changes)-1]
	address := strings.TrimPrefix(trigger.Address.Module+".action."+o.kind+"."+o.name, ".")
	d.invocations = append(d.invocations, plan.Invocation{Address: address, Trigger: trigger.Address, Event: d.invoking + events[trigger.Action]})
}
