// Package readback finds edits that come of what a provider reads back, and not of anything that an author wrote.
package readback

import (
	"slices"
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/exposure"
	"github.com/replan-bot/replan/analyzers/internal/passes/labels"
	"github.com/replan-bot/replan/analyzers/internal/passes/sibling"
	"github.com/replan-bot/replan/analyzers/internal/passes/unknowns"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism read-back. It rests on no fact, so the change stays real.
var Analyzer = &analysis.Analyzer{
	Name:     "read-back",
	Doc:      "An edit that the pull request did not make, of a value that is read back masked or not at all, or that the cloud or the provider fills in.",
	YieldsTo: []*analysis.Analyzer{exposure.Analyzer, sibling.Analyzer, labels.Analyzer, unknowns.Analyzer},
	Run:      run,
}

// harms are the kinds of finding beside which no edit of an update is to be called idle.
var harms = []report.Kind{report.KindWillFail, report.KindHiddenImpact, report.KindExposure, report.KindOwnershipConflict}

func run(pass *analysis.Pass) {
	// Nothing that is read back makes a create or a delete, so one that was there before shows that the base waits to be applied.
	isApplied := sync.OnceValue(func() bool {
		return !slices.ContainsFunc(pass.Changed, func(r *model.Resource) bool { return !r.IsEdited() && r.Cause().Kind == report.CausePreExisting })
	})
	for r := range pass.Changes() {
		isSettled := r.Action == plan.Update && pass.Explained(r, nil, harms...) || r.Action == plan.Replace && pass.UnintendedBy(r) != nil
		if !r.IsEdited() || pass.IsMoved(r) || isSettled {
			continue
		}
		found := shapesOf(pass, r, isApplied)
		if r.Action == plan.Update && found == nil {
			found = stamps(pass, r)
		}
		if r.Action == plan.Replace && found != nil {
			pass.Report(r, replacement(pass, r, found))
			continue
		}
		for _, alike := range distinct.Groups(found, func(e edit) *shape { return e.shape }) {
			if f := update(pass, r, alike); f.Kind == report.KindNoOp {
				pass.ReportIdle(r, f)
			} else {
				pass.Report(r, f)
			}
		}
	}
}

// shapesOf returns the edits of r that have a shape. It returns none if another, which the pull request is not known
// to have made, has none: whatever is behind that one may be behind them all. A replacement needs all that force it.
func shapesOf(pass *analysis.Pass, r *model.Resource, isApplied func() bool) (found []edit) {
	for _, n := range r.DecidingEdits() {
		e := edit{Node: n, of: r, cause: r.CauseOf(n), showsDrift: pass.Plan.ListsUnchanged, isApplied: isApplied}
		isMade := e.cause.Kind != "" && !e.cause.IsUnmade() && !e.isImported()
		if r.Action == plan.Update && (isMade || pass.Explained(r, n.Path()) || e.isRecomputed()) {
			continue
		}
		i := slices.IndexFunc(shapes, func(s *shape) bool { return s.fits(e) })
		if isMade || i < 0 {
			return nil
		}
		e.shape = shapes[i]
		found = append(found, e)
	}
	return found
}

// stamps is for an update of unknown cause that only takes keys away. It returns those that a server has added.
func stamps(pass *analysis.Pass, r *model.Resource) (found []edit) {
	for n := range r.Diff.All() {
		if !n.IsEdit() || n.After.Kind() == plan.Unknown && r.IsLeftToProvider(n) {
			continue
		}
		if n.Op != diff.Changed || n.After.Kind() != plan.Null || n.Parent == nil {
			return nil
		}
		if e := (edit{Node: n, of: r, shape: stamped}); stamped.fits(e) && r.CauseOf(n).Kind == "" && !pass.Explained(r, n.Path()) {
			found = append(found, e)
		}
	}
	return found
}

// update calls the edits a no-op only if all of them look idle.
func update(pass *analysis.Pass, r *model.Resource, alike []edit) *analysis.Finding {
	f := finding(pass, r, alike, alike[0].shape, "The plan has an edit because ")
	f.Kind, f.Severity = report.KindNoOp, report.SeverityNote
	if slices.ContainsFunc(alike, func(e edit) bool { return e.shape.looksIdle == nil || !e.shape.looksIdle(e) }) {
		f.Kind = report.KindPreExisting
	} else {
		f.Detail += " Apply sends the update all the same, and nothing proves that harmless."
	}
	return f
}

// replacement takes the last shape, which says least, for edits of several.
func replacement(pass *analysis.Pass, r *model.Resource, edits []edit) *analysis.Finding {
	s := *edits[0].shape
	if slices.ContainsFunc(edits, func(e edit) bool { return e.shape != edits[0].shape }) {
		s = *shapes[len(shapes)-1]
	} else if s.fix != "" {
		s.fix = "To keep the object, ignore changes to it."
	}
	f := finding(pass, r, edits, &s, "Apply replaces the resource because ")
	f.Kind, f.Severity = report.KindNeedlessReplace, report.SeverityWarning
	if s.isNews {
		f.Kind = report.KindPreExisting
	}
	return f
}

func finding(pass *analysis.Pass, r *model.Resource, edits []edit, s *shape, lead string) *analysis.Finding {
	nodes := distinct.Keys(edits, func(e edit) *diff.Node { return e.Node })
	named := nodes
	if s.isOfList {
		named = distinct.Keys(nodes, (*diff.Node).Argument)
	}
	f := pass.About(nodes, report.Finding{
		Title: report.Textf(lead+s.reason, words.Codes(pass.PathNames(named))), Detail: s.detail, Table: pass.Table(nodes),
	})
	if e := edits[0]; !e.showsDrift && !s.isPlain && !e.isImported() {
		f.Detail += " A printed plan does not show whether it was changed outside Terraform."
	}
	switch {
	case s.advice != "":
		f.Fix = &report.Fix{Summary: s.advice}
	case s.fix != "":
		f.Fix = advice.Ignore(s.fix, r, f.AlsoAt...)
	default:
		f.Fix = advice.KeepCurrent(pass.Model, r, named)
	}
	if s.mayBeMeant {
		f.Fix.Summary, f.Fix.Edits = "Find out which value is right, and go on only if it is the cloud's. "+f.Fix.Summary, nil
	}
	return f
}
