package templates

import (
	"io"
	"math"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
)

// Text writes reports for a terminal, as one review.
func Text(w io.Writer, reports []*report.Report, opts Options) error {
	reports, address, err := opts.choose(reports)
	switch {
	case err != nil:
		return err
	case address != "":
		return writeLine(w, newResource(reports, address, ReviewOptions{}, terminalDialect{opts.Color}).text(opts))
	}
	return writeLine(w, opts.layOut("explanation", newPage(reports, ReviewOptions{}, terminalDialect{opts.Color}).explanation(opts)))
}

// Markdown writes reports as [Summary] does, but leaves no change and no finding out. The result may be longer than a comment can be.
func Markdown(w io.Writer, reports []*report.Report, opts Options) error {
	reports, address, err := opts.choose(reports)
	endless := ReviewOptions{Budget: math.MaxInt32}
	switch {
	case err != nil:
		return err
	case address != "":
		return writeLine(w, newResource(reports, address, endless, markdownDialect{}).markdown())
	}
	return writeLine(w, inMarkdown("summary", newPage(reports, endless, markdownDialect{}).summary(unlimited, fullFindings)))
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
	if _, err := io.WriteString(w, s); err != nil {
		return err
	}
	_, err := io.WriteString(w, "\n")
	return err
}

type explanationView struct {
	pageView
	// Lone is the only alarm. Of several, the first screen has just the Headlines.
	Lone      []findingView
	Headlines list[brief]
	// Full and Brief are the findings that stand below the changes.
	Full       []findingView
	Brief      []brief
	SuggestDir bool
}

func (p *page) explanation(opts Options) explanationView {
	l := &listing{wording: p.wording, lines: usualItems, keys: unlimited, rest: "; --address shows all"}
	v := explanationView{pageView: p.view(unlimited, l, l), SuggestDir: opts.SuggestDir && slices.ContainsFunc(p.open, unplaced)}
	for _, findings := range []findingList{p.alarms, p.notes} {
		for _, g := range findings.between(0, fullFindings) {
			f := p.review.view(g, usualItems)
			f.Width = opts.Width
			v.Full = append(v.Full, f)
		}
		v.Brief = append(v.Brief, p.briefs(findings.between(fullFindings, unlimited), false)...)
	}
	if alarms := len(p.alarms.groups); alarms == 1 {
		v.Lone, v.Full = v.Full[:1], v.Full[1:]
	} else {
		v.Headlines = list[brief]{p.briefs(p.alarms.between(0, openAlarms), true), max(0, alarms-openAlarms)}
	}
	return v
}

func unplaced(g *group) bool { return g.Location == nil }
