package history

import (
	"cmp"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
)

// These keys find, in turn: what was last applied to an attribute of one resource; when one edit of it was;
// who last turned one value into another; and what a unit last applied that no pull request asked for.

func lastKey(u Unit, e Edit, p Part) Key  { return keyOf("last", u.ID, e.Address, p.Path) }
func exactKey(u Unit, e Edit, p Part) Key { return keyOf("exact", u.ID, e.Address, p.Key) }
func unaskedKey(u Unit) Key               { return keyOf("unasked", u.ID) }

func turnKey(u Unit, p Part, from, to string) Key {
	var scope []string
	if len(from)+len(to) < len(`"an-identifier"`) {
		scope = []string{u.ID, p.leaf()} // a short value, such as true, means something else everywhere
	}
	orNull := func(value string) string { return cmp.Or(map[string]string{`""`: "null"}[value], value, "null") }
	return keyOf(append(scope, "turn", orNull(from), orNull(to))...)
}

// repeatable returns the pieces that can be seen to come back. A create comes back as a whole.
func (e Edit) repeatable() []Part {
	if e.Action == report.ActionCreate {
		e.Parts = nil
	}
	return where(e.pieces(), Part.isKnown)
}

func appliedKeys(u Unit, e Edit) []Key {
	keys := []Key{unaskedKey(u)}
	for _, p := range e.repeatable() {
		keys = append(keys, lastKey(u, e, p), exactKey(u, e, p), turnKey(u, p, p.After, p.Before))
	}
	return keys
}

func noteApplied(note func(Key, Record), u Unit, e Edit) {
	if u.ID == "" {
		return
	}
	for _, p := range e.repeatable() {
		note(lastKey(u, e, p), Record{Parts: []string{p.Key}})
		note(exactKey(u, e, p), Record{})
	}
	// What a pull request asked for is no sign of a second owner.
	for _, p := range where(e.Parts, func(p Part) bool { return p.isKnown() && !e.isAsked(p) }) {
		note(turnKey(u, p, p.Before, p.After), Record{Address: e.Address, Parts: []string{p.Key}})
	}
	if e.Cause.IsOutside() {
		note(unaskedKey(u), Record{Address: e.Address})
	}
}

func (e Edit) isAsked(p Part) bool {
	cause := cmp.Or(p.Cause, e.Cause)
	return cause.Kind == report.CauseEdit || cause.Kind == report.CauseChange || cause.Kind == report.CauseBehind
}

// comeback is the part of an edit that has been applied before.
type comeback struct {
	Edit
	parts   []Part
	applied *Record
	// rival is the edit that undid it, if one is known.
	rival *Record
}

// comeback takes an edit that the pull request asks for to be meant, unless that pull request has applied it itself.
func (a *annotation) comeback(e Edit) (c comeback, ok bool) {
	c.Edit = e
	for _, p := range e.repeatable() {
		applied, last := a.one(exactKey(a.Unit, e, p)), a.one(lastKey(a.Unit, e, p))
		if applied == nil || last == nil || !a.follows(last) || e.isAsked(p) && (a.Pull == 0 || applied.Pull != a.Pull) {
			continue
		}
		rival := a.rival(e, p, applied)
		if undoneOnItself := rival != nil && rival.Address == e.Address; slices.Contains(last.Parts, p.Key) || undoneOnItself {
			c.parts, c.applied, c.rival = append(c.parts, p), cmp.Or(c.applied, applied), cmp.Or(c.rival, rival)
		}
	}
	return c, len(c.parts) > 0
}

// follows reports whether the plan was made after an apply. An older plan is merely out of date.
func (a *annotation) follows(r *Record) bool { return a.Run != r.Run && a.After(r.Moment) }

func (a *annotation) rival(e Edit, p Part, applied *Record) *Record {
	isBetween := func(r *Record) bool { return r != nil && r.After(applied.Moment) && a.follows(r) }
	if r := a.one(turnKey(a.Unit, p, p.After, p.Before)); isBetween(r) {
		return r
	}
	if r := a.one(unaskedKey(a.Unit)); isBetween(r) && r.Address != e.Address && e.Cause.IsOutside() {
		return r
	}
	return nil
}
