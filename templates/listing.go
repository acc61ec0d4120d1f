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
	l.b.Grow(len(start) + len(parts)*64) // That doubles it where appending would add a quarter.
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
			l.entry(heading{}, e, l.from(e.Causes))
		} else {
			l.group(g)
		}
	}
	return l.take()
}

// heading is what the line above some entries has said of them all.
type heading struct {
	depth  int
	module string
	plans  bool
}

func (l *listing) group(g *outline.Group) {
	h, in, within := heading{depth: 1}, "", ""
	if plans := plansOf(g.Entries[0].Members); len(g.Entries) > 1 {
		if h.plans = !slices.ContainsFunc(g.Entries, func(e *outline.Entry) bool { return !slices.Equal(plansOf(e.Members), plans) }); h.plans {
			in = l.in(plans)
		}
		if h.module = outline.CommonModule(g.Entries); h.module != "" {
			within = l.keep("within ") + l.name(strings.TrimSuffix(h.module, "."))
		}
	}
	causes, edit := g.Causes, l.edit(g.Causes[0])
	if edit == "" {
		causes = nil
		for _, e := range g.Entries {
			causes = append(causes, e.Causes...)
		}
	}
	from := l.from(causes)
	l.line(l.item(0, "")+strings.ToUpper(from[:1])+from[1:]+edit, in, within)
	for _, e := range g.Entries {
		also := ""
		if others := g.Others(e); len(others) > 0 && edit != "" && e.Follows == "" {
			also = l.keep("also ") + l.from(others)
		}
		l.entry(h, e, also)
	}
}

// echoes reports whether an edited line says nothing that the entry does not.
func echoes(c report.Cause, e *outline.Entry) bool {
	gains := func(line, other, value string) bool {
		return value != "" && strings.Count(line, value) > strings.Count(other, value)
	}
	line := strings.TrimSpace(cmp.Or(c.After, c.Before))
	return line == "" || strings.HasPrefix(line, `resource "`) || slices.ContainsFunc(e.Edits, func(d outline.Edit) bool {
		return gains(c.After, c.Before, d.After) || gains(c.Before, c.After, d.Before)
	})
}

func (l *listing) entry(h heading, e *outline.Entry, from string) {
	s := l.subjectOf(e.Members, h.module)
	first, below := s.words(e.Destroys(), l.keys)
	var values, forced, in, follows string
	rows := e.Rows()
	if isShort(rows) {
		values, rows = l.row(rows[0], s), nil
	}
	if allForce(e) {
		forced = l.paint("red", "each difference forces it")
	}
	if !h.plans {
		in = l.in(s.plans)
	}
	if e.Follows != "" && !slices.ContainsFunc(e.Edits, func(d outline.Edit) bool { return d.Source != "" }) {
		follows = "follows " + l.name(strings.TrimPrefix(e.Follows, h.module))
	}
	if e.HasValues() && e.Follows == "" && len(e.Causes) > 0 {
		follows = l.inModule(e.Causes[0].Module)
	}
	l.line(l.item(h.depth, e.Action)+first, l.verdict(e.Action, e.Effect), values, forced, in, from, follows, l.reason(e.Reason))
	above, beneath := l.aside(h.depth, below)
	l.b.WriteString(above)
	if e.HasValues() {
		each(l, h.depth, rows, "more instance", func(row outline.Row) { l.line(l.detail(h.depth) + l.row(row, s)) })
	} else {
		l.differences(h.depth, e, s)
	}
	l.b.WriteString(beneath)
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

func (l *listing) more(depth, n int, noun string) {
	if n > 0 {
		l.line(l.detail(depth) + "… and " + count(n, noun) + l.rest)
	}
}

// each writes as many items as the listing has lines for, and counts the rest.
func each[T any](l *listing, depth int, items []T, noun string, write func(T)) {
	shown := first(l.lines, items)
	for _, item := range shown.Items {
		write(item)
	}
	l.more(depth, shown.More, noun)
}
