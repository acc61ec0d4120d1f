// Package rename finds an object that is deleted at one address and created at another.
package rename

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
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
	for _, name := range pass.Types() {
		findReusedLabels(pass, pass.OfType(name))
	}
}

// findRenames finds objects that are deleted under one address and created under another.
func findRenames(pass *analysis.Pass) {
	var moves []identity.Move
	for _, name := range pass.Types() {
		moves = append(moves, renamesAmong(pass, pass.OfType(name))...)
	}
	if moves == nil {
		return
	}
	var routes []route
	byRoute := map[route][]identity.Move{}
	for _, m := range withoutOrphans(pass, append(moves, companionsOf(pass, moves)...)) {
		if byRoute[routeOf(m)] == nil {
			routes = append(routes, routeOf(m))
		}
		byRoute[routeOf(m)] = append(byRoute[routeOf(m)], m)
	}
	modules := sizesOfModules(pass)
	for _, r := range routes {
		reportRename(pass, r, byRoute[r], modules)
	}
}

func renamesAmong(pass *analysis.Pass, resources []*model.Resource) []identity.Move {
	var deleted, created []*model.Resource
	for _, r := range resources {
		switch {
		case pass.IsMoved(r):
		case r.Action == plan.Delete:
			deleted = append(deleted, r)
		case r.Action == plan.Create:
			created = append(created, r)
		}
	}
	if len(deleted) == 0 || len(created) == 0 {
		return nil
	}
	var moves []identity.Move
	var unnamed []*model.Resource
	var name identity.Identity
	for _, r := range created {
		if id, ok := identity.Of(r); !ok {
			unnamed = append(unnamed, r)
		} else if name.Fields == nil {
			name = id
		}
	}
	if name.Fields != nil {
		moves = slices.DeleteFunc(pairWithinScope(name, deleted, created), func(m identity.Move) bool { return !m.IsOneObject(name) })
	}
	if len(unnamed) > 0 {
		id := sharedFields(unnamed)
		deleted = slices.DeleteFunc(deleted, func(r *model.Resource) bool {
			return slices.ContainsFunc(moves, func(m identity.Move) bool { return m.From == r })
		})
		moves = append(moves, slices.DeleteFunc(identity.Pair(id, deleted, unnamed), func(m identity.Move) bool {
			return len(m.Disagreements()) > 0 || !isDistinctive(m)
		})...)
	}
	return moves
}

// pairWithinScope pairs by name, and then by name and scope where several have one name.
func pairWithinScope(name identity.Identity, deleted, created []*model.Resource) []identity.Move {
	moves := identity.Pair(name, deleted, created)
	paired := map[*model.Resource]bool{}
	for _, m := range moves {
		paired[m.To] = true
	}
	scoped := identity.Identity{Fields: slices.Concat(name.Fields, identity.Placing)}
	return append(moves, slices.DeleteFunc(identity.Pair(scoped, deleted, created), func(m identity.Move) bool {
		return paired[m.To] || name.Key(m.To.After) == ""
	})...)
}

// sharedFields returns the attributes that every one of some new objects is sure to have a value in.
func sharedFields(created []*model.Resource) identity.Identity {
	var id identity.Identity
	for name, v := range created[0].After.Fields() {
		field := knowledge.Pattern{name}
		if v.Kind() == plan.Object {
			field = append(field, "*")
		}
		if !slices.ContainsFunc(created, func(r *model.Resource) bool { return r.After.Get(name).IsZero() || r.After.Get(name).HasUnknown() }) {
			id.Fields = append(id.Fields, field)
		}
	}
	return id
}

// isDistinctive reports whether there is more to an unnamed pair than that both have the type's defaults.
func isDistinctive(m identity.Move) bool {
	if m.From.Address.Name == m.To.Address.Name {
		return m.From.Address.Module != m.To.Address.Module || diff.Leaves(m.To.After) > 0
	}
	return m.To.After.Any(func(v plan.Value) bool {
		return v.Kind() == plan.Object && v != m.To.After && v.Len() > 0 && v.At(0).Kind() == plan.String ||
			v.Kind() == plan.String && strings.ContainsAny(v.Text(), " /:.@")
	})
}

func reportRename(pass *analysis.Pass, r route, moves []identity.Move, modules moduleSizes) {
	first := moves[max(slices.IndexFunc(moves, func(m identity.Move) bool { return m.From.LosesData() }), 0)]
	f := &analysis.Finding{Anchor: &analysis.Anchor{On: first.To}, Finding: report.Finding{
		Kind: report.KindRename, Severity: report.SeverityWarning,
		Title:  words.Say("%s only becomes %s, but apply destroys it and creates it again", words.Code(first.From.Name), words.Code(first.To.Name)),
		Detail: "The plan shows a delete and an unrelated create. Only the address has changed, and Terraform does not follow that unless it is told.",
		Fix:    movedBlocks(pass, moves),
	}}
	if len(moves) > 1 {
		f.Severity, f.Table = report.SeverityError, &report.Table{Header: []string{"Now", "Becomes"}}
		f.Title = words.Say("%d objects only change address, but apply destroys them and creates them again", len(moves))
		f.Detail = "The plan shows deletes and unrelated creates. Terraform does not follow a change of address unless it is told."
	}
	if modules.movesWhole(r, len(moves)) {
		f.Title = words.Say("%s only becomes %s, but apply destroys its %s and creates %s again",
			words.Code(r.from.Module), words.Code(r.to.Module), words.Counted(len(moves), "object"), words.Pick(len(moves), "it", "them"))
		f.Fix = movedInRoot(pass, advice.MovedBlock(r.from.Module, r.to.Module), 1, first.To)
	}
	for _, m := range moves {
		pass.Include(f, nil, m.From, m.To)
		f.Values = append(f.Values, plan.StringOf(m.From.Name), plan.StringOf(m.To.Name))
		if f.Table != nil {
			f.Table.Rows = append(f.Table.Rows, []report.Text{words.Cell(m.From.Name), words.Cell(m.To.Name)})
		}
		if m.From.LosesData() {
			f.Severity, f.Warning = report.SeverityError, words.Say("What %s holds is lost with it.", words.Code(m.From.Name))
		}
	}
	pass.Report(first.From, f)
}
