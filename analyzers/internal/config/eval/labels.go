package eval

import (
	"github.com/replan-bot/replan/analyzers/internal/config/syntax"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// labelIndex finds the elements of a list by a value in them, since a label does not say which
// attribute it comes from.
type labelIndex map[labelKey][]int

type labelKey struct {
	label  string
	isName bool
}

func (x labelIndex) add(label, attribute string, position int) {
	key := labelKey{label, attribute == "" || attribute == "name" || attribute == "key"}
	if found := x[key]; len(found) == 0 || found[len(found)-1] != position {
		x[key] = append(found, position)
	}
}

// find prefers the element of that name to those that only mention it.
func (x labelIndex) find(label string) []int {
	if named := x[labelKey{label, true}]; named != nil {
		return named
	}
	return x[labelKey{label, false}]
}

// labelled returns the positions of a tuple's elements that spell the label out.
func (e *Evaluator) labelled(tuple *syntax.Node, label string) []int {
	return e.labels.Get(tuple, func() labelIndex {
		x := labelIndex{}
		for i, element := range tuple.Parts {
			switch element.Kind {
			case syntax.Literal:
				x.add(element.Text, "", i)
			case syntax.Object:
				for _, member := range element.Parts {
					x.add(member.Parts[0].LiteralText(), member.Text, i)
				}
			}
		}
		return x
	}).find(label)
}

// Follow returns the part of a value that a path leads to. It goes by a step's label if that has one,
// and passes through a list of one block that the path leaves out.
func (e *Evaluator) Follow(v plan.Value, path plan.Path) plan.Value {
	for len(path) > 0 && v.IsKnown() && v.Kind() != plan.Null {
		switch step := path[0]; {
		case v.Kind() == plan.Object && !step.IsElem():
			v, path = v.Get(step.Name), path[1:]
		case v.Kind() == plan.Object && step.Index == 0:
			path = path[1:] // JSON files write one block as an object
		case v.Kind() == plan.List && step.Label != "":
			v, path = e.element(v, step.Label), path[1:]
		case v.Kind() == plan.List && step.IsElem():
			v, path = v.Index(step.Index), path[1:]
		case v.Kind() == plan.List && v.Len() <= 1:
			v = v.Index(0)
		default:
			return hiddenPartOf(v)
		}
	}
	return v
}

func hiddenPartOf(v plan.Value) plan.Value {
	if v.IsSensitive() {
		return plan.NotShownValue().AsSensitive()
	}
	return plan.NotShownValue()
}

func (e *Evaluator) element(list plan.Value, label string) plan.Value {
	found := e.listLabels.Get(list.Identity(), func() labelIndex {
		x := labelIndex{}
		for i, element := range list.Elements() {
			x.add(element.Text(), "", i)
			for name, attribute := range element.Fields() {
				x.add(attribute.Text(), name, i)
			}
		}
		return x
	}).find(label)
	switch {
	case len(found) == 1:
		return list.At(found[0])
	case list.IsEmpty():
		return plan.Value{}
	}
	return hiddenPartOf(list)
}
