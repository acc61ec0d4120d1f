package analysistest

import (
	"go.yaml.in/yaml/v3"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Plan lists resources.
func Plan(resources ...*plan.Resource) []*plan.Resource { return resources }

// Create plans a new object. Here and below, an object is its attributes in YAML, such as `name: a, port: 80`.
// The value UNKNOWN is known after apply, and HIDDEN as a key or an element stands for what a printed plan leaves out.
func Create(address, after string) *plan.Resource {
	return planned(address, plan.Create, plan.Value{}, Object(after))
}

// Delete plans the end of an object.
func Delete(address, before string) *plan.Resource {
	return planned(address, plan.Delete, Object(before), plan.Value{})
}

// Keep plans no change.
func Keep(address, object string) *plan.Resource {
	v := Object(object)
	return planned(address, plan.NoOp, v, v)
}

// Update plans that some attributes change. The object keeps the others.
func Update(address, before, changes string) *plan.Resource {
	after := Object(before)
	for name, v := range Object(changes).Fields() {
		after = after.With(name, v)
	}
	return planned(address, plan.Update, Object(before), after)
}

// Replace is like Update, and names the attributes that force a replacement.
func Replace(address, before, changes string, forcing ...string) *plan.Resource {
	r := Update(address, before, changes)
	r.Action = plan.Replace
	for _, name := range forcing {
		r.ReplacePaths = append(r.ReplacePaths, plan.PathOf(name))
	}
	return r
}

// Drifted says which other values the last apply left in r.
func Drifted(r *plan.Resource, recorded string) *plan.Resource {
	r.Drift = &plan.Drift{Recorded: r.Before, Found: r.Before}
	for name, v := range Object(recorded).Fields() {
		r.Drift.Recorded = r.Drift.Recorded.With(name, v)
	}
	return r
}

func planned(address string, action plan.Action, before, after plan.Value) *plan.Resource {
	a, err := plan.ParseAddress(address)
	if err != nil {
		panic(err)
	}
	return &plan.Resource{Address: a, Action: action, Before: before, After: after}
}

// Object reads attributes as Create describes them.
func Object(attributes string) plan.Value {
	var decoded any
	if err := yaml.Unmarshal([]byte("{"+attributes+"}"), &decoded); err != nil {
		panic(err)
	}
	return valueOf(decoded)
}

func valueOf(decoded any) plan.Value {
	const hidden = "HIDDEN"
	switch v := decoded.(type) {
	case map[string]any:
		object := plan.ObjectOf()
		for name, member := range v {
			if name != hidden {
				object = object.With(name, valueOf(member))
			}
		}
		if _, hides := v[hidden]; hides {
			return object.AsPartial()
		}
		return object
	case []any:
		var elements []plan.Value
		for _, element := range v {
			if element == hidden {
				return plan.ListOf(elements...).AsPartial()
			}
			elements = append(elements, valueOf(element))
		}
		return plan.ListOf(elements...)
	case string:
		if v == "UNKNOWN" {
			return plan.UnknownValue()
		}
		return plan.StringOf(v)
	case int:
		return plan.IntOf(v)
	case bool:
		return plan.BoolOf(v)
	}
	return plan.Value{}
}
