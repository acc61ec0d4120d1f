package sameobject

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// findTakenIdentities finds a new resource that is to be an object which a sibling of its type has, or is to have.
func findTakenIdentities(pass *analysis.Pass, resources []*model.Resource) {
	id, ok := identityAmong(resources)
	if !ok {
		return
	}
	key := func(r *model.Resource) string { return id.Key(r.Current()) }
	for _, alike := range distinct.Groups(resources, key) {
		// What exists comes first, so that a new resource is blamed.
		distinct.PutFirst(alike, func(r *model.Resource) bool { return r.Action != plan.Create })
		if len(alike) < 2 || key(alike[0]) == "" {
			continue
		}
		var earlier model.PlaceIndex
		for _, r := range alike {
			if r.Action == plan.Create && !isSettled(pass, r) {
				near := earlier.Near(r)
				if i := slices.IndexFunc(near, func(other *model.Resource) bool { return collides(r, other) && !isSettled(pass, other) }); i >= 0 {
					pass.Report(r, taken(r, near[i], id))
				}
			}
			earlier.Add(r)
		}
	}
}

// identityAmong takes what tells the objects apart from a fact, or else from the id of one that exists.
func identityAmong(resources []*model.Resource) (identity.Identity, bool) {
	created := slices.IndexFunc(resources, func(r *model.Resource) bool { return r.Action == plan.Create })
	if created < 0 {
		return identity.Identity{}, false
	}
	if fields := identity.UniqueBy(resources[created]); fields != nil {
		return identity.Identity{Fields: fields}, true
	}
	existing := slices.IndexFunc(resources, func(r *model.Resource) bool { return r.Before.Get("id").Text() != "" })
	if existing < 0 {
		return identity.Identity{}, false
	}
	return identity.FromID(resources[existing], resources[created].After)
}

func collides(r, other *model.Resource) bool {
	theirs := other.Current()
	isUnsure := func(name string) bool {
		return theirs.Get(name).Text() != "" && r.After.Get(name).HasUnknown() && isSet(r, name)
	}
	return other.Action != plan.Forget && !hidesParent(other, r) && !identity.HasOtherParent(theirs, r.After) &&
		!slices.ContainsFunc(theirs.Names(), isUnsure) && isInOnePlace(r, other)
}

// isInOnePlace knows that a module is often called once for each account, and that a new object does not show which is its own.
func isInOnePlace(r, other *model.Resource) bool {
	isNear := r.Address.Module == other.Address.Module || r.HasKnownProvider() && other.HasKnownProvider()
	return isNear && r.Place().Compare(other.PlannedPlace(), model.Scopes) == model.Same
}

// hidesParent reports whether a printed plan leaves out of r what may put it elsewhere than the other.
func hidesParent(r, other *model.Resource) bool {
	return r.Current().IsPartial() && (r.Block == nil || other.Block == nil ||
		slices.ContainsFunc(slices.Concat(r.Block.Arguments(), other.Block.Arguments()), func(name string) bool {
			isShown := r.Current().Get(name).IsScalar() && other.Current().Get(name).IsScalar()
			return identity.IsParent(name) && !isShown && !identity.HaveOneReference(r, other, name)
		}))
}

// isSet is true unless the provider is known to compute an attribute. An unknown argument may be the id of a new parent.
func isSet(r *model.Resource, name string) bool {
	set, known := r.Sets(plan.PathOf(name))
	return set || !known && name != "id" && !r.Root.Child(name).Schema.IsComputed()
}

func taken(r, other *model.Resource, id identity.Identity) *analysis.Finding {
	shown := slices.DeleteFunc(slices.Clone(id.Fields), func(field knowledge.Pattern) bool { return identity.Name(field, r.After) == "" })
	names := distinct.Keys(shown, knowledge.Pattern.String)
	f := &analysis.Finding{At: id.Fields[0].Path(), Others: []*model.Resource{other}, Values: append(id.Fields[0].Values(r.After), plan.StringOf(other.Name)), Finding: report.Finding{
		Kind: report.KindOwnershipConflict, Severity: report.SeverityWarning, Attribute: id.Fields[0].String(),
		Title: report.Textf("The new resource is the same object as %s: both have the same %s", report.Code(other.Name), words.Codes(names)),
		Detail: "If the cloud refuses a second object of that identity, apply fails. " +
			"If it overwrites the first, the two resources undo each other from then on.",
		Fix: &report.Fix{Summary: report.Textf("Merge the two resources, or let the new one differ in %s.", words.Pick(len(names), "that", "one of those"))},
	}}
	if !other.Remains() {
		f.Kind = report.KindHiddenImpact
		f.Detail = "Nothing makes Terraform delete the old one first. If the create comes first, it fails, or the delete removes what it made."
		f.Fix.Summary = "Keep the object with a `moved` block, or apply the delete on its own first."
	}
	return f
}
