package model

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
)

// Force is why a difference forces a replacement.
type Force int

// The reasons.
const (
	Intended Force = iota // or at least not known to be otherwise
	Spelling              // both sides mean the same
	FilledIn              // the cloud has a value where the configuration has none
	Drifted               // the value was changed outside Terraform
)

// IsForcedByValues is true of a replacement that no taint, flag or trigger asks for.
func (r *Resource) IsForcedByValues() bool {
	return r.Action == plan.Replace && (r.Reason == "" || r.Reason == plan.ReplaceCannotUpdate)
}

// IsTrigger is true of an argument that exists to force a replacement.
func IsTrigger(path plan.Path) bool {
	return strings.Contains(path.Root(), "trigger") || path.Root() == "keepers"
}

// Forces reports whether a path leads to or through a value that forces the replacement.
func (r *Resource) Forces(path plan.Path) bool {
	return r.Action == plan.Replace && slices.ContainsFunc(r.ReplacePaths, path.Overlaps)
}

// IsDecidedBy reports whether a difference at a path is a reason for the update or the replacement.
func (r *Resource) IsDecidedBy(path plan.Path) bool { return r.Action == plan.Update || r.Forces(path) }

// ForcingNodes returns the differences that force the replacement.
func (r *Resource) ForcingNodes() []*diff.Node {
	var nodes []*diff.Node
	for _, path := range r.ReplacePaths {
		// Where elements only moved, the difference is found further up.
		for n := len(path); n > 0; n-- {
			if found := r.Diff.At(path[:n]); len(found) > 0 {
				nodes = append(nodes, found...)
				break
			}
		}
	}
	return distinct.Of(nodes)
}

// WhyForced tells why a difference that forces the replacement is there.
func (r *Resource) WhyForced(n *diff.Node) Force {
	edits := n.Edits()
	all := func(test func(*diff.Node) bool) bool {
		return len(edits) > 0 && !slices.ContainsFunc(edits, func(e *diff.Node) bool { return !test(e) })
	}
	switch {
	case n.IsNoise():
		return Spelling
	case all(r.isFilledIn):
		return FilledIn
	case all(r.UndoesDrift):
		return Drifted
	}
	return Intended
}

// isFilledIn reports whether an edit only takes away a value that no version of the configuration has set.
func (r *Resource) isFilledIn(edit *diff.Node) bool {
	if edit.Parent == nil || !edit.After.IsKnown() || !edit.Before.IsKnown() || edit.Before.IsEmpty() {
		return false
	}
	path := edit.Path()
	if set, known := r.Sets(path); set || !known {
		return false
	}
	return r.IsUnedited(path) || r.UndoesDrift(edit)
}

// UndoesDrift reports whether the plan would lack an edit had nothing changed outside Terraform.
func (r *Resource) UndoesDrift(edit *diff.Node) bool { return r.reverts[edit] }

func (r *Resource) findReverts() {
	if r.Drift == nil || !r.IsEdited() {
		return
	}
	drift, own := r.difference(r.Drift.Recorded, r.Drift.Found), map[string]bool{}
	if drift == nil {
		return
	}
	for _, edit := range r.difference(r.Drift.Recorded, r.After).Edits() {
		own[r.model.editKey(edit)] = true
	}
	r.reverts = map[*diff.Node]bool{}
	var drifted memo.Map[string, bool] // the elements of a list share one answer
	for _, edit := range r.Diff.Edits() {
		path := edit.Path()
		touched := drifted.Get(words.Attribute(path), func() bool {
			return slices.ContainsFunc(drift.At(path), func(n *diff.Node) bool { return n.Differs() && (n.Parent != nil || len(path) == 0) })
		})
		r.reverts[edit] = touched && edit.After.IsKnown() && !own[r.model.editKey(edit)]
	}
}

// editKey is the same for the same edit in two diffs that lead to one result.
func (m *Model) editKey(edit *diff.Node) string {
	switch place := []byte(words.Attribute(edit.Path())); edit.Op {
	case diff.Removed:
		return string(m.Secrets.AppendDigest(append(place, '-'), edit.Before))
	case diff.Added:
		return string(m.Secrets.AppendDigest(append(place, '+'), edit.After))
	default:
		return edit.Name()
	}
}

// IsLeftToProvider reports whether an edit makes unknown what neither the configuration nor another resource supplies.
func (r *Resource) IsLeftToProvider(edit *diff.Node) bool {
	if edit.After.Kind() != plan.Unknown {
		return false
	}
	set, _ := r.Sets(edit.Path())
	return !set && r.UnknownFrom(edit) == nil
}

// DecidingEdits returns the edits without which the plan would not update the resource, or not replace it.
// It returns none for a replacement that is asked for, or that follows from a taint or a trigger.
func (r *Resource) DecidingEdits() []*diff.Node {
	if r.Diff == nil || r.Action == plan.Replace && !r.IsForcedByValues() {
		return nil
	}
	if r.deciding == nil {
		r.deciding = []*diff.Node{}
		for n := range r.Diff.All() {
			if n.IsEdit() && n.Parent != nil && r.IsDecidedBy(n.Path()) && !r.IsLeftToProvider(n) {
				r.deciding = append(r.deciding, n)
			}
		}
	}
	return slices.Concat(r.deciding)
}
