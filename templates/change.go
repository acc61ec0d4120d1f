package templates

import (
	"cmp"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
)

// change is a change in one of several plans.
type change struct {
	*report.Change
	// Plan is empty where the reader needs no name.
	Plan       string
	hasFinding bool
}

func changesOf(r *report.Report, name string) []change {
	found := make(map[string]bool, len(r.Findings))
	for i := range r.Findings {
		found[r.Findings[i].Address] = true
	}
	changes := make([]change, len(r.Changes))
	for i := range r.Changes {
		changes[i] = change{&r.Changes[i], name, found[r.Changes[i].Address]}
	}
	return changes
}

// Destroys reports whether the change deletes an object.
func (c change) Destroys() bool {
	return c.Action == report.ActionDelete || c.Action == report.ActionReplace
}

// sortChanges puts deletes and replacements first, then what fails, and noise last. A cause precedes its followers.
func sortChanges(changes []change) {
	rank := func(c change) int {
		return 8*one(c.Destroys()) + 4*one(c.Effect == report.EffectFails) + 2*one(c.Effect != report.EffectNone) + one(c.hasFinding)
	}
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(rank(b), rank(a)) })
}

// changeView is as much of a change as is shown.
type changeView struct {
	change
	// ForcedBy leaves out what the differences shown already say.
	ForcedBy    list[string]
	Differences list[report.Difference]
	Noise       list[report.Noise]
}

// viewChange shows at most n differences, first those that force a replacement.
// It shows noise only as the evidence for "no effect", unless the reader asked for everything.
func viewChange(c change, n int) changeView {
	differences := c.Differences
	if len(differences) > n {
		differences = slices.Clone(differences)
		slices.SortStableFunc(differences, func(a, b report.Difference) int { return one(b.Forces) - one(a.Forces) })
	}
	v := changeView{change: c, Differences: first(n, differences), Noise: first(0, c.Noise)}
	if c.Effect == report.EffectNone || n > usualItems {
		v.Noise = first(names(n), c.Noise)
	}
	forcing := 0
	for _, d := range v.Differences.Items {
		forcing += one(d.Forces)
	}
	if forcing < len(c.ForcedBy) {
		v.ForcedBy = first(names(n), c.ForcedBy)
	}
	return v
}
