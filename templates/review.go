package templates

import (
	"cmp"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
)

// review is all the plans of a commit, with each finding once however many plans have it.
type review struct {
	ReviewOptions
	tally tally
	// open and accepted list the worst first.
	open, accepted []*group
}

// group is the findings that have one signature. The worst of them speaks for all.
type group struct {
	*report.Finding
	plans []string
	alike int     // how many others it stands for in a summary
	body  *string // kept, since fit asks for it many times
}

func newReview(reports []*report.Report, opts ReviewOptions) *review {
	opts.Budget = cmp.Or(opts.Budget, defaultBudget)
	rev := &review{ReviewOptions: opts}
	for _, r := range reports {
		rev.tally.addPlan(r)
	}
	for _, g := range groupFindings(reports) {
		rev.tally.addFinding(g.Finding, opts.Accepted)
		if _, ok := opts.Accepted[g.Signature]; ok {
			rev.accepted = append(rev.accepted, g)
		} else {
			rev.open = append(rev.open, g)
		}
	}
	return rev
}

func groupFindings(reports []*report.Report) []*group {
	var groups []*group
	bySignature := map[string]*group{}
	for _, r := range reports {
		for i := range r.Findings {
			f := &r.Findings[i]
			g := bySignature[f.Signature]
			if g == nil || f.Signature == "" {
				g = &group{Finding: f}
				groups = append(groups, g)
				bySignature[f.Signature] = g
			}
			if f.Severity.Rank() > g.Severity.Rank() {
				g.Finding = f
			}
			if len(reports) > 1 && (len(g.plans) == 0 || g.plans[len(g.plans)-1] != r.Name) {
				g.plans = append(g.plans, r.Name)
			}
		}
	}
	slices.SortStableFunc(groups, func(a, b *group) int { return b.Severity.Rank() - a.Severity.Rank() })
	return groups
}

// view shows at most n items of each list in a group's finding, with what the bot knows of it.
func (rev *review) view(g *group, n int) findingView {
	v := viewFinding(g.Finding, n)
	v.Plans, v.Link, v.Commands = first(names(n), g.plans), rev.Links[g.Signature], rev.Commands
	v.Alike = g.alike
	if acceptance, ok := rev.Accepted[g.Signature]; ok {
		v.Accepted = &acceptance
	}
	return v
}

// withBody is a group's headline, and its body within a budget of its own, so that one finding cannot crowd out the rest.
func (rev *review) withBody(g *group, budget, most int) findingView {
	if g.body == nil {
		g.body = new(fit(max(budget, 1), most, func(n int) string { return inMarkdown("finding body", rev.view(g, n)) }))
	}
	v := rev.view(g, usualItems)
	v.Body = *g.body
	return v
}

// Title returns the check's title: one line of plain text, which holds no string from a report.
func Title(reports []*report.Report, opts ReviewOptions) string {
	return unwrapped.layOut("title", newReview(reports, opts).tally)
}

const (
	smallestFinding = 50  // bytes
	itemsInFull     = 200 // of each list in a finding that someone asked to see
)

// Findings returns every finding in full, in Markdown: the worst first, and those beyond the budget counted.
func Findings(reports []*report.Report, opts ReviewOptions) string {
	rev := newReview(reports, opts)
	groups := slices.Concat(rev.open, rev.accepted)
	share := rev.Budget / 4
	if len(groups) == 1 {
		share = rev.Budget * 3 / 4
	}
	return fit(rev.Budget, max(0, min(len(groups), rev.Budget/smallestFinding)), func(n int) string {
		return inMarkdown("findings", struct {
			Tally    tally
			Findings list[findingView]
		}{rev.tally, firstAs(n, groups, func(g *group) findingView { return rev.withBody(g, share, itemsInFull) })})
	})
}
