package outline

import (
	"cmp"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
)

// trace is where a chain of causes begins, and its last step.
type trace struct {
	// root is nil in the zero trace, which stands for a cause that is not known.
	root    *report.Cause
	follows string
}

func (t trace) section() Section {
	switch cmp.Or(t.root, &noCause).Kind {
	case report.CauseBehind:
		return Behind
	case report.CauseDrift:
		return Drift
	case report.CausePreExisting:
		return PreExisting
	default:
		return Made
	}
}

// roots follows causes from change to change within a plan.
type roots struct {
	report *report.Report
	// causes holds each change's cause by its address, and its root once that is known.
	causes map[string]*report.Cause
}

var noCause report.Cause

func (r *roots) trace(c *report.Cause) trace {
	switch {
	case c.Kind == "":
		return trace{}
	case c.Kind != report.CauseChange:
		return trace{root: c}
	case r.causes == nil:
		r.causes = make(map[string]*report.Cause, len(r.report.Changes))
		for i := range r.report.Changes {
			r.causes[r.report.Changes[i].Address] = causeOf(&r.report.Changes[i])
		}
	}
	t := trace{root: c, follows: c.Address}
	var chain []string
	for t.root.Kind == report.CauseChange {
		address := t.root.Address
		chain, t.root = append(chain, address), cmp.Or(r.causes[address], &noCause)
		delete(r.causes, address) // so that a cycle ends
	}
	for _, address := range chain {
		r.causes[address] = t.root
	}
	return t
}

// causeOf lies outside the pull request only if that of every difference does, or of every one that is known in a replacement.
func causeOf(c *report.Change) *report.Cause {
	if !c.Cause.IsOutside() {
		return &c.Cause
	}
	for i := range c.Differences {
		if cause := &c.Differences[i].Cause; cause.Kind == report.CauseEdit || c.Action == report.ActionUpdate && !cause.IsOutside() {
			return cause
		}
	}
	return &c.Cause
}

// merge returns the distinct edited lines of some traces, and the change that they follow from if they all follow one.
func merge(traces []trace) (causes []report.Cause, follows string) {
	seen := map[report.Cause]bool{}
	for _, t := range traces {
		if t.root.Kind == report.CauseEdit && t.root.Location.Path != "" && !seen[*t.root] {
			seen[*t.root], causes = true, append(causes, *t.root)
		}
	}
	if len(traces) > 0 && !slices.ContainsFunc(traces, func(t trace) bool { return anyInstance(t.follows) != anyInstance(traces[0].follows) }) {
		follows = traces[0].follows
		if slices.ContainsFunc(traces, func(t trace) bool { return t.follows != follows }) {
			follows = anyInstance(follows)
		}
	}
	return causes, follows
}

// Group is the entries that one edit leads to, or else a single entry.
type Group struct {
	// Causes is the edit, on each line that has it.
	Causes  []report.Cause
	Entries []*Entry

	isOwn func(report.Location) bool
}

// ByCause groups entries by their first cause, in the order of each group's first. A follower comes after what it follows.
func ByCause(entries []*Entry) []*Group {
	var groups []*Group
	byText, byLine := map[[2]string]*Group{}, map[report.Location]*Group{}
	for _, e := range entries {
		if len(e.Causes) == 0 {
			groups = append(groups, &Group{Entries: []*Entry{e}})
			continue
		}
		first := e.Causes[0]
		g := cmp.Or(byLine[first.Location], byText[textOf(first)])
		if g == nil {
			g = &Group{}
			groups = append(groups, g)
		}
		g.Entries = append(g.Entries, e)
		for i, c := range e.Causes {
			if sameText := textOf(c) == textOf(first) && hasText(c); byLine[c.Location] == nil && (i == 0 || sameText) {
				byLine[c.Location], g.Causes = g, append(g.Causes, c)
			}
		}
		if hasText(first) {
			byText[textOf(first)] = g
		}
	}
	for _, g := range groups {
		slices.SortStableFunc(g.Entries, func(a, b *Entry) int { return before(a.Follows == "", b.Follows == "") })
		g.isOwn = func(at report.Location) bool { return byLine[at] == g }
	}
	return groups
}

// Others returns the causes of one of the group's entries that are not the group's own.
func (g *Group) Others(e *Entry) []report.Cause {
	return slices.DeleteFunc(slices.Clone(e.Causes), func(c report.Cause) bool { return g.isOwn(c.Location) })
}

func textOf(c report.Cause) [2]string { return [2]string{c.Before, c.After} }

func hasText(c report.Cause) bool { return c.Before != "" || c.After != "" }
