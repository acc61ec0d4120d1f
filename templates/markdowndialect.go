package templates

import (
	"cmp"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

type markdownDialect struct{}

func (markdownDialect) name(s string) string          { return code(s) }
func (markdownDialect) code(s string) string          { return code(s) }
func (markdownDialect) prose(t report.Text) string    { return inline(t) }
func (markdownDialect) link(label, url string) string { return link(label, url) }
func (markdownDialect) keep(s string) string          { return s }

func (markdownDialect) paint(style, s string) string {
	if style == "faint" {
		return s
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

func (markdownDialect) aside(_ int, words string) (above, beneath string) {
	if words == "" {
		return "", ""
	}
	return "<br>(" + words + ")", ""
}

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
