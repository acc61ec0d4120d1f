package templates

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

// GitHub's limits on an annotation.
const (
	maxAnnotationTitle   = 255
	maxAnnotationMessage = 64_000
)

// Annotation returns a finding as plain text, within the limits of a check's annotation. Neither string is empty.
func Annotation(f *report.Finding) (title, message string) {
	var b strings.Builder
	b.Grow(2 * (len(f.Detail) + len(f.Warning)))
	paragraph := func(s string) {
		b.WriteString("\n\n")
		b.WriteString(s)
	}
	say := func(t report.Text) {
		for _, p := range paragraphs(t) {
			paragraph(plain(p))
		}
	}
	v := viewFinding(f, usualItems)
	b.WriteString("Resource: " + clean(f.Address))
	say(f.Detail)
	say(f.Warning)
	if len(v.Rows.Items) > 0 {
		paragraph(plainTable(v.Header, v.Rows))
	}
	if len(f.Related) > 0 && !namesAll(f, f.Related) {
		paragraph("Also concerns " + enumerate(usualNames, f.Related, clean) + ".")
	}
	if fix := v.Fix; fix != nil {
		paragraph(strings.TrimSpace("Fix: " + plain(fix.Summary)))
		for _, block := range []string{fix.Code, fix.Commands} {
			if block != "" {
				paragraph(strings.Join(cleanLines(block), "\n"))
			}
		}
		if fix.TooLong {
			paragraph("`replan explain --address` prints the whole fix.")
		}
	}
	paragraph(clean(f.Rule) + " · " + clean(f.ID))
	title = strings.ReplaceAll(wording{dialect: terminalDialect{}}.titleOf(f), hardSpace, " ")
	return clip(guardLines(title), maxAnnotationTitle), clip(guardLines(b.String()), maxAnnotationMessage)
}

func plainTable(header []report.Text, rows list[[]report.Text]) string {
	var lines []string
	for _, row := range rows.Items {
		lines = append(lines, strings.TrimSpace(bare(row[0])+"   "+strings.ReplaceAll(labelled(header, row), hardSpace, " ")))
	}
	if rows.More > 0 {
		lines = append(lines, "… and "+count(rows.More, "more row"))
	}
	return strings.Join(lines, "\n")
}
