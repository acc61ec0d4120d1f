package model

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Scope is what a rule's expressions can read. docs/rule-language.md lists it.
type Scope struct {
	Resource, Other *Resource
	Match           Match
	Value           plan.Value
	// These tell what expressions have read so far. Their results hold wherever that is the same.
	readMatch, readOther bool
}

// Variable returns the value of a variable.
func (s *Scope) Variable(name string) plan.Value {
	switch name {
	case "action":
		return plan.StringOf(string(s.Resource.Action))
	case "address", "after", "before", "type":
		return s.Resource.asValue().Get(name)
	case "other":
		s.readOther = true
		return s.Other.asValue()
	}
	s.readMatch = true
	switch name {
	case "old":
		return s.Match.Before
	case "new":
		return s.Match.After
	case "attribute", "key", "value":
		return knowledge.ValueScope{Value: s.Value, At: s.Match.Path}.Variable(name)
	case "element":
		return plan.SortedObjectOf([]string{"after", "before"}, []plan.Value{s.Match.element.After, s.Match.element.Before})
	case "create_before_destroy":
		return plan.BoolOf(s.Resource.CreateFirst)
	case "drifted":
		return s.drifted()
	case "provider_version":
		if version := s.Resource.providerVersion(); version != "" {
			return plan.StringOf(version)
		}
	case "provider":
		if settings, ok := s.Resource.model.ProviderSettings[s.Resource.Address]; ok {
			return settings
		}
		return s.Resource.model.Secrets.Hide(s.Resource.providerSettings(), new(knowledge.Attribute))
	}
	return plan.NotShownValue()
}

var resourceFields = []string{"action", "address", "after", "before", "type"}

func (r *Resource) asValue() plan.Value {
	if r == nil {
		return plan.Value{}
	}
	if r.value.Kind() == plan.Null {
		r.value = plan.SortedObjectOf(resourceFields, []plan.Value{
			plan.StringOf(string(r.Action)), plan.StringOf(r.Name), r.After, r.Before, plan.StringOf(r.Address.Type),
		})
	}
	return r.value
}

func (s *Scope) drifted() plan.Value {
	switch {
	case s.Match.Node != nil && slices.ContainsFunc(s.Match.Node.Edits(), s.Resource.UndoesDrift):
		return plan.BoolOf(true)
	case s.Resource.model.Plan.ListsUnchanged || s.Resource.Drift != nil:
		return plan.BoolOf(false)
	}
	return plan.NotShownValue()
}

// Call evaluates a function that needs the plan.
func (s *Scope) Call(function, argument string) plan.Value {
	if function == "resources" || function == "changes" {
		return s.Resource.model.list(typeQuery{argument, function == "changes"})
	}
	pattern := knowledge.PatternOf(argument)
	switch function {
	case "referent":
		inputs := s.Resource.Block.Inputs(s.Resource.Address, pattern.Path())
		if target := s.Resource.referent(inputs); target != nil && inputs.Complete && len(pattern.Path()) > 0 && !target.Address.Data {
			return target.asValue()
		}
		return plan.NotShownValue()
	case "changed":
		return plan.BoolOf(s.Resource.IsEdited() && len(s.Resource.Matches([]knowledge.Pattern{pattern})) > 0)
	case "forces":
		return plan.BoolOf(s.Resource.Forces(pattern.Path()))
	}
	if set, known := s.Resource.Sets(pattern.Path()); known {
		return plan.BoolOf(set)
	}
	return plan.NotShownValue()
}

// typeQuery is the resources of some types, or only those of them that change.
type typeQuery struct {
	types       string
	changedOnly bool
}

func (m *Model) list(l typeQuery) plan.Value {
	return m.listed.Get(l, func() plan.Value {
		list := listOf(slices.DeleteFunc(m.ofTypes(knowledge.Types{l.types}), func(r *Resource) bool { return l.changedOnly && !r.IsChanged() }))
		// Every form of a finished plan lists all that changes.
		if l.changedOnly && len(m.Plan.Problems) > 0 || !l.changedOnly && !m.Plan.ListsUnchanged {
			return list.AsPartial()
		}
		return list
	})
}
