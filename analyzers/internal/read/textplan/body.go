package textplan

import (
	"fmt"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
	"github.com/replan-bot/replan/analyzers/internal/read/diagnostic"
)

// maxNesting counts brackets. A block is two levels of a value: a list and an object.
const maxNesting = plan.MaxDepth/2 - 1

var errNesting = fmt.Errorf("%w: the text is nested more than %d brackets deep; pass it as Terraform printed it", quota.ErrExceeded, maxNesting)

// bodyParser reads what stands between a resource's braces. It goes by brackets, since
// indentation is often damaged, except where brackets cannot tell: in heredocs and under masks.
type bodyParser struct {
	*cursor
	nesting, entries int
	// broken is true once the brackets do not match, or a change cannot be read. Parsing then stops.
	broken bool
}

// container reads entries up to the closing bracket, and returns what follows it on its line.
// column is that of the entry that opened it.
func (p *bodyParser) container(t *term, closer string, column int) (rest string) {
	p.nesting++
	defer func() { p.nesting-- }()
	unchanged := false
	for !p.broken {
		line := p.peek()
		text := strings.TrimSpace(line)
		if text == "" || endsBody(text) || !p.withinLimits() {
			break
		}
		p.take()
		if rest, ok := cutCloser(line, closer, column); ok {
			return rest
		}
		switch {
		case text[0] == '#':
			t.note(text)
			// Terraform says so above a value of which only the sensitive mark changes.
			unchanged = strings.HasSuffix(text, "The value is unchanged.")
		case t.isForeign(line, column):
			t.hidden, t.interrupted = true, true
		case hasAnyPrefix(text, "}", "]", ")"):
			p.broken = true
		case !diagnostic.IsBoxed(text):
			p.addEntry(t, line, unchanged)
			unchanged = false
		}
	}
	p.broken = true
	return ""
}

// isForeign reports whether a line is another program's, such as a shell's trace: it stands
// at the margin of a container that is indented, and is no entry.
func (t *term) isForeign(line string, opened int) bool {
	const margin = len("+++ ")
	if line[0] == ' ' || opened < margin || column(line) >= margin {
		return false
	}
	_, text := cutSign(strings.TrimSpace(line))
	if t.kind == objectTerm {
		var e entry
		_, named := e.cutName(text)
		return !hasAnyPrefix(text, "}", "]", ")") && (!named || text[0] != '"' && strings.Contains(e.name, " "))
	}
	v, rest := cutLiteral(text)
	return !strings.ContainsRune(`{}[])"(<*j`, rune(text[0])) && (!v.IsKnown() || len(rest) > len(","))
}

func (p *bodyParser) withinLimits() bool {
	switch {
	case p.nesting > maxNesting:
		p.refusal = errNesting
	case p.entries > quota.MaxMembers:
		p.refusal = quota.ErrMembers
	}
	return p.refusal == nil
}

// endsBody reports whether a line can only stand outside a resource.
func endsBody(text string) bool {
	if text[0] == '#' {
		_, ok := parseHeading(text)
		return ok
	}
	_, ok := parseSummary(text)
	return ok || isIntroduction(text)
}

func cutCloser(line, closer string, opened int) (rest string, ok bool) {
	rest, ok = cutToken(line, closer)
	return rest, ok && (closer != mask || column(line) <= opened)
}

// note records what a comment says about the container that it stands in.
func (t *term) note(comment string) {
	switch {
	case strings.HasPrefix(strings.TrimLeft(comment, "# "), "At least one attribute in this block is"):
		t.kind, t.literal = literalTerm, sensitiveValue()
	case !strings.HasSuffix(comment, " hidden)"):
	case strings.Contains(comment, " block"):
		t.hiddenBlocks = true
	default:
		t.hidden = true
	}
}

func (p *bodyParser) addEntry(t *term, line string, unchanged bool) {
	p.entries++
	var e entry
	var rest string
	if e.sign, rest = cutSign(strings.TrimSpace(line)); unchanged && e.sign == changed {
		e.sign, e.remarked = kept, true
	}
	ok := true
	if t.kind == objectTerm {
		rest, ok = e.cutName(rest)
	}
	switch {
	case !ok:
		// A line with no sign is another program's, which slipped in between.
		p.broken, t.hidden, t.interrupted = e.sign != kept, true, true
	case strings.HasPrefix(rest, "(") && strings.Contains(rest, "write-only attribute)"):
		// It is null in every plan and state.
	default:
		rest = p.terms(&e, rest, column(line))
		if rest != "" && rest != "," {
			e.value, e.next = literal(plan.NotShownValue()), nil
		}
		if e.sign == changed && e.next == nil && e.value.markOnly() != nil {
			e.sign, e.remarked = kept, true
		}
		t.entries = append(t.entries, e)
	}
}

func (e *entry) cutName(s string) (rest string, ok bool) {
	if e.name, rest, ok = cutKey(s); ok {
		e.quoted = s[0] == '"'
		return rest, true
	}
	e.name, e.label, rest, e.block = cutBlockName(s)
	return rest, e.block
}

// terms reads a value, or two with an arrow between them, and returns the rest of the last line.
func (p *bodyParser) terms(e *entry, s string, column int) string {
	e.value, s = p.term(e, s, column)
	s, arrow := cutToken(e.cutForces(s), "->")
	if arrow {
		e.next, s = p.term(e, s, column)
	}
	s, _ = cutToken(e.cutForces(s), ",")
	return e.cutForces(s)
}

func (e *entry) cutForces(s string) string {
	s, forces := cutToken(s, "# forces replacement")
	e.forces = e.forces || forces
	return s
}

func (p *bodyParser) term(e *entry, s string, column int) (*term, string) {
	switch {
	case strings.HasPrefix(s, "{"):
		return p.bracketed(e, objectTerm, s[1:], "}", column)
	case strings.HasPrefix(s, "["):
		return p.bracketed(e, listTerm, s[1:], "]", column)
	case strings.HasPrefix(s, "jsonencode("):
		return p.document(e, s[len("jsonencode("):], column)
	case hasAnyPrefix(s, "<<-EOT", "<<~EOT"):
		e.cutForces(s[len("<<-EOT"):])
		return p.heredoc(column)
	case strings.HasPrefix(s, mask) && e.cutForces(s[len(mask):]) == "" && p.opensMasked(column):
		return p.bracketed(e, p.maskedKind(), "", mask, column)
	}
	v, rest := cutLiteral(s)
	return literal(v), rest
}

func (p *bodyParser) bracketed(e *entry, kind termKind, s, closer string, column int) (*term, string) {
	t := &term{kind: kind}
	if rest, ok := cutToken(s, closer); ok {
		return t, rest
	}
	if s = e.cutForces(s); s != "" && s[0] != '#' {
		return literal(plan.NotShownValue()), ""
	}
	return t, p.container(t, closer, column)
}

func (p *bodyParser) document(e *entry, s string, column int) (*term, string) {
	t := &term{kind: documentTerm, respaced: strings.Contains(s, "# whitespace changes")}
	e.forces = e.forces || strings.HasSuffix(s, " replacement")
	if s = strings.TrimSpace(s); s == "" || s[0] == '#' {
		return t, p.container(t, ")", column)
	}
	// Only empty documents stand on one line.
	content, rest, _ := strings.Cut(s, ")")
	if strings.Contains(content, "(") {
		return literal(plan.NotShownValue()), ""
	}
	t.entries = make([]entry, 1)
	p.terms(&t.entries[0], content, column)
	return t, rest
}

// opensMasked reports whether a mask stands for an opening bracket. A log masks every
// line of a secret on its own, so one that is a JSON document masks all braces.
func (p *bodyParser) opensMasked(opened int) bool { return column(p.peek()) > opened }

// maskedKind tells a masked brace from a masked square bracket by the first entry inside.
func (p *bodyParser) maskedKind() termKind {
	for _, line := range p.lines[p.next:] {
		_, text := cutSign(strings.TrimSpace(line))
		if text == "" || text[0] == '#' {
			continue
		}
		if _, named := new(entry).cutName(text); named || column(line) < column(p.peek()) {
			break
		}
		return listTerm
	}
	return objectTerm
}
