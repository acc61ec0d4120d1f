package outline

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

// collector finds the members that have each distinct edit.
type collector struct {
	members []Member
	edits   []*edit
	byKey   map[editKey]*edit
	// replacedAlike holds what forces the replacement of resources in several blocks.
	replacedAlike map[string]bool
}

// entryKey is what the members of an entry have in common.
type entryKey struct {
	section Section
	action  report.Action
	effect  report.Effect
	reason  report.Text
	block   string
	// sharedBy is the set of the members of an update, or what forces replacements in several blocks.
	sharedBy string
}

type editKey struct {
	entryKey
	// The cause is left out: the same edit in two plans has a line in each.
	path, before, after, source string
	summary                     report.Text
	forces                      bool
	// owner keeps apart edits of which it is not known that they are the same.
	owner int
}

type edit struct {
	entryKey
	// difference is nil where a change is only to be listed.
	difference *report.Difference
	// members holds positions in the collector's, in order, and twice for a change that has the edit twice.
	members []int
	traces  []trace
	shared  bool
}

func newCollector(changes int) *collector {
	return &collector{members: make([]Member, 0, changes), byKey: make(map[editKey]*edit, changes)}
}

func (c *collector) add(m Member, roots *roots) {
	c.members = append(c.members, m)
	own := roots.trace(causeOf(m.Change))
	h := entryKey{section: own.section(), action: m.Action, effect: m.Effect, reason: m.Reason, block: Block(m.Address)}
	if m.Action == report.ActionDelete && m.Cause.Kind == report.CauseEdit {
		h.reason = "" // the edit says it better
	}
	if forcing := forcingOf(m.Change); c.replacedAlike[forcing] {
		h.block, h.sharedBy = Type(m.Address)+".", forcing
	}
	isUpdate := m.Action == report.ActionUpdate
	if isUpdate && m.Effect == report.EffectNone {
		h.section = Noise
		for _, n := range m.Noise {
			c.collect(h, &report.Difference{Path: n.Path, Summary: n.Why}, trace{})
		}
	}
	if m.MovedFrom != "" {
		c.collect(h, &report.Difference{Before: m.MovedFrom}, trace{})
	}
	if !isUpdate || len(m.Differences) == 0 && (h.section != Noise || len(m.Noise) == 0) {
		c.collect(h, nil, own)
	}
	for _, name := range UnshownForces(m.Change) {
		c.collect(h, &report.Difference{Path: name, Forces: true}, trace{})
	}
	for i := range m.Values {
		if v := &m.Values[i]; v.Main {
			c.collect(h, &report.Difference{Path: v.Path, After: v.Value, Source: v.Source}, trace{})
		}
	}
	for i := range m.Differences {
		d := &m.Differences[i]
		t := roots.trace(&d.Cause)
		if isUpdate && h.section != Noise {
			h.section = t.section()
		} else if !d.Forces {
			t = trace{}
		}
		c.collect(h, d, t)
	}
}

// collect notes that the newest member has a difference.
func (c *collector) collect(h entryKey, d *report.Difference, t trace) {
	member := len(c.members) - 1
	key := editKey{entryKey: h}
	if d != nil {
		key.path, key.before, key.after, key.source, key.summary, key.forces = d.Path, d.Before, d.After, d.Source, d.Summary, d.Forces
		if d.Key != "" {
			key.before, key.after = "", d.Key
		}
		if !isComparable(d) {
			key.owner = member + 1
		}
		if h.action == report.ActionUpdate && d.Path != "" {
			key.block = ""
		}
	}
	e := c.byKey[key]
	if e == nil {
		e = &edit{entryKey: h, difference: d}
		c.byKey[key], c.edits = e, append(c.edits, e)
	}
	e.members, e.shared = append(e.members, member), e.shared || e.block != h.block
	if t.root != nil {
		e.traces = append(e.traces, t)
	}
}

// isComparable is false of some differences in a stored report, which have no key.
func isComparable(d *report.Difference) bool {
	return d.Key != "" || !isPartial(d.Before) && !isPartial(d.After)
}

// isPartial reports whether a value is shortened, masked or not shown, so that it may differ from one that looks the same.
func isPartial(value string) bool {
	return strings.Contains(value, "…") || strings.Contains(value, "(sensitive") || strings.Contains(value, "(not shown)")
}

// attribute returns the first step of a path.
func attribute(path string) string {
	if end := strings.IndexAny(path, ".["); end >= 0 {
		return path[:end]
	}
	return path
}
