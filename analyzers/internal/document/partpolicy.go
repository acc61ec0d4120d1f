package document

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// standIn takes the place of an unknown string while a policy is rendered.
const standIn = "\uE001"

var listArguments = []string{"actions", "not_actions", "resources", "not_resources", "identifiers", "values"}

// RenderKnownPart is RenderPolicy for arguments of which some strings are unknown. It returns the parsed policy,
// in which those are unknown too.
func RenderKnownPart(arguments plan.Value) (plan.Value, bool) {
	text, ok := RenderPolicy(arguments.With("statement", arguments.Get("statement").Map(withStandIns)))
	if !ok {
		return plan.Value{}, false
	}
	policy, ok := JSON.Parse(text)
	return withoutStandIns("", policy), ok
}

func withStandIns(name string, v plan.Value) plan.Value {
	switch {
	case !slices.Contains(listArguments, name) || v.IsSensitive():
		return v.Map(withStandIns)
	case v.Kind() == plan.Unknown:
		return plan.ListOf(plan.StringOf(standIn))
	}
	return v.Map(func(_ string, element plan.Value) plan.Value {
		if element.Kind() == plan.Unknown {
			return plan.StringOf(standIn)
		}
		return element
	})
}

func withoutStandIns(_ string, v plan.Value) plan.Value {
	if v.Text() == standIn {
		return plan.UnknownValue()
	}
	return v.Map(withoutStandIns)
}
