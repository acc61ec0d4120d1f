package templates

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/templates/internal/outline"
)

func (l *listing) differences(depth int, e *outline.Entry, s subject) {
	shown, saidAbove := e.Brief(l.lines), allForce(e)
	for _, d := range shown {
		var times, which, where string
		if d.Times > 1 {
			times = count(d.Times, "time")
		}
		if d.Only != nil {
			which, where = s.whichAndWhere(d.Only)
		}
		if which != "" {
			which += " "
		}
		if d.IsMove() {
			l.line(l.detail(depth)+which+"formerly "+l.name(d.Before), where)
			continue
		}
		brief := *d.Difference
		brief.Forces, brief.Source = d.Forces && !saidAbove, strings.TrimPrefix(d.Source, s.module)
		l.change(depth, which, &brief, times, where, l.inModule(d.Cause.Module))
	}
	l.more(depth, len(e.Edits)-len(shown), "more difference")
}

// change writes a difference, behind the words that say whose it is.
func (l *listing) change(depth int, whose string, d *report.Difference, parts ...string) {
	before, after := d.Before, d.After
	if !l.whole {
		before, after = whereTheyDiffer(before, after)
	}
	if d.Summary != "" && !l.whole {
		before, after = "", ""
	}
	if before != "" {
		before = l.name(before)
	}
	if after != "" {
		after = l.name(after)
	}
	if after != "" && d.Source != "" {
		after += " from " + l.name(d.Source)
	}
	words := l.difference(depth, whose+l.name(d.Path), before, after)
	if d.Summary != "" {
		words += ": " + l.prose(d.Summary)
	}
	if d.Forces {
		words += " · " + l.paint("red", l.keep("forces the replacement"))
	}
	l.line(words, parts...)
}

// value names the source of a value that is unknown.
func (l *listing) value(value, source string) string {
	switch {
	case source == "":
		return l.name(value)
	case value == outline.Unknown:
		return "(from " + l.name(source) + ")"
	}
	return l.name(value) + " (from " + l.name(source) + ")"
}

func (l *listing) row(row outline.Row, s subject) string {
	words := enumerate(usualItems, row.Values, func(v outline.Edit) string {
		if v.IsMove() {
			return "formerly " + l.name(v.Before)
		}
		return l.name(v.Path) + l.keep(" = ") + l.value(v.After, strings.TrimPrefix(v.Source, s.module))
	})
	if row.Only != nil {
		words = s.some(row.Only) + ": " + words
	}
	return words
}

// isShort reports whether the values of an entry can stand on its first line.
func isShort(rows []outline.Row) bool {
	return len(rows) == 1 && rows[0].Only == nil && len(rows[0].Values) == 1
}

// allForce reports whether a replacement has several differences, and each of them forces it.
func allForce(e *outline.Entry) bool {
	return len(e.Edits) > 1 && !slices.ContainsFunc(e.Edits, func(d outline.Edit) bool { return !d.Forces })
}

// linesOf is how many lines an entry has below its first, if none is left out.
func linesOf(e *outline.Entry) int {
	if !e.HasValues() {
		return len(e.Edits)
	}
	rows := e.Rows()
	return len(rows) - one(isShort(rows))
}
