package templates

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
)

// Resource returns one resource in full, in Markdown. For an unknown address it says so and suggests near misses.
func Resource(reports []*report.Report, address string, opts ReviewOptions) string {
	address, unknown := findAddress(reports, address)
	if unknown != nil {
		return fit(opts.Budget, len(unknown.Near), func(n int) string {
			return inMarkdown("unknown address", unknownAddress{unknown.Query, unknown.Near[:n], unknown.Incomplete})
		})
	}
	return newResource(reports, address, opts).markdown()
}

// narrow returns copies of the reports with just the change and the findings of one resource.
func narrow(reports []*report.Report, address string) []*report.Report {
	narrowed := make([]*report.Report, len(reports))
	for i, whole := range reports {
		r := *whole
		r.Changes, r.Findings = nil, nil
		for _, c := range whole.Changes {
			if c.Address == address || c.MovedFrom == address {
				r.Changes = append(r.Changes, c)
			}
		}
		for _, f := range whole.Findings {
			if f.Address == address || slices.Contains(f.Related, address) {
				r.Findings = append(r.Findings, f)
			}
		}
		narrowed[i] = &r
	}
	return narrowed
}

type resource struct {
	*review
	address    string
	changes    []change
	incomplete []*report.Report
	// forms sums up the plans that have the resource.
	forms tally
}

func newResource(reports []*report.Report, address string, opts ReviewOptions) *resource {
	reports = narrow(reports, address)
	res := &resource{review: newReview(reports, opts), address: address}
	for _, r := range reports {
		res.changes = append(res.changes, changesOf(r, nameAmong(reports, r))...)
		if incomplete(r) {
			res.incomplete = append(res.incomplete, r)
		}
		if len(r.Changes)+len(r.Findings) > 0 {
			res.forms.addPlan(r)
		}
	}
	sortChanges(res.changes)
	return res
}

func (res *resource) markdown() string {
	most := max(usualItems+1, min(res.Budget/smallestFinding, unlimited))
	return fit(res.Budget, most, func(n int) string {
		return inMarkdown("resource", res.view(n, func(g *group) findingView { return res.withBody(g, res.Budget/4, most) }))
	})
}

func (res *resource) text(opts Options) string {
	v := res.view(unlimited, func(g *group) findingView {
		f := res.review.view(g, unlimited)
		f.Width = opts.Width
		return f
	})
	v.SuggestDir = opts.SuggestDir && slices.ContainsFunc(res.open, func(g *group) bool { return unplaced(*g.Finding) })
	return opts.layOut("resource", v)
}

type resourceView struct {
	Address    string
	Tally      tally
	Incomplete list[problemView]
	Changes    list[changeView]
	Findings   list[findingView]
	SuggestDir bool
}

func (res *resource) view(n int, finding func(*group) findingView) resourceView {
	return resourceView{
		Address:    res.address,
		Tally:      res.forms,
		Incomplete: firstAs(min(n, usualNames), res.incomplete, viewProblems),
		Changes:    firstAs(n, res.changes, func(c change) changeView { return viewChange(c, n) }),
		Findings:   firstAs(n, slices.Concat(res.open, res.accepted), finding),
	}
}
