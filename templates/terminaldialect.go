package templates

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

type terminalDialect struct{ color bool }

func (terminalDialect) name(s string) string        { return unbroken(s) }
func (terminalDialect) code(s string) string        { return "`" + unbroken(s) + "`" }
func (terminalDialect) prose(t report.Text) string  { return inlineText(t) }
func (terminalDialect) link(label, _ string) string { return label }
func (terminalDialect) keep(s string) string        { return strings.ReplaceAll(s, " ", hardSpace) }

var colors = map[string]string{"bold": "1", "faint": "2", "red": "31", "green": "32", "yellow": "33", "cyan": "36", "alarm": "1;31"}

func (d terminalDialect) paint(style, s string) string {
	if !d.color {
		return s
	}
	return "\x1b[" + colors[style] + "m" + s + "\x1b[0m"
}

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

func (d terminalDialect) aside(depth int, words string) (above, beneath string) {
	if words == "" {
		return "", ""
	}
	return "", "\n" + d.detail(depth) + d.paint("faint", "("+words+")")
}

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
