// Package advice makes the fixes that several analyzers offer.
package advice

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Set makes the fix one that sets arguments of r. It has edits only if it has them all.
func Set(fix *report.Fix, r *model.Resource, settings ...model.Setting) {
	var lines []string
	var edits []report.Edit
	for _, s := range settings {
		if s.Value.Any(func(v plan.Value) bool { return !v.IsKnown() || v.IsSensitive() || v.IsPartial() }) {
			return
		}
		if names := s.Path.Names(); s.Value.Kind() != plan.Null && len(names) > 0 {
			lines = append(lines, names[len(names)-1]+" = "+config.Literal(s.Value))
		}
		edit, ok := r.Block.SetEdit(r.Address, s.Path, s.Value)
		if ok && !slices.ContainsFunc(edits, func(e report.Edit) bool { return overlap(e, edit) }) {
			edits = append(edits, edit)
		}
	}
	fix.Code = strings.Join(lines, "\n")
	if len(edits) == len(settings) {
		fix.Edits = edits
	}
}

func overlap(a, b report.Edit) bool {
	return a.Path == b.Path && a.StartLine <= b.EndLine && b.StartLine <= a.EndLine
}

// Ignore makes the fix one that adds paths to the ignore_changes of r.
func Ignore(fix *report.Fix, r *model.Resource, paths ...plan.Path) {
	var ignored []plan.Path
	var entries, wider []string
	for _, meant := range paths[:min(len(paths), model.Crowd)] {
		path := r.Ignorable(meant)
		if !slices.Contains(entries, path.String()) {
			ignored, entries = append(ignored, path), append(entries, path.String())
		}
		if len(path.Names()) < len(meant.Names()) {
			wider = distinct.Append(wider, words.Attribute(path))
		}
	}
	if wider != nil {
		fix.Summary = words.Join(" ", fix.Summary, words.Say("Terraform can ignore %s only as a whole, your own edits included.", words.Codes(wider)))
	}
	fix.Code, fix.Edits = lifecycle("ignore_changes = ["+strings.Join(entries, ", ")+"]"), nil
	if edit, ok := r.Block.IgnoreEdit(ignored...); ok {
		fix.Edits = []report.Edit{edit}
	}
}

// CreateFirst makes the fix one that switches create_before_destroy on or off.
func CreateFirst(fix *report.Fix, r *model.Resource, on bool) {
	if on {
		fix.Code = lifecycle("create_before_destroy = true")
	}
	if edit, ok := r.Block.LifecycleEdit("create_before_destroy", on); ok {
		fix.Edits = []report.Edit{edit}
	}
}

func lifecycle(line string) string { return "lifecycle {\n  " + line + "\n}" }

// KeepCurrent is the fix that makes the configuration say what the cloud has.
func KeepCurrent(m *model.Model, r *model.Resource, nodes []*diff.Node) *report.Fix {
	fix := new(report.Fix)
	var settings []model.Setting
	for _, n := range nodes {
		if n.Before.IsScalar() && n.Format == "" && !n.Step.IsElem() && len(r.Ignorable(n.Path())) == len(n.Path()) {
			settings = append(settings, model.Setting{Path: n.Path(), Value: n.Before})
		}
	}
	if len(settings) == len(nodes) {
		Set(fix, r, settings...)
	}
	names := words.Codes(m.PathNames(nodes))
	if fix.Code != "" {
		fix.Summary = words.Say("Set %s to what the cloud has.", names)
		return fix
	}
	fix.Summary = words.Say("Make %s say what the cloud has, or ignore changes to it.", names)
	Ignore(fix, r, diff.Paths(nodes)...)
	return fix
}

// IgnoreImpure is the fix for a value that is new in every run.
func IgnoreImpure(m *model.Model, r *model.Resource, n *diff.Node) *report.Fix {
	fix := &report.Fix{Summary: words.Say("Ignore changes to %s, or take the value from a resource that stores it once.", words.Code(m.PathOf(n)))}
	Ignore(fix, r, n.Path())
	return fix
}

// MovedBlock spells a moved block.
func MovedBlock(from, to string) string {
	return "moved {\n  from = " + from + "\n  to   = " + to + "\n}"
}

// StateMove spells the command that gives an object another address.
func StateMove(from, to string) string {
	return "terraform state mv " + words.ShellQuote(from) + " " + words.ShellQuote(to)
}
