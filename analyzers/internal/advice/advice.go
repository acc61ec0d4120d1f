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

// Set returns the fix that sets arguments of r. It has edits only if it has them all.
func Set(summary report.Text, r *model.Resource, settings ...model.Setting) *report.Fix {
	var lines []string
	var edits []report.Edit
	for _, s := range settings {
		code := config.Literal(s.Value)
		if code == "" {
			return &report.Fix{Summary: summary}
		}
		if names := s.Path.Names(); s.Value.Kind() != plan.Null && len(names) > 0 {
			lines = append(lines, names[len(names)-1]+" = "+code)
		}
		edit, ok := r.Block.SetEdit(r.Address, s.Path, s.Value)
		if ok && !slices.ContainsFunc(edits, func(e report.Edit) bool { return overlap(e, edit) }) {
			edits = append(edits, edit)
		}
	}
	if len(settings) > 0 {
		summary = NoteRemote(summary, r)
	}
	if len(edits) < len(settings) {
		edits = nil
	}
	return &report.Fix{Summary: summary, Code: strings.Join(lines, "\n"), Edits: edits}
}

// NoteRemote completes the summary of a fix that edits the block of r, if that is not the author's.
func NoteRemote(summary report.Text, r *model.Resource) report.Text {
	if r.IsRemote() {
		return words.Join(" ", summary, "The resource is in a remote module, so this must go through the module's variables.")
	}
	return summary
}

func overlap(a, b report.Edit) bool {
	return a.Path == b.Path && a.StartLine <= b.EndLine && b.StartLine <= a.EndLine
}

// Ignore returns the fix that adds paths to the ignore_changes of r.
func Ignore(summary report.Text, r *model.Resource, paths ...plan.Path) *report.Fix {
	if r.IsRemote() {
		return &report.Fix{Summary: words.Join(" ", summary, "The resource is in a remote module: unless that has a variable for it, only its authors can have changes ignored.")}
	}
	var ignored []plan.Path
	var entries, wider []string
	for _, alike := range distinct.Groups(paths, func(meant plan.Path) string { return r.Ignorable(meant).String() }) {
		path := r.Ignorable(alike[0])
		ignored, entries = append(ignored, path), append(entries, path.String())
		if slices.ContainsFunc(alike, func(meant plan.Path) bool { return len(path.Names()) < len(meant.Names()) }) {
			wider = append(wider, words.Attribute(path))
		}
	}
	if wider != nil {
		summary = words.Join(" ", summary, report.Textf("Terraform can ignore %s only as a whole, your own edits included.", words.Codes(distinct.Of(wider))))
	}
	return &report.Fix{Summary: summary, Code: Lifecycle("ignore_changes = [" + strings.Join(entries, ", ") + "]"), Edits: Edits(r.Block.IgnoreEdit(ignored...))}
}

// Edits lists an edit, if the configuration could make it.
func Edits(edit report.Edit, ok bool) []report.Edit {
	if !ok {
		return nil
	}
	return []report.Edit{edit}
}

// Lifecycle spells a lifecycle block with one line.
func Lifecycle(line string) string { return "lifecycle {\n  " + line + "\n}" }

// KeepCurrent is the fix that makes the configuration say what the cloud has.
func KeepCurrent(m *model.Model, r *model.Resource, nodes []*diff.Node) *report.Fix {
	names := words.Codes(m.PathNames(nodes))
	if settings := Current(r, nodes); settings != nil {
		if fix := Set(report.Textf("Set %s to what the cloud has.", names), r, settings...); fix.Code != "" {
			return fix
		}
	}
	switch isBlank := !slices.ContainsFunc(nodes, func(n *diff.Node) bool { return n.Before.Kind() != plan.String || !n.Before.IsEmpty() }); {
	case r.IsRemote() && isBlank:
		return &report.Fix{Summary: report.Textf("Ask the authors of the remote module to ignore changes to %s.", names)}
	case r.IsRemote():
		return &report.Fix{Summary: report.Textf("If the module has a variable for %s, give it what the cloud has.", names)}
	case isBlank:
		return Ignore(report.Textf("Ignore changes to %s.", names), r, diff.Paths(nodes)...)
	}
	return Ignore(report.Textf("Make %s say what the cloud has, or ignore changes to it.", names), r, diff.Paths(nodes)...)
}

// Reorder is the fix for lists that the cloud returns in another order. To ignore them would hide the next true edit.
func Reorder(m *model.Model, r *model.Resource, orders []*diff.Node) *report.Fix {
	return &report.Fix{Summary: NoteRemote(report.Textf("Write %s in the order that the cloud returns.", words.Codes(m.PathNames(orders))), r)}
}

// Current returns the settings that keep the present value at each node, or nil unless there is one for all.
func Current(r *model.Resource, nodes []*diff.Node) (settings []model.Setting) {
	for _, n := range nodes {
		isArgument := n.Format == "" && !n.Step.IsElem() && len(r.Ignorable(n.Path())) == len(n.Path())
		// A provider reports "" for what it cannot read, and would reject it as an argument.
		if !isArgument || !n.Before.IsScalar() || n.Before.IsEmpty() {
			return nil
		}
		settings = append(settings, model.Setting{Path: n.Path(), Value: n.Before})
	}
	return settings
}

// IgnoreImpure is the fix for a value that is new in every run.
func IgnoreImpure(m *model.Model, r *model.Resource, n *diff.Node) *report.Fix {
	return Ignore(report.Textf("Ignore changes to %s, or take the value from a resource that stores it once.", report.Code(m.PathOf(n))), r, n.Path())
}

// MovedBlock spells a moved block.
func MovedBlock(from, to string) string {
	return "moved {\n  from = " + from + "\n  to   = " + to + "\n}"
}

// StateMove spells the command that gives an object another address.
func StateMove(from, to string) string {
	return "terraform state mv " + words.ShellQuote(from) + " " + words.ShellQuote(to)
}

// ApplyAlone spells the commands that apply one resource's change, and plan the rest anew.
func ApplyAlone(r *model.Resource) []string {
	return []string{"terraform apply " + words.ShellQuote("-target="+r.Address.String()), "terraform plan"}
}

// Replacing spells the command that applies the plan and also replaces some resources.
func Replacing(resources []*model.Resource) string {
	command := []string{"terraform apply"}
	for _, r := range resources {
		command = append(command, words.ShellQuote("-replace="+r.Address.String()))
	}
	return strings.Join(command, " ")
}
