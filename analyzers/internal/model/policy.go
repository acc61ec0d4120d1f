package model

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/document"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// passOn lists the functions through which modules commonly hand a value on unchanged.
var passOn = []string{"try", "one", "element", "concat", "coalesce"}

// renderPolicies works out the policies that r takes from data sources which are read only at apply.
func (r *Resource) renderPolicies() {
	if !r.model.defersPolicy || !r.After.HasUnknown() {
		return
	}
	for name, v := range r.After.Fields() {
		if v.Kind() != plan.Unknown || !mayBePolicy(r.Before.Get(name)) || r.Root.Child(name).Schema.IsReadOnly() {
			continue
		}
		inputs := r.Block.Inputs(r.Address, plan.PathOf(name))
		source := r.policyIn(inputs)
		if source == nil || !inputs.Complete {
			continue
		}
		if text, ok := document.RenderPolicy(source.After); ok {
			r.After = r.After.With(name, r.model.Secrets.Hide(plan.StringOf(text), r.Root.Child(name)))
			if r.Rendered == nil {
				r.Rendered = map[string]*Resource{}
			}
			r.Rendered[name] = source
		}
	}
}

func mayBePolicy(v plan.Value) bool {
	return v.Kind() == plan.String && (v.IsEmpty() || strings.Contains(v.Text(), "{"))
}

// policyIn returns the deferred policy document that is all which an expression is seen to read.
func (r *Resource) policyIn(inputs config.Inputs) *Resource {
	changes := func(function string) bool { return !slices.Contains(passOn, function) }
	source := r.referent(inputs)
	if source != nil && source.Action == plan.Read && document.IsPolicySource(source.Address) && !slices.ContainsFunc(inputs.Functions, changes) {
		return source
	}
	return nil
}

// AfterWithPolicies is After with the known part of each policy that the plan shows as unknown altogether.
// It serves to show what is planned. No verdict of harmless may rest on it.
func (r *Resource) AfterWithPolicies() plan.Value {
	after := r.After
	if !after.HasUnknown() {
		return after
	}
	for name, v := range r.After.Fields() {
		if isUnknownPolicy(name, v) {
			if policy, ok := r.knownPart(name); ok {
				after = after.With(name, policy)
			}
		}
	}
	return after
}

func isUnknownPolicy(name string, v plan.Value) bool {
	return v.Kind() == plan.Unknown && !v.IsSensitive() && strings.Contains(name, "polic")
}

// knownPart takes a policy from the deferred data source that renders it, or from the jsonencode that is written for it.
func (r *Resource) knownPart(attribute string) (plan.Value, bool) {
	policy := unknownIfNotShown("", r.Block.Encoded(r.Address, attribute))
	if policy.Kind() == plan.Null && r.model.defersPolicy {
		if source := r.policyIn(r.Block.Inputs(r.Address, plan.PathOf(attribute))); source != nil {
			policy, _ = document.RenderKnownPart(source.After)
		}
	}
	if !document.IsPolicy(policy) || policy.Get("Statement").Len() == 0 {
		return plan.Value{}, false
	}
	return r.model.Secrets.Hide(policy, r.Root.Child(attribute).Inside()), true
}

func unknownIfNotShown(_ string, v plan.Value) plan.Value {
	if v.Kind() == plan.NotShown && !v.IsSensitive() {
		return plan.UnknownValue()
	}
	return v.Map(unknownIfNotShown)
}

// KnownEdits returns what is sure to change in a policy that an edit makes unknown, and whether a part of it is known.
func (r *Resource) KnownEdits(edit *diff.Node) ([]*diff.Node, bool) {
	name := edit.Step.Name
	if edit.Parent != r.Diff || !isUnknownPolicy(name, edit.After) || edit.Before.IsSensitive() {
		return nil, false
	}
	after, before := r.AfterWithPolicies().Get(name), edit.Before
	if parsed, ok := document.JSON.Parse(before.Text()); ok {
		before = r.model.Secrets.Open(before, parsed, document.Policy, edit.Attribute)
	}
	if !after.IsKnown() || !document.IsPolicy(before) {
		return nil, false
	}
	only := func(policy plan.Value) plan.Value { return plan.ObjectOf(plan.Field{Name: name, Value: policy}) }
	return slices.DeleteFunc(r.difference(only(before), only(after)).Edits(), func(known *diff.Node) bool {
		// A string that goes may come back as one of the unknown ones.
		return known.After.Kind() == plan.Unknown || known.Op == diff.Removed && known.Before.IsScalar() && known.IsPending()
	}), true
}
