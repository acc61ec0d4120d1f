package sameobject

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// findMutualRemovals finds two updates that each take from one list what is the other's.
// That needs no configuration, and holds even if the two differ in other arguments.
func findMutualRemovals(pass *analysis.Pass, resources []*model.Resource) {
	const mostAlike = 20 // more do not fight, but lose what they have in common
	losses := map[*model.Resource][]*diff.Node{}
	byID := map[string][]*model.Resource{} // whole, and by each of its parts
	for _, r := range resources {
		if lost := onlyLosses(r); lost != nil {
			losses[r] = lost
			id := r.Before.Get("id").Text()
			for _, key := range append(identity.Parts(id), id) {
				if len(byID[key]) < mostAlike {
					byID[key] = append(byID[key], r)
				}
			}
		}
	}
	for _, r := range resources {
		if losses[r] == nil || isSettled(pass, r) {
			continue
		}
		near := slices.Concat(byID[r.Before.Get("id").Text()], byID[losses[r][0].Before.Text()])
		i := slices.IndexFunc(near, func(other *model.Resource) bool {
			return other != r && takesFrom(r, other, losses) && takesFrom(other, r, losses) && !isSettled(pass, other) &&
				r.Place().Compare(other.Place(), model.Scopes) == model.Same
		})
		if i >= 0 {
			f := mutual(r, near[i], losses[r][0].Argument())
			pass.Include(f, nil, r, near[i])
			pass.Report(r, f)
		}
	}
}

// onlyLosses returns the edits of an update that does nothing but take texts from one list, unless an author is known to.
func onlyLosses(r *model.Resource) []*diff.Node {
	if r.Action != plan.Update || !namesAnObject(r.Before.Get("id")) {
		return nil
	}
	edits := r.DecidingEdits()
	if len(edits) == 0 || slices.ContainsFunc(edits, func(edit *diff.Node) bool {
		return edit.Op != diff.Removed || edit.Parent != edits[0].Parent || edit.Before.Text() == "" || r.CauseOf(edit).Kind == report.CauseEdit
	}) {
		return nil
	}
	return edits
}

// takesFrom reports whether r loses an element that the other does not, and that is the other's by its id.
func takesFrom(r, other *model.Resource, losses map[*model.Resource][]*diff.Node) bool {
	lost, theirs, id := losses[r][0], losses[other], other.Before.Get("id").Text()
	return lost.Name() == theirs[0].Name() && !slices.ContainsFunc(theirs, func(edit *diff.Node) bool { return plan.Equal(edit.Before, lost.Before) }) &&
		(slices.Contains(identity.Parts(id), lost.Before.Text()) || id == r.Before.Get("id").Text() && !identity.HasOtherParent(r.Before, other.Before))
}

func mutual(a, b *model.Resource, list *diff.Node) *analysis.Finding {
	both := []*model.Resource{a, b}
	return &analysis.Finding{At: list.Path(), Values: model.NameValues(both), Finding: report.Finding{
		Kind: report.KindOwnershipConflict, Severity: report.SeverityWarning, Attribute: words.Attribute(list.Path()),
		Title:  report.Textf("%s each take out of %s what seems to be the other's", words.Codes(model.Names(both)), report.Code(a.VisibleName(list.Path()))),
		Detail: "If both manage one list in the cloud, apply removes what each has set, and they undo each other from then on.",
		Fix:    &report.Fix{Summary: "Merge them into one resource."},
	}}
}
