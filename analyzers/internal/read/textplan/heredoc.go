package textplan

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// heredocIndent is how much further a heredoc's text is indented than its EOT.
const heredocIndent = 4

// heredoc reads up to the EOT, and returns what follows it on its line.
func (p *bodyParser) heredoc(opened int) (*term, string) {
	for start := p.next; !p.done(); {
		line := p.take()
		rest, ok := cutToken(line, "EOT")
		if !ok || rest != "" && !hasAnyPrefix(rest, ",", "->", "#") {
			continue
		}
		// An EOT that is indented as text is text, unless the opening line lost its indentation.
		if end := column(line); end < opened+heredocIndent || opened < heredocIndent {
			return &term{kind: heredocTerm, text: heredocText(p.lines[start:p.next-1], end+heredocIndent)}, rest
		}
	}
	p.broken = true
	return literal(plan.NotShownValue()), ""
}

// heredocText joins the lines of each side. Only its column tells a sign from a YAML list's dash,
// so a heredoc with damaged indentation is not shown.
func heredocText(lines []string, margin int) pair {
	var before, after strings.Builder
	for _, line := range lines {
		cut := min(margin, len(line))
		gutter, text := strings.TrimRight(line[:cut], " "), line[cut:]
		sign := strings.TrimLeft(gutter, " ")
		signed := len(gutter) == margin-1 && (sign == "+" || sign == "-")
		if sign != "" && !signed || strings.HasPrefix(text, "# (") && strings.HasSuffix(text, " hidden)") {
			return both(plan.NotShownValue())
		}
		if sign != "+" {
			before.WriteString(text + "\n")
		}
		if sign != "-" {
			after.WriteString(text + "\n")
		}
	}
	return pair{stringValue(before.String()), stringValue(after.String())}
}
