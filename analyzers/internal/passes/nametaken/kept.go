package nametaken

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// keepers finds the objects that hold a unique name from the start of apply to its end.
// Two new objects of one name are left to same-object: both may pass a provider's check if they are created at once.
type keepers struct {
	pass   *analysis.Pass
	byName memo.Map[typeFact, map[string]*model.PlaceIndex]
}

type typeFact struct {
	resourceType string
	fact         *knowledge.Fact
}

func (k *keepers) check(r *model.Resource) {
	for _, fact := range r.Facts {
		if !fact.Unique || !r.Remains() || r.Action == plan.Update && r.Diff.Child(fact.Attributes[0][0]) == nil {
			continue
		}
		places := k.of(r.Address.Type, fact)
		if len(places) == 0 {
			continue
		}
		name := scopedName(fact, r.After)
		if places[name] == nil || name == scopedName(fact, r.Before) || k.pass.Fails(r) || !isRefused(r, fact) {
			continue
		}
		near := places[name].Near(r)
		if i := slices.IndexFunc(near, func(other *model.Resource) bool { return k.inOnePlace(r, other) && !repeats(r, other) }); i >= 0 {
			k.pass.Report(r, keptByOther(k.pass, r, near[i], fact))
		}
	}
}

func (k *keepers) of(resourceType string, fact *knowledge.Fact) map[string]*model.PlaceIndex {
	return k.byName.Get(typeFact{resourceType, fact}, func() map[string]*model.PlaceIndex {
		places := map[string]*model.PlaceIndex{}
		for _, r := range k.pass.OfType(resourceType) {
			if !r.Survives() {
				continue
			}
			if name := scopedName(fact, r.Before); name != "" && name == scopedName(fact, r.After) {
				if places[name] == nil {
					places[name] = &model.PlaceIndex{}
				}
				places[name].Add(r)
			}
		}
		return places
	})
}

// scopedName joins a name and its parents, or gives "" unless all are known. A place is compared apart, since a provider fills it in.
func scopedName(fact *knowledge.Fact, object plan.Value) string {
	var b strings.Builder
	for i, field := range fact.Attributes {
		if slices.Contains(model.Scopes, field[0]) {
			continue
		}
		values := field.Values(object)
		if !object.Get(field[0]).IsKnown() || i == 0 && (len(values) != 1 || values[0].Text() == "") {
			return ""
		}
		for _, v := range values {
			if !v.IsKnown() {
				return ""
			}
			b.WriteString(v.Text())
		}
		b.WriteByte(0)
	}
	return b.String()
}

func isRefused(r *model.Resource, fact *knowledge.Fact) bool {
	taken := adopts(r, fact)
	return r.Action == plan.Update || taken.IsKnown() && !taken.IsTrue()
}

// inOnePlace needs one provider configuration, and no place that the author takes from something new.
func (k *keepers) inOnePlace(r, other *model.Resource) bool {
	isPending := func(scope string) bool {
		set, known := r.Sets(plan.PathOf(scope))
		return !r.After.Get(scope).IsKnown() && (set || !known)
	}
	head := k.pass.Revision.Head
	return r.HasKnownProvider() && head.Provider(r.Address).Name == head.Provider(other.Address).Name &&
		!slices.ContainsFunc(model.Scopes, isPending) && r.PlannedPlace().Compare(other.Place(), model.Scopes) == model.Same
}

// repeats reports whether a new object asks for nothing that the other lacks. Some clouds answer that with the object that they have.
func repeats(r, other *model.Resource) bool {
	return r.Action != plan.Update && !slices.ContainsFunc(r.After.Names(), func(name string) bool {
		v := r.After.Get(name)
		return name != "timeouts" && !strings.HasPrefix(name, "tags") && !v.IsZero() && !v.HasUnknown() && !plan.Equal(v, other.After.Get(name))
	})
}

func keptByOther(pass *analysis.Pass, r, other *model.Resource, fact *knowledge.Fact) *analysis.Finding {
	name := fact.Attributes[0]
	f := analysis.Failure(fact, name.Path())
	f.Others, f.Values = []*model.Resource{other}, append(name.Values(r.After), plan.StringOf(other.Name))
	f.Title = report.Textf("%s already has the %s %s, and keeps it", report.Code(other.Name), report.Code(f.Attribute), report.Code(pass.Secrets.Bare(f.Values[0])))
	f.Detail = report.Textf("Terraform does not compare resources with each other. %s", fact.Why)
	f.Fix = &report.Fix{Summary: report.Textf("Give this one another %s, or merge the two resources.", report.Code(f.Attribute))}
	return f
}
