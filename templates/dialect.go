package templates

import (
	"cmp"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

// dialect is what differs between a terminal and Markdown in the lines that a large plan has thousands of.
// Those are written in Go, since a template takes ten times as long.
type dialect interface {
	// name sets off an address, a path or a value, and code does so within a sentence.
	name(s string) string
	code(s string) string
	prose(t report.Text) string
	// paint and link take what the other methods return.
	paint(style, s string) string
	link(label, url string) string
	// keep lets no line break within s.
	keep(s string) string

	// item starts a line of a list. Without an action it is a heading for the items below it.
	item(depth int, action report.Action) string
	// detail starts a line below an item.
	detail(depth int) string
	// difference takes the place of detail. It takes names, of which before or after may be empty.
	difference(depth int, path, before, after string) string
	// headline is the start of a finding. about and gist may be empty.
	headline(severity report.Severity, title, about, gist string) string
}

type terminalDialect struct{ color bool }

func (terminalDialect) name(s string) string        { return unbroken(s) }
func (terminalDialect) code(s string) string        { return "`" + unbroken(s) + "`" }
func (terminalDialect) prose(t report.Text) string  { return inlineText(t) }
func (terminalDialect) link(label, _ string) string { return label }
func (terminalDialect) keep(s string) string        { return strings.ReplaceAll(s, " ", hardSpace) }

var colors = map[string]string{"bold": "1", "faint": "2", "small": "2", "red": "31", "green": "32", "yellow": "33", "cyan": "36", "alarm": "1;31"}

func (d terminalDialect) paint(style, s string) string {
	if !d.color {
		return s
	}
	return "\x1b[" + colors[style] + "m" + s + "\x1b[0m"
}

type verb struct{ word, style string }

func verbOf(action report.Action) verb {
	switch action {
	case report.ActionDelete, report.ActionReplace:
		return verb{string(action), "alarm"}
	case report.ActionUpdate, report.ActionInvoke:
		return verb{string(action), "yellow"}
	case report.ActionCreate:
		return verb{string(action), "green"}
	case report.ActionMove, report.ActionImport, report.ActionForget:
		return verb{string(action), "cyan"}
	}
	return verb{"change", "yellow"}
}

const (
	margin    = "                "
	verbWidth = len("replace ")
)

func (d terminalDialect) item(depth int, action report.Action) string {
	if action == "" {
		return margin[:2+2*depth] + wrapMark
	}
	v := verbOf(action)
	return margin[:2+2*depth] + d.paint(v.style, v.word) + margin[len(v.word):verbWidth] + wrapMark
}

func (terminalDialect) indent(depth int) string {
	if depth < 0 {
		return margin[:2]
	}
	return margin[:2+2*depth+verbWidth]
}

func (d terminalDialect) detail(depth int) string { return d.indent(depth) + wrapMark }

func (d terminalDialect) difference(depth int, path, before, after string) string {
	style, sign, values := "yellow", "~", ""
	switch {
	case before != "" && after != "":
		values = ": " + before + " →" + hardSpace + after
	case after != "":
		style, sign, values = "green", "+", ": "+after
	case before != "":
		style, sign, values = "red", "-", ": "+before
	}
	return d.indent(depth) + d.paint(style, sign) + " " + wrapMark + path + values
}

func (d terminalDialect) headline(severity report.Severity, title, about, gist string) string {
	label := d.paint("cyan", "note:")
	switch severity {
	case report.SeverityError:
		label = d.paint("alarm", "error:")
	case report.SeverityWarning:
		label = d.paint("yellow", "warning:")
	default:
	}
	s := label + " " + wrapMark + d.paint("bold", title)
	for _, line := range []string{about, gist} {
		if line != "" {
			s += "\n  " + wrapMark + line
		}
	}
	return s
}

type markdownDialect struct{}

func (markdownDialect) name(s string) string          { return code(s) }
func (markdownDialect) code(s string) string          { return code(s) }
func (markdownDialect) prose(t report.Text) string    { return inline(t) }
func (markdownDialect) link(label, url string) string { return link(label, url) }
func (markdownDialect) keep(s string) string          { return s }

func (markdownDialect) paint(style, s string) string {
	switch style {
	case "faint":
		return s
	case "small":
		return "<sub>" + s + "</sub>"
	}
	return "**" + s + "**"
}

func (d markdownDialect) item(depth int, action report.Action) string {
	if action == "" {
		return margin[:2*depth] + "- "
	}
	v := verbOf(action)
	word := strings.ToUpper(v.word[:1]) + v.word[1:]
	if v.style == "alarm" {
		word = d.paint(v.style, word)
	}
	return margin[:2*depth] + "- " + word + " "
}

func (d markdownDialect) detail(depth int) string { return d.item(depth+1, "") }

func (d markdownDialect) difference(depth int, path, before, after string) string {
	switch {
	case before != "" && after != "":
		return d.detail(depth) + path + ": " + before + " → " + after
	case after != "":
		return d.detail(depth) + path + ": adds " + after
	case before != "":
		return d.detail(depth) + path + ": removes " + before
	}
	return d.detail(depth) + path
}

var icons = map[report.Severity]string{report.SeverityError: "❌", report.SeverityWarning: "⚠️"}

func (markdownDialect) headline(severity report.Severity, title, about, gist string) string {
	if gist != "" {
		gist = "<br>" + gist
	}
	return dotted(cmp.Or(icons[severity], "ℹ️")+" **"+title+"**", about) + gist
}

// dotted joins the parts of a line that are not empty.
func dotted(line string, parts ...string) string {
	for _, part := range parts {
		if line != "" && part != "" {
			line += " · "
		}
		line += part
	}
	return line
}
