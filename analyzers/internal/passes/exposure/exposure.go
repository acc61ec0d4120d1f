// Package exposure finds the changes that open something to the internet, to everyone or to every action,
// or that turn a protection off. What was open before is no finding.
package exposure

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/rules"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism exposure.
var Analyzer = &analysis.Analyzer{
	Name:     "exposure",
	Doc:      "Changes that open something to the internet, to everyone or to every action, or that turn a protection off.",
	YieldsTo: []*analysis.Analyzer{rules.Analyzer},
	Run:      run,
}

// opened is a resource with all that its change opens, the worst first.
type opened struct {
	*model.Resource
	openings []opening
}

// sameEdit is what the resources of one finding have in common.
type sameEdit struct {
	// block stands in where the edited line is not known.
	line  report.Location
	block plan.Address
	says  report.Text
}

func run(pass *analysis.Pass) {
	var all []opened
	finder := newFinder(pass)
	for r := range pass.Changes() {
		// There the cloud only reports the value in another way.
		isApparent := func(o opening) bool {
			return pass.Explained(r, o.at, report.KindNeedlessReplace) && !r.CauseAt(o.at).IsEdit()
		}
		if openings := slices.DeleteFunc(finder.newOpenings(r), isApparent); len(openings) > 0 {
			slices.SortStableFunc(openings, func(a, b opening) int { return b.weight() - a.weight() })
			all = append(all, opened{r, openings})
		}
	}
	for _, group := range distinct.Groups(all, editOf) {
		pass.Report(group[0].Resource, finding(pass, group))
	}
}

func editOf(o opened) sameEdit {
	edit := sameEdit{line: o.CauseAt(o.openings[0].at).Location, says: o.openings[0].says + others(o.openings)}
	if edit.line.Line == 0 {
		edit.block = o.Address.Block()
	}
	return edit
}

// others says what a change opens beside its worst.
func others(openings []opening) (said report.Text) {
	const most = 5
	for _, o := range openings[1:min(len(openings), most+1)] {
		said = words.Join(" ", said, "It also "+o.says+".")
	}
	if more := len(openings) - 1 - most; more > 0 {
		said += report.Textf(" There %s %d more.", words.Pick(more, "is", "are"), more)
	}
	return said
}

func finding(pass *analysis.Pass, group []opened) *analysis.Finding {
	first := group[0]
	worst, subject := first.openings[0], report.Code(first.Name)
	if len(group) > 1 {
		subject = "Each of " + words.Counted(len(group), "resource") + ", such as " + subject + ","
	}
	f := &analysis.Finding{At: worst.at, Finding: report.Finding{
		Kind: report.KindExposure, Rule: worst.fact.ID, Severity: worst.fact.Guard.Severity, Sources: worst.fact.Citations(first.Address.Type),
		Attribute: words.Attribute(worst.at), Title: report.Textf("%s %s", subject, worst.says),
		Detail: words.Join(" ", worst.fact.Why, others(first.openings)), SummaryOnly: worst.fact.Guard.Severity == report.SeverityNote,
	}}
	if worst.isUndecided {
		f.Detail = words.Join(" ", "Look for yourself at what the change adds.", others(first.openings))
	}
	if len(worst.at) == 0 {
		f.Anchor = first.Resource
	}
	for _, member := range group {
		f.Others, f.Values = append(f.Others, member.Resource), append(f.Values, plan.StringOf(member.Name))
	}
	for _, o := range first.openings {
		f.Values = append(f.Values, plan.StringOf(string(o.says)))
	}
	if !pass.IsMoved(first.Resource) {
		f.Table = pass.Table(slices.DeleteFunc(first.Diff.Edits(), func(edit *diff.Node) bool {
			return !slices.ContainsFunc(first.openings, func(o opening) bool { return o.at.Overlaps(edit.Path()) })
		}))
	}
	return f
}
