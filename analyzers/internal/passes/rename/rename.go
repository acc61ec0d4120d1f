// Package rename finds an object that is deleted at one address and created at another.
package rename

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/passes/indexshift"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism rename.
var Analyzer = &analysis.Analyzer{
	Name:     "rename",
	Doc:      "A delete and a create that are one object, which a `moved` block would keep.",
	YieldsTo: []*analysis.Analyzer{indexshift.Analyzer},
	Run:      run,
}

func run(pass *analysis.Pass) {
	findRenames(pass)
	findRetypes(pass)
	for _, name := range pass.Types() {
		findReusedLabels(pass, pass.OfType(name))
	}
}

// findRenames reports once for each module that must get moved blocks, so that one list of them cures a refactoring.
func findRenames(pass *analysis.Pass) {
	var moves []identity.Move
	deleted, created := byType(pass, plan.Delete), byType(pass, plan.Create)
	for _, name := range pass.Types() {
		moves = append(moves, renamesAmong(deleted[name], created[name])...)
	}
	if moves == nil {
		return
	}
	var steps []step
	moves = withoutOrphans(pass, append(moves, companionsOf(pass, moves)...))
	sizes := sizesOfModules(pass, moves)
	for _, alike := range distinct.Groups(moves, routeOf) {
		steps = append(steps, newStep(pass, alike, sizes))
	}
	for _, refactoring := range distinct.Groups(steps, func(s step) string { return s.folder }) {
		reportRefactoring(pass, refactoring)
	}
}

func reportRefactoring(pass *analysis.Pass, steps []step) {
	var parts []*analysis.Finding
	var moves []identity.Move
	for _, s := range steps {
		parts, moves = append(parts, finding(s.moves)), append(moves, s.moves...)
	}
	f := analysis.Gather(parts)
	f.Fix = movedBlocks(pass, steps)
	describe(pass, f, moves)
	if r := routeOf(moves[0]); len(steps) == 1 && steps[0].isWholeModule {
		f.Title = report.Textf("%s only becomes %s, but apply destroys its %s and creates %s again",
			report.Code(r.from.Module), report.Code(r.to.Module), words.Counted(len(moves), "object"), words.Pick(len(moves), "it", "them"))
	}
	pass.Report(f.On, f)
}

// finding weighs the moves along one route.
func finding(moves []identity.Move) *analysis.Finding {
	stateful := slices.IndexFunc(moves, func(m identity.Move) bool { return m.From.LosesData() })
	first := moves[max(stateful, 0)]
	f := &analysis.Finding{FixFirst: true, On: first.From, Anchor: first.To, Finding: report.Finding{Kind: report.KindRename, Severity: report.SeverityWarning}}
	if len(moves) > 1 || stateful >= 0 {
		f.Severity = report.SeverityError
	}
	for _, m := range moves {
		f.Values = append(f.Values, plan.StringOf(m.From.Name), plan.StringOf(m.To.Name))
	}
	return f
}

func describe(pass *analysis.Pass, f *analysis.Finding, moves []identity.Move) {
	var stateful []string
	var edits []*diff.Node
	table := &report.Table{Header: []string{"Now", "Becomes"}}
	for _, m := range moves {
		table.Rows = append(table.Rows, words.Row(m.From.Name, m.To.Name))
		pass.Include(f, nil, m.From, m.To)
		edits = append(edits, m.Changes()...)
		if m.From.LosesData() {
			stateful = append(stateful, m.From.Name)
		}
	}
	only := "only "
	f.Detail = report.Textf("The plan shows %s. Terraform does not follow a change of address unless it is told.",
		words.Pick(len(moves), "a delete and an unrelated create", "deletes and unrelated creates"))
	if names := pass.PathNames(edits); len(names) > 0 {
		only = ""
		f.Detail += report.Textf(" %s %s too, so check that the next plan has no replacement for that.", words.Codes(names), words.Pick(len(names), "changes", "change"))
	}
	f.Title, f.Table = report.Textf("%d objects %schange address, but apply destroys them and creates them again", len(moves), only), table
	if m := moves[0]; len(moves) == 1 {
		f.Title = report.Textf("%s %sbecomes %s, but apply destroys it and creates it again", report.Code(m.From.Name), only, report.Code(m.To.Name))
		f.Table = pass.Table(edits)
	}
	if stateful != nil {
		f.Warning = report.Textf("What %s %s.", words.Codes(stateful), words.Pick(len(stateful), "holds is lost with it", "hold is lost with them"))
	}
}
