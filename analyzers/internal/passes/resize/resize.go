// Package resize finds an update in place that gives a machine another size.
package resize

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/readback"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism resized-in-place. It goes by names, so it gives only a note.
var Analyzer = &analysis.Analyzer{
	Name:     "resized-in-place",
	Doc:      "An update in place that gives a machine, a database or a pool of nodes another size, which seldom works without a restart.",
	YieldsTo: []*analysis.Analyzer{readback.Analyzer},
	Run:      run,
}

var (
	machine = memo.Regexp(`_(?:instance|server|machine|vm|droplet|node|node_?pool|cluster|broker)(?:_v\d)?$`)
	size    = memo.Regexp(`^(?:size|shape|flavor(?:_id|_name)?|(?:vm|instance|node)_size|instance_class|(?:instance|machine|node|server|commercial)_type)$`)
	// named matches the name of a size, as in "s-2vcpu-4gb". An amount, as in "20Gi", is more likely a disk's.
	named = memo.Regexp(`^[A-Za-z]`)
)

func run(pass *analysis.Pass) {
	var isMachine memo.Map[string, bool]
	for r := range pass.Changes() {
		if r.Action != plan.Update || !isMachine.Get(r.Address.Type, func() bool { return machine().MatchString(r.Address.Type) }) {
			continue
		}
		edits := r.DecidingEdits()
		i := slices.IndexFunc(edits, resizes)
		if i >= 0 && !pass.IsMoved(r) && !r.HasRuleOf(report.KindHiddenImpact) && !pass.Fails(r) && !pass.Explained(r, edits[i].Path()) {
			pass.Report(r, finding(pass, r, edits[i]))
		}
	}
}

func resizes(edit *diff.Node) bool {
	return edit.Op == diff.Changed && size().MatchString(edit.Step.Name) && named().MatchString(edit.Before.Text()) && named().MatchString(edit.After.Text())
}

func finding(pass *analysis.Pass, r *model.Resource, edit *diff.Node) *analysis.Finding {
	nodes := []*diff.Node{edit}
	return pass.About(nodes, report.Finding{
		Kind: report.KindHiddenImpact, Severity: report.SeverityNote, SummaryOnly: true, Table: pass.Table(nodes),
		Title:  report.Textf("The new %s is likely to take a restart", report.Code(r.VisibleName(edit.Path()))),
		Detail: "Most clouds stop a machine to give it another size, or exchange the nodes of a cluster one by one. Whether that interrupts anything depends on the service.",
		Fix:    &report.Fix{Summary: "Apply when a restart does no harm."},
	})
}
