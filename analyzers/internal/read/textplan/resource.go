package textplan

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// opening is a line such as `~ resource "type" "name" {`.
type opening struct{ symbol, keyword, kind, name, bracket string }

func parseOpening(text string) (o opening, ok bool) {
	word, rest := cutWord(text)
	if _, isSymbol := actions[word]; isSymbol {
		o.symbol = word
		word, rest = cutWord(rest)
	}
	o.keyword = word
	kind, rest, hasType := cutQuoted(rest)
	name, rest, hasName := cutQuoted(rest)
	o.kind, o.name, o.bracket = kind, name, rest
	return o, hasType && hasName && hasAnyPrefix(rest, "{", mask)
}

// body reads what the opening line opens. It returns nil if that is cut off or damaged.
func (c *cursor) body(o opening, line string) *term {
	p := bodyParser{cursor: c}
	// The attributes stand four columns to the right of the closing brace, whatever the symbol's width.
	t, _ := p.term(new(entry), o.bracket, max(column(line), column(c.peek())-4))
	if p.broken || t.kind != objectTerm {
		return nil
	}
	return t
}

// readResource reads the resource under a heading, if there is one.
func (s *scanner) readResource(h heading) {
	remarks := s.readRemarks()
	s.skipForeign(func(line string) bool {
		o, opens := parseOpening(strings.TrimSpace(line))
		return opens && o.kind == h.address.Type && o.name == h.address.Name
	})
	o, ok := parseOpening(strings.TrimSpace(s.peek()))
	if !ok || o.keyword != "resource" && o.keyword != "data" {
		return
	}
	r := h.resource(o.symbol)
	for _, remark := range remarks {
		applyRemark(r, remark)
	}
	if r.Action == plan.NoOp && !r.Importing && r.MovedFrom == nil && !h.isDrift() {
		return // a comment in a configuration file
	}
	d, start := s.open(), s.next
	body := s.body(o, s.take())
	d.damaged = d.damaged || body == nil
	if h.isDrift() {
		d.addDrift(r, body)
		return
	}
	setValues(r, body)
	d.modern = true
	d.addChange(r, r.Action == plan.Replace && strings.Contains(o.symbol, "."), s.lines[start:s.next])
}

// readRemarks reads the comments between a heading and its resource. OpenTofu prints one without the #.
func (s *scanner) readRemarks() (remarks []string) {
	for {
		text := strings.TrimSpace(s.peek())
		comment, isComment := cutToken(text, "#")
		if _, isHeading := parseHeading(text); isHeading || !isComment && !strings.HasPrefix(text, "(because ") {
			return remarks
		}
		remarks = append(remarks, strings.TrimSuffix(strings.TrimPrefix(comment, "("), ")"))
		s.take()
	}
}

func setValues(r *plan.Resource, body *term) {
	values := both(plan.NotShownValue())
	if body != nil {
		values = body.values(scope{whole: r.Action == plan.Create || r.Action == plan.Read || r.Action == plan.Delete})
	}
	if body != nil && r.Action == plan.Replace {
		r.ReplacePaths = body.replacePaths(nil, nil)
	}
	if body != nil && r.Action == plan.Update {
		if e := body.markOnly(); e != nil {
			r.MarkOnly = e.name
		}
	}
	assign(r, values)
}

// assign gives a resource the sides that its action has.
func assign(r *plan.Resource, values pair) {
	r.Before, r.After = values.before, values.after
	switch r.Action {
	case plan.Create, plan.Read:
		r.Before = plan.Value{}
	case plan.Delete, plan.Forget:
		r.After = plan.Value{}
	default:
	}
}
