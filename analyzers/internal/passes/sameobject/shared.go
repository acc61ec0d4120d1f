package sameobject

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// findSharedIDs finds resources of one type that hold one existing object.
func findSharedIDs(pass *analysis.Pass, resources []*model.Resource) {
	changed := model.ByID(distinct.Where(resources, (*model.Resource).IsChanged), "id")
	holders := slices.DeleteFunc(slices.Clone(resources), func(r *model.Resource) bool {
		return len(changed) == 0 || r.Action == plan.Forget || r.Before.Get("id").IsSensitive() || changed[r.Before.Get("id").Text()] == nil
	})
	for _, alike := range distinct.Groups(holders, func(r *model.Resource) string { return r.Before.Get("id").Text() }) {
		if len(alike) > 1 && namesAnObject(alike[0].Before.Get("id")) {
			findSharedID(pass, alike)
		}
	}
}

// findSharedID looks once in each place, since an id that is a mere name may be used in many.
func findSharedID(pass *analysis.Pass, alike []*model.Resource) {
	var index model.PlaceIndex
	for _, r := range alike {
		index.Add(r)
	}
	seen := map[*model.Resource]bool{}
	for _, r := range alike {
		if !r.IsChanged() || seen[r] || isSettled(pass, r) {
			continue
		}
		var holders []*model.Resource
		for _, other := range index.Near(r) {
			if seen[other] = true; other == r || isOneObject(r, other) {
				holders = append(holders, other)
			}
		}
		if len(holders) > 1 && slices.ContainsFunc(holders, (*model.Resource).Remains) {
			f := sharedID(holders)
			pass.Include(f, nil, holders...)
			pass.Report(r, f)
		}
	}
}

// namesAnObject is false of what providers store where there is no object: a placeholder, or the time of creation.
func namesAnObject(id plan.Value) bool {
	_, err := time.Parse(time.RFC3339, id.Text())
	return !slices.Contains([]string{"", "-", "none"}, id.Text()) && err != nil
}

var qualified = regexp.MustCompile(`^(arn:|/subscriptions/|projects/|https://)`)

// isOneObject needs more than one id: two reads of one object agree in all else, but for the switches that only the state keeps.
// An id that is a mere name may hold only within a parent. If the plan hides the rest, drift or an edit must show that another writes to it.
func isOneObject(a, b *model.Resource) bool {
	for name, x := range a.Before.Fields() {
		y := b.Before.Get(name)
		isLocal := name == "timeouts" || x.Kind() == plan.Bool || x.IsZero() && y.IsZero()
		if x.IsKnown() && y.IsKnown() && !isLocal && !x.IsPartial() && !y.IsPartial() && !plan.Equal(x, y) {
			return false
		}
	}
	isShown := !a.Before.IsPartial() && !b.Before.IsPartial()
	return qualified.MatchString(a.Before.Get("id").Text()) || isParentsID(a) || isParentsID(b) ||
		(isShown || a.Drift != nil || b.Drift != nil || overwrites(a, b) && !hidesParent(b, a)) && a.Place().Compare(b.Place(), model.Scopes) == model.Same
}

// isParentsID reports whether r shows all its parents, and has a path made of them for its id. Nothing that another hides can then tell them apart.
func isParentsID(r *model.Resource) bool {
	parents, id := 0, r.Before.Get("id").Text()
	for name, v := range r.Before.Fields() {
		if !identity.IsParent(name) || v.IsEmpty() {
			continue
		}
		if parents++; len(v.Text()) < 2*model.ShortestID || !slices.Contains(identity.Parts(id), v.Text()) {
			return false
		}
	}
	return parents > 0 && !r.Before.IsPartial() && strings.HasPrefix(id, "/")
}

// overwrites reports whether r takes away, without an author's edit, a value that the other is to have in the same attribute.
func overwrites(r, other *model.Resource) bool {
	const most = 100 // each searches all that the other has
	edits := r.DecidingEdits()
	return slices.ContainsFunc(edits[:min(len(edits), most)], func(edit *diff.Node) bool {
		isLost := func(v plan.Value) bool { return plan.Equal(v, edit.Before) }
		root := edit.Path().Root()
		kept := other.After.Get(root)
		// A printed list hides what it keeps.
		mayHide := kept.Kind() == plan.List && kept.IsPartial() && edit.After.Kind() == plan.Null && !other.Before.Get(root).Any(isLost)
		return edit.Op != diff.Reordered && edit.Before.Kind() != plan.Bool && !edit.Before.IsZero() &&
			(mayHide || kept.Any(isLost)) && r.CauseOf(edit).IsUnmade()
	})
}

func sharedID(holders []*model.Resource) *analysis.Finding {
	f := &analysis.Finding{Finding: report.Finding{
		Kind: report.KindOwnershipConflict, Severity: report.SeverityWarning,
		Title:  report.Textf("%s are one object in the cloud", words.Codes(model.Names(holders))),
		Detail: "They have the same id. What apply does to one happens to all, and each undoes what another sets differently.",
		Fix:    &report.Fix{Summary: "Keep one of them. Take the others out of the configuration with a `removed` block that has `destroy = false`."},
	}}
	for _, r := range holders {
		if f.Values = append(f.Values, plan.StringOf(r.Name+string(r.Action))); r.IsDestroyed() {
			f.Warning = report.Textf("Destroying %s destroys the object that the others keep.", report.Code(r.Name))
		}
	}
	return f
}
