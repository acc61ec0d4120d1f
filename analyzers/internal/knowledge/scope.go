package knowledge

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// ValueScope is what a fact's expression about one value can read.
type ValueScope struct {
	Value, Resource plan.Value
	At              plan.Path
}

// Variable returns the value, its attribute, or its resource.
func (s ValueScope) Variable(name string) plan.Value {
	switch name {
	case "value":
		return s.Value
	case "attribute":
		return plan.StringOf(strings.Join(s.At.Names(), "."))
	case "key":
		if names := s.At.Names(); len(names) > 0 {
			return plan.StringOf(names[len(names)-1])
		}
		return plan.Value{}
	}
	return s.Resource
}

// Call knows no function of its own.
func (ValueScope) Call(_, _ string) plan.Value { return plan.NotShownValue() }
