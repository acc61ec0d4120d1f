// Package ignored finds an edit of the pull request that the plan does not carry out.
package ignored

import (
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism ignored-edit.
var Analyzer = &analysis.Analyzer{
	Name: "ignored-edit",
	Doc:  "An edit that `ignore_changes` covers or that the provider plans nothing for, or an edited argument of a module after which the plan is empty.",
	Run:  run,
}

func run(pass *analysis.Pass) {
	var found []*analysis.Finding
	for _, r := range pass.Resources {
		if r.Survives() && r.Deposed == "" && !r.Address.Data {
			found = append(found, covered(pass, r)...)
		}
	}
	for _, alike := range distinct.Groups(found, func(f *analysis.Finding) report.Location { return f.Cause.Location }) {
		f := analysis.Gather(alike)
		for _, part := range alike[1:] {
			pass.Include(f, part.At, part.On)
		}
		pass.Report(f.On, f)
	}
	reportSuppressed(pass)
	if len(pass.Changed)+len(pass.Plan.OutputChanges)+len(pass.Plan.Problems) == 0 {
		reportIdleArguments(pass)
	}
}

// covered returns the edits to r that its ignore_changes covers, unless they only write down what the object has.
func covered(pass *analysis.Pass, r *model.Resource) (found []*analysis.Finding) {
	for _, at := range pass.Revision.IgnoredEdits(r.Address) {
		written := r.Block.Value(r.Address, at)
		if cause := r.EditAt(at); cause.IsEdit() && !isSame(written, at.In(r.After)) {
			found = append(found, &analysis.Finding{On: r, At: at, Values: publishable(r, at), Finding: report.Finding{
				Kind: report.KindHiddenImpact, Severity: report.SeverityWarning, Attribute: words.Attribute(at), Cause: cause.Cause,
				Title:  report.Textf("The edit of %s does not take effect", report.Code(words.Attribute(at))),
				Detail: "The resource has it in `ignore_changes`, so apply leaves the object as it is. Only a new object gets the new value.",
				Fix:    &report.Fix{Summary: "Unless the object has the new value already, or is not meant to, change it outside Terraform."},
			}})
		}
	}
	return found
}

// publishable returns what is written at a path, for a finding's id. The configuration marks no secret, so it takes a
// plain value in the object to show that this is none.
func publishable(r *model.Resource, at plan.Path) []plan.Value {
	if held := r.After.Get(at.Root()); held.HasSensitive() || held.HasHidden() || at.In(r.After).IsEmpty() {
		return nil
	}
	return []plan.Value{r.Block.Value(r.Address, at)}
}

// isSame reports whether the object is known to have all that is written, which leaves out what the provider fills in.
func isSame(written, actual plan.Value) bool {
	switch written.Kind() {
	case plan.Null:
		return true
	case plan.Object:
		for name, v := range written.Fields() {
			if !isSame(v, actual.Get(name)) {
				return false
			}
		}
		return true
	case plan.List:
		for i, v := range written.Elements() {
			if !isSame(v, actual.Index(i)) {
				return false
			}
		}
		return written.Len() == actual.Len()
	default:
		return actual.IsScalar() && written.Text() == actual.Text()
	}
}

// reportIdleArguments serves where ignore_changes is out of sight. An empty plan is then all the evidence, so it makes only a note.
func reportIdleArguments(pass *analysis.Pass) {
	seen := map[string]bool{}
	for _, r := range pass.Resources {
		if r.Address.Data || seen[r.Address.Module] || pass.Revision.Head.ShowsLifecycle(r.Address) {
			continue
		}
		seen[r.Address.Module] = true
		call, names := pass.Revision.EditedArguments(r.Address)
		if len(names) == 0 || call != r.Address.Module && seen[call] {
			continue
		}
		seen[call] = true
		at := plan.PathOf(names[0])
		pass.Report(r, &analysis.Finding{At: at, Finding: report.Finding{
			Kind: report.KindHiddenImpact, Severity: report.SeverityNote, Cause: r.EditAt(at).Cause, SummaryOnly: true,
			Title: report.Textf("The edit of %s changes nothing in %s", words.Codes(names), report.Code(call)),
			Detail: "Either the objects are like that already, or the module does not use the value here, or has it in `ignore_changes`. " +
				"replan cannot see the module's `lifecycle` blocks.",
		}})
	}
}
