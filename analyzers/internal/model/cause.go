package model

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/report"
)

// Cause is why a difference or a change is in the plan. Its words are masked.
type Cause struct {
	report.Cause
	// From is the resource that a [report.CauseChange] follows from.
	From *Resource
	// Upgrade marks the edit of a provider's or a module's version.
	Upgrade bool
}

func because(kind report.CauseKind) Cause { return Cause{Cause: report.Cause{Kind: kind}} }

func following(r *Resource) Cause {
	if r == nil {
		return Cause{}
	}
	return Cause{Cause: report.Cause{Kind: report.CauseChange, Address: r.Name}, From: r}
}

// IsEdit reports whether the cause is certain to be an edit of the pull request.
func (c Cause) IsEdit() bool { return c.Kind == report.CauseEdit && !c.Possible }

// IsUnmade reports whether it is proven that no author has written the edit in this pull request.
func (c Cause) IsUnmade() bool {
	return c.Kind == report.CausePreExisting || c.Kind == report.CauseDrift || c.Upgrade
}

// Origin follows a cause through other changes to where it begins.
func (c Cause) Origin() Cause {
	if c.From == nil {
		return c
	}
	return once(&c.From.model.origins, c.From, func() Cause { return c.From.Cause().Origin() })
}

var noCause Cause

// once computes a cause when it is first asked for. In a cycle, which causes found by values can make, it is not known.
func once[K comparable](known *memo.Map[K, *Cause], key K, compute func() Cause) Cause {
	return *known.Recursive(key, &noCause, func() *Cause { return stored(compute()) })
}

// stored spares the memory of the commonest cause.
func stored(c Cause) *Cause {
	if c == noCause {
		return &noCause
	}
	return new(c)
}

// Closest returns the cause that has more to do with the pull request, so that the whole is outside it only if all parts are.
func Closest(a, b Cause) Cause {
	if b.closeness() > a.closeness() {
		return b
	}
	return a
}

func (c Cause) closeness() int {
	order := []report.CauseKind{report.CausePreExisting, report.CauseDrift, report.CauseBehind, "", report.CauseEdit}
	if c.IsEdit() {
		return 2 * len(order)
	}
	rank := 2 * slices.Index(order, c.Origin().Kind)
	if c.From != nil && !c.Origin().IsOutside() {
		rank++
	}
	return rank
}

// CauseOfOutput returns why an output differs, and the resource that an unknown part of it comes from.
// The edit's path begins with the output's name.
func (m *Model) CauseOfOutput(edit *diff.Node) (cause Cause, source *Resource) {
	root, path := &Resource{model: m}, edit.Path()
	references := m.Revision.Head.OutputInputs(path).References
	if edit.IsPending() {
		source = root.upstream(references, true)
	}
	if found := m.Revision.EditOfOutput(path); found.Kind != "" {
		return root.quote(found, isPrinted(edit.Before) && isPrinted(edit.After)), source
	}
	return following(root.upstream(references, false)), source
}
