package plan

import (
	"slices"
	"strings"
)

// Invocation is one run of an action block.
type Invocation struct {
	// Address is like `action.local_command.hook`.
	Address string
	// Trigger is the resource whose change runs the action, and Event is like `after_update`.
	// Both are zero for an action that is run with -invoke.
	Trigger Address
	Event   string
}

// Triggered returns an invocation from the spellings of the JSON forms, which write an event as `AfterUpdate`.
func Triggered(action, trigger, event string) Invocation {
	address, _ := ParseAddress(trigger) // zero if there is none
	return Invocation{action, address, eventSpelling.Replace(strings.ToLower(event))}
}

var eventSpelling = strings.NewReplacer("before", "before_", "after", "after_")

// SetInvocations records the invocations, each also on the change that triggers it.
func (p *Plan) SetInvocations(invocations []Invocation) {
	if p.Invocations = invocations; len(invocations) == 0 {
		return
	}
	slices.SortStableFunc(invocations, func(a, b Invocation) int { return strings.Compare(a.Address, b.Address) })
	triggered := map[Address][]string{}
	for _, invocation := range invocations {
		triggered[invocation.Trigger] = append(triggered[invocation.Trigger], invocation.Address)
	}
	for _, r := range p.Resources {
		if r.Deposed == "" {
			r.Invokes = slices.Compact(triggered[r.Address])
			triggered[r.Address] = r.Invokes
		}
	}
}
