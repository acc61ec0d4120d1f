package templates

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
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
