package knowledge

import "github.com/replan-bot/replan/analyzers/internal/plan"

// ValueScope is what a fact's expression about one value can read.
type ValueScope struct {
	Value, Resource plan.Value
	Key             string
}

// Variable returns the value, the name of its attribute, or its resource.
func (s ValueScope) Variable(name string) plan.Value {
	switch name {
	case "value":
		return s.Value
	case "key":
		return plan.StringOf(s.Key)
	}
	return s.Resource
}

// Call knows no function of its own.
func (ValueScope) Call(_, _ string) plan.Value { return plan.NotShownValue() }
