package model

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// IsNoise reports whether the change is an update that is proven to change nothing, and whose sending does nothing either.
func (r *Resource) IsNoise() bool { return r.isNoise }

// judge settles what nearly every analyzer asks.
func (r *Resource) judge() {
	r.isNoise = r.Action == plan.Update && !r.Importing && (r.MarkOnly != "" || r.Diff.IsNoise()) && r.IsHarmlessToSend()
}

// IsHarmlessToSend is false of an update that may do something even if no value changes its meaning.
func (r *Resource) IsHarmlessToSend() bool {
	fact, _ := r.Disruption()
	return fact == nil && len(r.Invokes) == 0
}

// Disruption returns a fact by which sending the update may do something, or nil, and whether it surely does.
// The provider acts on the differences that it sees, noise too.
func (r *Resource) Disruption() (found *knowledge.Fact, sure bool) {
	for _, fact := range r.Facts {
		if fact.Disrupts == nil || r.Action != plan.Update || !r.seemsToDifferAt(fact.Attributes) {
			continue
		}
		if holds := fact.Disrupts.Value(knowledge.ValueScope{Resource: r.After}); holds.IsTrue() {
			return fact, true
		} else if !holds.IsKnown() {
			found = fact
		}
	}
	return found, false
}

// seemsToDifferAt takes no patterns for anything but tags, which providers send on their own.
func (r *Resource) seemsToDifferAt(patterns []knowledge.Pattern) bool {
	if len(patterns) == 0 {
		return r.Diff != nil && slices.ContainsFunc(r.Diff.Children, func(n *diff.Node) bool { return !strings.HasPrefix(n.Step.Name, "tags") })
	}
	return slices.ContainsFunc(patterns, func(pattern knowledge.Pattern) bool { return len(r.Diff.At(pattern.Path())) > 0 })
}
