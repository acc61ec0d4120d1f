package review

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/names"
)

// plan is an entry, prepared to be compared with others.
type plan struct {
	Entry
	// file is the same for the plans of one file.
	file         string
	words, ofJob names.Words
	actions      map[action]bool
	// values is the same for plans that show the same edits.
	values [sha256.Size]byte
	// faulted holds the addresses that have an error.
	faulted map[string]bool
	// copies are its other forms, and replaced the older plans of its unit.
	copies, replaced []*plan
}

type action struct {
	address string
	action  report.Action
}

func (e Entry) isPlan() bool { return e.Lack == "" }

// newPlan copies the report so far that it may be renamed and added to.
func newPlan(input string, e Entry) *plan {
	p := &plan{
		Entry: e, file: input + " " + e.Path, words: names.Of(e.Name, e.Path, e.Unit), ofJob: names.Of(e.Job),
		actions: map[action]bool{}, faulted: map[string]bool{},
	}
	if e.Report == nil {
		return p
	}
	r := *e.Report
	r.Notes, r.Findings, p.Report = slices.Clip(r.Notes), slices.Clip(r.Findings), &r
	sum := sha256.New()
	for _, c := range r.Changes {
		p.actions[action{c.Address, c.Action}] = true
		for _, d := range c.Differences {
			fmt.Fprintf(sum, "%q %q %q %q\n", c.Address, d.Path, d.Before, d.After)
		}
	}
	sum.Sum(p.values[:0])
	for _, f := range r.Findings {
		p.faulted[f.Address] = p.faulted[f.Address] || f.Severity == report.SeverityError
	}
	return p
}

// name is what reviewers are shown.
func (p *plan) name() string {
	if p.Report == nil {
		return p.Name
	}
	return p.Report.Name
}

// forms returns the plan and its copies.
func (p *plan) forms() []*plan { return append([]*plan{p}, p.copies...) }

// dir returns the directory that the plan or one of its copies is certain of.
func (p *plan) dir() (dir string) {
	for _, form := range p.forms() {
		dir = cmp.Or(dir, form.Dir)
	}
	return dir
}

// isOf reports whether the plan or one of its copies is from a job of that name.
func (p *plan) isOf(job string) bool {
	return job != "" && slices.ContainsFunc(p.forms(), func(form *plan) bool { return form.Job == job })
}

var formsBestFirst = []report.Form{report.FormJSON, report.FormBinary, "", report.FormText, report.FormStream}

// rank is lower for the better source of a plan. Two plans of one rank are of one kind.
func (p *plan) rank() int {
	rank := len(formsBestFirst)
	if p.isPlan() {
		rank = slices.Index(formsBestFirst, p.Report.Form)
	}
	if p.Log {
		return 2*rank + 1
	}
	return 2 * rank
}
