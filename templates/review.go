package templates

import (
	"cmp"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
)

// review is all the plans of a commit, with each finding once however many plans have it.
type review struct {
	ReviewOptions
	wording
	reports []*report.Report
	tally   tally
	// open and accepted list the worst first.
	open, accepted []*group
	checks         []shared[report.Check]
	unread         []Unit
	// jobs holds the URL of each plan's job, by the plan's name.
	jobs map[string]string
}

func newReview(reports []*report.Report, opts ReviewOptions, d dialect) *review {
	opts.Budget = cmp.Or(opts.Budget, defaultBudget)
	rev := &review{ReviewOptions: opts, wording: newWording(d, reports), reports: reports}
	rev.filesURL, rev.checks = opts.FilesURL, failedChecks(reports)
	rev.unread, rev.tally.Missing = unread(opts.Units, reports)
	rev.tally.Pending = len(rev.unread) - rev.tally.Missing
	rev.tally.FailedChecks, rev.jobs = len(rev.checks), map[string]string{}
	for _, u := range opts.Units {
		rev.jobs[u.Name] = cmp.Or(rev.jobs[u.Name], u.URL)
	}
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

// view shows at most n items of each list in a group's finding, with what the bot knows of it.
func (rev *review) view(g *group, n int) findingView {
	v := viewFinding(g.Finding, n)
	v.Headline, v.IDs, v.Commands = rev.headlineOf(g, n, false), g.ids(), rev.Commands
	if acceptance, ok := rev.Accepted[g.Signature]; ok {
		v.Accepted = &acceptance
	}
	return v
}

// withBody is a group's headline, and its body within a budget of its own, so that one finding cannot crowd out the rest.
func (rev *review) withBody(g *group, budget, most int) findingView {
	if g.body == nil {
		g.body = new(fit(max(budget, 1), most, func(n int) string { return inMarkdown("finding body", viewFinding(g.Finding, n)) }))
	}
	v := rev.view(g, usualItems)
	v.Body = *g.body
	return v
}

// Title returns the check's title: one line of plain text, which holds no string from a report.
func Title(reports []*report.Report, opts ReviewOptions) string {
	return unwrapped.layOut("title", newReview(reports, opts, terminalDialect{}).tally)
}

const (
	smallestFinding = 50  // bytes
	itemsInFull     = 200 // of each list in a finding that someone asked to see
)

// Findings returns every finding in full, in Markdown: the worst first, and those beyond the budget counted.
func Findings(reports []*report.Report, opts ReviewOptions) string {
	rev := newReview(reports, opts, markdownDialect{})
	groups := slices.Concat(mergeAlike(rev.open), rev.accepted)
	share := rev.Budget / 4
	if len(groups) == 1 {
		share = rev.Budget * 3 / 4
	}
	return fit(rev.Budget, max(0, min(len(groups), rev.Budget/smallestFinding)), func(n int) string {
		return inMarkdown("findings", struct {
			Tally, Cut tally
			Findings   []findingView
		}{rev.tally, tallyOf(groups[n:]), firstAs(n, groups, func(g *group) findingView { return rev.withBody(g, share, itemsInFull) }).Items})
	})
}
