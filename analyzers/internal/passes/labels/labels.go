// Package labels finds a replacement that only tags, labels or a description force.
package labels

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/respelled"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism replaced-for-labels.
var Analyzer = &analysis.Analyzer{
	Name:     "replaced-for-labels",
	Doc:      "A replacement that only tags, labels or a description force.",
	YieldsTo: []*analysis.Analyzer{respelled.Analyzer},
	Run:      analysis.EachChange(check),
}

// labelsOn cuts a path after the tags or labels that it leads through, or to nothing. A selector's labels are no mere labels.
func labelsOn(path plan.Path) plan.Path {
	if isProse(path) {
		return path
	}
	i := slices.IndexFunc(path, func(step plan.Step) bool {
		last := step.Name[strings.LastIndex(step.Name, "_")+1:]
		return step.Name == "tags_all" || (last == "tags" || last == "labels") && step.Name != "match_labels"
	})
	return path[:i+1]
}

// isProse is true of the words that an object has only for people to read.
func isProse(path plan.Path) bool {
	return len(path) == 1 && (path[0].Name == "description" || path[0].Name == "comment")
}

// check passes over what is created first: such an object, like a template, is meant to be replaced with every edit.
func check(pass *analysis.Pass, r *model.Resource) {
	if !r.IsForcedByValues() || r.CreateFirst || pass.UnintendedBy(r) != nil ||
		slices.ContainsFunc(r.ReplacePaths, func(path plan.Path) bool { return len(labelsOn(path)) == 0 }) {
		return
	}
	nodes := r.ForcingNodes()
	if len(nodes) == 0 {
		return
	}
	var edits []*diff.Node
	for _, n := range nodes {
		edits = append(edits, n.Edits()...)
	}
	path := labelsOn(r.ReplacePaths[0])
	f := &analysis.Finding{At: nodes[0].Path(), Values: diff.Values(edits), Finding: report.Finding{
		Kind: report.KindNeedlessReplace, Severity: report.SeverityWarning, Attribute: words.Attribute(path), Table: pass.Table(edits),
		Title:   report.Textf("Apply replaces the resource only for its %s", report.Code(words.Attribute(path))),
		Detail:  "The provider cannot make that change in place. Whether the replacement can be avoided depends on whether the cloud can.",
		Warning: identity.Renew(r).Warning,
		Fix:     advice.Ignore("Make the same change in the cloud first, and plan again. Or keep the resource as it is, and ignore the change.", r, path),
	}}
	// Few clouds can change such words if the provider cannot, and what a replacement loses has its own finding.
	if len(r.ReplacePaths) == 1 && isProse(path) && !r.Cause().IsUnmade() {
		f.Severity = report.SeverityNote
	}
	pass.Report(r, f)
}
