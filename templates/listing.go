package templates

import (
	"cmp"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/templates/internal/outline"
)

// listing writes the entries of an outline as a list.
type listing struct {
	wording
	// lines is the most that an entry has below its first, and keys the most instances that it names if it destroys them.
	lines, keys int
	// whole leaves long values as they are.
	whole bool
	// rest says where the lines that are left out can be read.
	rest string

	b strings.Builder
}

// line adds a line, and parts that follow it.
func (l *listing) line(start string, parts ...string) {
	l.b.WriteByte('\n')
	l.b.WriteString(start)
	for _, part := range parts {
		if part != "" {
			l.b.WriteString(" · ")
			l.b.WriteString(part)
		}
	}
}

// take returns the lines so far, each behind its line break.
func (l *listing) take() string {
	s := l.b.String()
	l.b.Reset()
	return s
}

// entries lists entries cause by cause.
func (l *listing) entries(entries []*outline.Entry) string {
	for _, g := range outline.ByCause(entries) {
		if e := g.Entries[0]; len(g.Entries) == 1 && (g.Causes == nil || echoes(g.Causes[0], e)) {
			l.entry(0, e, e.Causes)
			continue
		}
		from := l.from(g.Causes)
		l.line(l.item(0, "") + strings.ToUpper(from[:1]) + from[1:] + l.edit(g.Causes[0]))
		for _, e := range g.Entries {
			l.entry(1, e, g.Others(e))
		}
	}
	return l.take()
}

// echoes reports whether an edited line says nothing that the entry does not.
func echoes(c report.Cause, e *outline.Entry) bool {
	line := strings.TrimSuffix(strings.TrimSpace(cmp.Or(c.After, c.Before)), ",")
	return line == "" || strings.HasPrefix(line, `resource "`) || slices.ContainsFunc(e.Edits, func(d outline.Edit) bool {
		value := cmp.Or(d.After, d.Before)
		return line == value || strings.HasSuffix(line, " "+value)
	})
}

func (l *listing) entry(depth int, e *outline.Entry, causes []report.Cause) {
	s := l.subjectOf(e.Members)
	first, below := s.words(e.Destroys(), l.keys)
	follows := ""
	if e.Follows != "" && !slices.ContainsFunc(e.Edits, func(d outline.Edit) bool { return d.Source != "" }) {
		follows = "follows " + l.name(e.Follows)
	}
	l.line(l.item(depth, e.Action)+first, l.verdict(e.Action, e.Effect), l.in(s.plans), l.from(causes), follows, l.reason(e.Reason))
	if e.HasValues() {
		l.values(depth, e, s)
	} else {
		l.differences(depth, e, s)
	}
	if below != "" {
		l.line(l.detail(depth) + l.paint("faint", "("+below+")"))
	}
}

func (l *listing) verdict(action report.Action, effect report.Effect) string {
	switch {
	case effect == report.EffectFails:
		return l.paint("alarm", "will fail")
	case action == report.ActionForget:
		return "it stays in the cloud, and leaves the state"
	case effect == report.EffectNone && action == report.ActionUpdate:
		return l.paint("faint", "no real effect")
	}
	return ""
}

func (l *listing) reason(t report.Text) string {
	if t == "" {
		return ""
	}
	return l.paint("faint", l.prose(t))
}

func (l *listing) differences(depth int, e *outline.Entry, s subject) {
	shown := e.Brief(l.lines)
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
		} else {
			l.change(depth, which, d.Difference, times, where)
		}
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

func (l *listing) values(depth int, e *outline.Entry, s subject) {
	rows := first(l.lines, e.Rows())
	for _, row := range rows.Items {
		words := enumerate(usualItems, row.Values, func(v outline.Edit) string {
			if v.IsMove() {
				return "formerly " + l.name(v.Before)
			}
			return l.name(v.Path) + " = " + l.value(v.After, v.Source)
		})
		if row.Only != nil {
			words = s.some(row.Only) + ": " + words
		}
		l.line(l.detail(depth) + words)
	}
	l.more(depth, rows.More, "more instance")
}

func (l *listing) more(depth, n int, noun string) {
	if n > 0 {
		l.line(l.detail(depth) + "… and " + count(n, noun) + l.rest)
	}
}

// linesOf is how many lines an entry has below its first, if none is left out.
func linesOf(e *outline.Entry) int {
	if e.HasValues() {
		return len(e.Rows())
	}
	return len(e.Edits)
}
