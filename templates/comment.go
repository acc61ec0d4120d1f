package templates

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

// GitHub's limits on an annotation.
const (
	maxAnnotationTitle   = 255
	maxAnnotationMessage = 64_000
)

type commentView struct {
	findingView
	Title, About string
	Plans        list[string]
	Others       list[string]
}

// Comment returns the inline comment for a finding, in Markdown.
func Comment(f *report.Finding, opts CommentOptions) string {
	w := wording{dialect: markdownDialect{}}
	all := slices.Concat([]*report.Finding{f}, opts.Others)
	groups := mergeAlike(firstAs(len(all), all, func(f *report.Finding) *group { return &group{Finding: f} }).Items)
	return fit(opts.Budget, usualItems, func(n int) string {
		v := commentView{
			findingView: viewFinding(f, n), Title: w.titleOf(f), About: w.about(groups[0], names(n)), Plans: first(names(n), opts.Plans),
			Others: firstAs(n, groups[1:], func(g *group) string { return dotted(w.titleOf(g.Finding), w.about(g, names(n))) }),
		}
		v.Fix, v.IDs, v.Commands = viewFix(f.Fix, opts.Suggestion, n), idsOf(all), opts.Commands
		return inMarkdown("comment", v)
	})
}

// Annotation returns a finding as plain text, within the limits of a check's annotation. Neither string is empty.
func Annotation(f *report.Finding) (title, message string) {
	var b strings.Builder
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

// plain returns prose as one line of plain text.
func plain(t report.Text) string { return strings.ReplaceAll(inlineText(t), hardSpace, " ") }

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
