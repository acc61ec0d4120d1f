package model

import (
	"regexp"
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// MakesValues reports whether the plan has a new object or a deferred read, from which any unknown value may come.
func (m *Model) MakesValues() bool {
	return slices.ContainsFunc(m.Resources, func(r *Resource) bool {
		return r.Action == plan.Create || r.Action == plan.Replace || r.Action == plan.Read
	})
}

// IsRecomputed reports whether an edit only makes an attribute unknown that the provider fills in again.
// The diff has dropped those of which that is certain. This one still counts as a change.
func (r *Resource) IsRecomputed(edit *diff.Node) bool {
	if edit.After.IsKnown() || edit.Parent == nil || r.Forces(edit.Path()) {
		return false
	}
	if edit.After.Kind() == plan.NotShown { // a printed plan does not say that a secret is unknown
		return r.Action == plan.Replace && edit.Attribute.Schema.IsReadOnly()
	}
	if r.UnknownFrom(edit) != nil || r.impureFunction(edit) != "" {
		return false
	}
	path, node := edit.Path(), edit.Attribute.Schema
	if set, _ := r.Sets(path); !set {
		return r.Action == plan.Replace && (node.IsBlock() || node.IsComputed()) || node == nil && r.repeatsOldArgument(edit)
	}
	// Modules set what they leave to the provider to null. An expression is unknown only through another resource.
	inputs := r.Block.Inputs(r.Address, path)
	return (node == nil || node.IsComputed()) && len(inputs.References) == 0 && (inputs.Complete || r.Action == plan.Replace && edit.Before.IsZero())
}

// repeatsOldArgument reports whether a value repeats, under the same name, the old value of an argument that changes.
func (r *Resource) repeatsOldArgument(edit *diff.Node) bool {
	return slices.ContainsFunc(r.Diff.Children, func(other *diff.Node) bool {
		return other.After.IsScalar() && other.Before.IsScalar() && !other.Before.IsZero() &&
			edit.Before.Any(func(part plan.Value) bool { return plan.Equal(part.Get(other.Step.Name), other.Before) })
	})
}

// Recomputed names the attributes of an update or a replacement that have a value now, and are unknown without being edited.
func (r *Resource) Recomputed() (names []string) {
	if !r.IsEdited() || !r.After.HasHidden() {
		return nil
	}
	for name, v := range r.After.Fields() {
		if v.IsKnown() || r.Before.Get(name).IsEmpty() {
			continue
		}
		if n := r.Diff.Child(name); n == nil && v.Kind() == plan.Unknown || n != nil && n.IsEdit() && r.IsRecomputed(n) {
			names = append(names, r.model.Secrets.Scrub(name))
		}
	}
	return names
}

// impureFunctions give another result in every run.
var impureFunctions = []string{"timestamp", "plantimestamp", "uuid", "bcrypt"}

var yearOrTime = regexp.MustCompile(`20[2-9]\d|\d\d:\d\d`)

func mayBeTime(text string) bool {
	for i := 0; i+1 < len(text); i++ { // the pattern is slow to fail
		if '0' <= text[i] && text[i] <= '9' && (text[i+1] == ':' || text[i:i+2] == "20") && yearOrTime.MatchString(text[max(i-1, 0):min(i+4, len(text))]) {
			return true
		}
	}
	return false
}

// Impure returns the first difference that comes back in every plan, and the function that makes it so. It is nil if none does.
func (r *Resource) Impure() (*diff.Node, string) {
	if !r.mayCallFunctions() {
		return nil, ""
	}
	for n := range r.Diff.All() {
		if function := r.impureFunction(n); function != "" && (r.Action != plan.Replace || r.Forces(n.Path())) {
			return n, function
		}
	}
	return nil, ""
}

// mayCallFunctions is false where all that is known of the configuration comes from a JSON plan, which leaves them out.
func (r *Resource) mayCallFunctions() bool {
	return r.Block != nil && !r.model.Revision.Head.IsRecorded()
}

// impureFunction returns the function that makes the value at n differ in every plan, or "".
func (r *Resource) impureFunction(n *diff.Node) string {
	// Only plantimestamp gives a value in the plan, and that holds a year or a time.
	if n.Op == diff.Nested || n.Parent == nil || !r.mayCallFunctions() || !n.After.HasUnknown() && !mayBeTime(n.After.Text()) {
		return ""
	}
	for _, function := range r.Block.Inputs(r.Address, n.Path()).Functions {
		if slices.Contains(impureFunctions, function) && (n.After.HasUnknown() || function == "plantimestamp") {
			return function + "()"
		}
	}
	return ""
}
