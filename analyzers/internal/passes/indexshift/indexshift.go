// Package indexshift finds objects that the plan rewrites into each other because their keys shift.
package indexshift

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism index-shift.
var Analyzer = &analysis.Analyzer{
	Name: "index-shift",
	Doc:  "Objects that pass from one key of a `count` or `for_each` to another.",
	Run:  run,
}

func run(pass *analysis.Pass) {
	for depth, deeper := 0, true; deeper; depth++ {
		var all []*series
		all, deeper = seriesAt(pass, depth)
		alike := map[string][]*series{}
		for _, s := range all {
			pair(s)
			alike[s.shape()] = append(alike[s.shape()], s)
			if s.suffix != "" {
				alike[s.prefix] = append(alike[s.prefix], s)
			}
		}
		// The series with the shortest names is the likeliest to be the one that the others are named after.
		slices.SortStableFunc(all, func(a, b *series) int { return cmp.Compare(obscurity(a), obscurity(b)) })
		for _, lead := range all {
			if lead.moves != nil && !pass.IsMoved(lead.changed[0]) {
				reportShift(pass, lead, companions(pass, lead, alike))
			}
		}
	}
}

func obscurity(s *series) int {
	const unnamed = 1 << 16
	switch {
	case s.moves == nil:
		return 2 * unnamed
	case !s.id.IsName:
		return unnamed
	}
	return len(s.id.Key(s.moves[0].From.Before))
}

// companions returns the series that shift as lead does, lead first.
func companions(pass *analysis.Pass, lead *series, alike map[string][]*series) []*series {
	group, destinations := []*series{lead}, lead.destinations()
	for _, s := range slices.Concat(alike[lead.shape()], alike[lead.prefix]) {
		sameCall := s.suffix != "" && s.prefix == lead.prefix
		if !slices.Contains(group, s) && !pass.IsMoved(s.changed[0]) &&
			(sameCall || maps.Equal(s.destinations(), destinations) || s.moves == nil && s.onlyFollows()) {
			group = append(group, s)
		}
	}
	return group
}

func reportShift(pass *analysis.Pass, lead *series, group []*series) {
	f := &analysis.Finding{Finding: report.Finding{
		Kind: report.KindIndexShift, Severity: report.SeverityWarning, Elements: model.NoElements(), Fix: unshift(pass, lead, group),
		Table: &report.Table{Header: []string{"Object", "Now", "Becomes"}},
	}}
	left, arrived := map[*model.Resource]bool{}, map[*model.Resource]bool{}
	var destroyed []string
	for _, m := range lead.moves {
		label := lead.id.Label(pass.Secrets, m.From.Before)
		left[m.From], arrived[m.To] = true, true
		f.Table.Rows = append(f.Table.Rows, []report.Text{words.Cell(label), words.Cell(m.From.Name), words.Cell(m.To.Name)})
		f.Values = append(f.Values, plan.StringOf(label), plan.StringOf(m.To.Name))
		if m.From.Action.Destroys() {
			destroyed = append(destroyed, label)
		}
	}
	leaving, arriving := lead.ends()
	for _, r := range slices.DeleteFunc(leaving, func(r *model.Resource) bool { return left[r] }) {
		f.Elements.Removed = append(f.Elements.Removed, lead.id.Label(pass.Secrets, r.Before))
	}
	for _, r := range slices.DeleteFunc(arriving, func(r *model.Resource) bool { return arrived[r] }) {
		f.Elements.Added = append(f.Elements.Added, lead.id.Label(pass.Secrets, r.After))
	}
	for _, s := range group {
		pass.Include(f, nil, slices.DeleteFunc(slices.Clone(s.changed), func(r *model.Resource) bool {
			return s == lead && r.IsEdited() && s.id.Key(r.Before) == s.id.Key(r.After)
		})...)
	}
	addHiddenEdits(pass, f, lead)
	describeShift(f, lead, destroyed)
	on := f.Others[slices.IndexFunc(f.Others, (*model.Resource).IsEdited)]
	f.Anchor = analysis.AnchorOn(on)
	pass.Report(on, f)
}

// addHiddenEdits tells what truly changes in the objects, which the shifted values hide.
func addHiddenEdits(pass *analysis.Pass, f *analysis.Finding, lead *series) {
	const most = 5
	column := make([]report.Text, len(lead.moves))
	for i, m := range lead.moves {
		edits := slices.DeleteFunc(m.Disagreements(), func(edit *diff.Node) bool {
			// An argument that is hidden and unset may have the provider's default.
			mayBeDefault := edit.Before.IsEmpty() && m.From.Before.IsPartial() || edit.After.IsEmpty() && m.To.After.IsPartial()
			return mayBeDefault || identity.IsLabel(m.To, edit)
		})
		if len(edits) == 0 {
			continue
		}
		var said []string
		for _, edit := range edits[:min(len(edits), most)] {
			d := pass.Spell(edit)
			said = append(said, words.Code(d.Path)+": "+words.Code(cmp.Or(d.Before, "null"))+" → "+words.Code(cmp.Or(d.After, "null")))
		}
		if len(edits) > most {
			said = append(said, "and "+strconv.Itoa(len(edits)-most)+" more")
		}
		column[i], f.Values = report.Text(strings.Join(said, ", ")), append(f.Values, diff.Values(edits)...)
		f.Elements.Changed = append(f.Elements.Changed, lead.id.Label(pass.Secrets, m.From.Before))
	}
	if len(f.Elements.Changed) == 0 {
		return
	}
	f.Table.Header = append(f.Table.Header, "Also changes")
	for i := range column {
		f.Table.Rows[i] = append(f.Table.Rows[i], column[i])
	}
}

func describeShift(f *analysis.Finding, lead *series, destroyed []string) {
	n := len(lead.moves) - len(f.Elements.Changed)
	switch summary := words.Summarize(f.Elements); {
	case summary == "":
		f.Title = words.Say("%s of %s only change keys", words.Counted(n, "instance"), words.Code(lead.prefix))
	case n == 0:
		f.Title = words.Say("%s, and the keys of %s shift", summary, words.Code(lead.prefix))
	default:
		f.Title = words.Say("%s; %s of %s only %s key", summary, words.Counted(n, "other instance"), words.Code(lead.prefix), words.Pick(n, "changes", "change"))
	}
	f.Detail = "Terraform knows an instance by its key, not by what it is. So it plans to turn each object into the one that now has its key."
	switch {
	case len(destroyed) > 0:
		f.Severity, f.Warning = report.SeverityError, words.Say("It destroys %s, which the configuration still has.", words.Codes(destroyed))
		if len(destroyed) < len(lead.moves) && lead.id.IsName {
			f.Warning += " Other objects get each other's names."
		}
	case lead.id.IsName:
		f.Severity, f.Warning = report.SeverityError, "It gives existing objects each other's names."
	}
}
