package demo

import (
	"regexp"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/templates"
)

var (
	folded = regexp.MustCompile(`(?s)<details>.*?</details>`)
	// styling matches what a browser would not show as text. Of a link it keeps the label.
	styling    = regexp.MustCompile(`(?m)^<!--.*-->$|^#+ |^---$|\*\*|<summary>.*</summary>|</?(?:details|sub)>|\[([^\]\n]*)\]\(https?://[^)]*\)`)
	bullet     = regexp.MustCompile(`^ *- `)
	blankLines = regexp.MustCompile(`\n{3,}`)
)

// plain lays the bot's Markdown out for a terminal of the given width.
func plain(markdown string, width int) []string {
	markdown = strings.NewReplacer("<br>(", " (", "<br>", "\n").Replace(markdown)
	markdown = blankLines.ReplaceAllString(styling.ReplaceAllString(markdown, "$1"), "\n\n")
	var lines, rows []string
	inCode := false
	for line := range strings.SplitSeq(strings.TrimSpace(markdown), "\n") {
		if !inCode && strings.HasPrefix(line, "|") {
			rows = append(rows, line)
			continue
		}
		lines, rows = append(lines, table(rows, width)...), nil
		switch {
		case strings.HasPrefix(line, "```"):
			inCode = !inCode
		case inCode:
			lines = append(lines, "    "+line)
		default:
			lead := bullet.FindString(line)
			for _, part := range templates.Wrap(report.Text(line[len(lead):]), width-len(lead)) {
				lines, lead = append(lines, lead+part), strings.Repeat(" ", len(lead))
			}
		}
	}
	return append(lines, table(rows, width)...)
}

// table takes a table's lines: the header, the rule below it, and the rows.
func table(lines []string, width int) []string {
	if len(lines) < 2 {
		return lines
	}
	cells := func(line string) []string { return strings.Split(strings.Trim(line, "| "), " | ") }
	t := report.Table{Header: cells(lines[0])}
	for _, line := range lines[2:] {
		var row []report.Text
		for _, cell := range cells(line) {
			row = append(row, report.Text(cell))
		}
		t.Rows = append(t.Rows, row)
	}
	return templates.Table(&t, width)
}
