package templates

import (
	"io"
	"math"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
)

// Text writes reports for a terminal, the worst first.
func Text(w io.Writer, reports []*report.Report, opts Options) error {
	reports, address, err := opts.choose(reports)
	switch {
	case err != nil:
		return err
	case address != "":
		return writeLine(w, newResource(reports, address, ReviewOptions{}).text(opts))
	}
	return writeLine(w, opts.layOut("explanation", viewExplanation(reports, opts)))
}

// Markdown writes reports as [Text] does, in GitHub's Markdown. The result may be longer than a comment can be.
func Markdown(w io.Writer, reports []*report.Report, opts Options) error {
	reports, address, err := opts.choose(reports)
	switch {
	case err != nil:
		return err
	case address != "":
		return writeLine(w, newResource(reports, address, ReviewOptions{Budget: math.MaxInt32}).markdown())
	}
	return writeLine(w, inMarkdown("explanation", viewExplanation(reports, opts)))
}

// choose narrows the reports to the resource that Address means, if it is set, and returns that resource's address.
func (o Options) choose(reports []*report.Report) ([]*report.Report, string, error) {
	if o.Address == "" {
		return reports, "", nil
	}
	address, unknown := findAddress(reports, o.Address)
	if unknown != nil {
		return nil, "", unknown
	}
	return narrow(reports, address), address, nil
}

func writeLine(w io.Writer, s string) error {
	_, err := io.WriteString(w, s+"\n")
	return err
}

type explanationView struct {
	Tally      tally
	Plans      []planView
	Unchanged  list[string]
	SuggestDir bool
}

type planView struct {
	plan
	Findings []findingView
	Changes  []changeView
	Outputs  list[string]
}

func viewExplanation(reports []*report.Report, opts Options) explanationView {
	plans, quiet := worstFirst(reports, nil)
	v := explanationView{Tally: newReview(reports, ReviewOptions{}).tally, Unchanged: first(usualItems, quiet)}
	for _, p := range plans {
		v.Plans = append(v.Plans, viewPlan(p, opts.Width))
		v.SuggestDir = v.SuggestDir || opts.SuggestDir && slices.ContainsFunc(p.Findings, unplaced)
	}
	return v
}

func unplaced(f report.Finding) bool { return f.Location == nil }

func viewPlan(p plan, width int) planView {
	v := planView{plan: p, Outputs: first(usualItems, p.Outputs)}
	chained := followersIn(p.Findings)
	v.Findings = make([]findingView, len(p.Findings))
	for i := range p.Findings {
		f := &v.Findings[i]
		*f = viewFinding(&p.Findings[i], usualItems)
		f.Width = width
		if chained.hasAll(f.Address, f.Finding.Related) {
			f.Related = list[string]{}
		}
	}
	slices.SortStableFunc(v.Findings, func(a, b findingView) int { return b.Severity.Rank() - a.Severity.Rank() })
	changes := changesOf(p.Report, "")
	sortChanges(changes)
	v.Changes = firstAs(len(changes), changes, func(c change) changeView { return viewChange(c, usualItems) }).Items
	return v
}
