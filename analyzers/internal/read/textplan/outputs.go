package textplan

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

var outputActions = map[sign]plan.Action{added: plan.Create, changed: plan.Update, removed: plan.Delete}

func isOutput(line string) bool {
	sign, text := cutSign(strings.TrimSpace(line))
	name, _, named := cutKey(text)
	return line[0] == ' ' && sign != kept && named && !strings.Contains(name, " ")
}

// readOutputs reads what stands under "Changes to Outputs:".
func (s *scanner) readOutputs() {
	d := s.draft
	if d.closed || d.hasOutputs {
		d = s.open()
	}
	d.begun, d.hasOutputs = true, true
	for {
		line := s.peek()
		text := strings.TrimSpace(line)
		if _, isHeading := parseHeading(text); strings.HasPrefix(text, "#") && !isHeading {
			s.take()
			continue
		}
		sign, text := cutSign(text)
		name, rest, ok := cutKey(text)
		if !ok || strings.Contains(name, " ") {
			if !s.skipForeign(isOutput) {
				return
			}
			continue
		}
		s.take()
		e, p := entry{sign: sign}, bodyParser{cursor: s.cursor}
		values := both(plan.NotShownValue())
		if rest = p.terms(&e, rest, column(line)); rest == "" && !p.broken {
			values = e.values(scope{})
		}
		d.damaged = d.damaged || p.broken
		if sign != kept {
			d.outputs = append(d.outputs, plan.NewOutput(name, outputActions[sign], values.before, values.after))
		}
	}
}
