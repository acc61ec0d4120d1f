package sibling

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// index finds the objects that stay, and that refer to a resource.
type index struct {
	// byValue goes by the texts in their arguments, and byReference by their configuration where the plan hides those.
	byValue     map[string][]*model.Resource
	byReference map[*model.Resource][]*model.Resource
}

// mostHolders bounds those of one text. What more resources have in common is a place, such as their group.
const mostHolders = 500

func newIndex(resources []*model.Resource) index {
	x := index{map[string][]*model.Resource{}, map[*model.Resource][]*model.Resource{}}
	for _, r := range resources {
		if !r.Survives() || r.Address.Data {
			continue
		}
		for name, v := range r.After.Fields() {
			if name != "name" {
				x.add(r, name, v)
			}
		}
		if r.After.IsPartial() && r.Block == nil {
			for _, part := range idParts(r) {
				x.byValue[part] = append(x.byValue[part], r)
			}
		}
		if r.After.IsPartial() {
			for _, referent := range r.Referents() {
				x.byReference[referent] = append(x.byReference[referent], r)
			}
		}
	}
	return x
}

// add files texts, and also numbers and lists where the name says that they are ids.
func (x index) add(r *model.Resource, name string, v plan.Value) {
	switch {
	case v.Text() != "" && (v.Kind() == plan.String || isID(name)):
		x.byValue[v.Text()] = append(x.byValue[v.Text()], r)
	case v.Kind() == plan.List && isID(name):
		for _, id := range v.Elements() {
			x.add(r, name, id)
		}
	}
}

// idParts splits an id that joins others, which is all that a printed plan shows of a resource that stays.
func idParts(r *model.Resource) []string {
	const most = 4
	parts := identity.Parts(r.After.Get("id").Text())
	if len(parts) < 2 || len(parts) > most {
		return nil
	}
	return parts
}

func isID(name string) bool { return strings.HasSuffix(name, "_id") || strings.HasSuffix(name, "_ids") }

// owners returns the resources that refer to r and seem to have set what an edit takes away. Their type must be named
// after the attribute or as a part of r, unless the value came as drift, and they must hold one of the lost values.
// One that hides its values needs both names.
func (x index) owners(r *model.Resource, edit *diff.Node) (found []*model.Resource) {
	var own []string
	candidates := slices.Clone(x.byReference[r])
	noun := r.Address.Type[strings.LastIndex(r.Address.Type, "_")+1:]
	for _, name := range []string{"id", "name", "arn", "self_link", "object_id", "identifier", noun + "_id", noun + "_name"} {
		if text := r.Before.Get(name).Text(); text != "" && len(x.byValue[text]) <= mostHolders {
			own, candidates = append(own, text), append(candidates, x.byValue[text]...)
		}
	}
	for _, other := range distinct.Of(candidates) {
		if other.Address.Type == r.Address.Type || other.Address.Provider() != r.Address.Provider() {
			continue
		}
		isNamed := slices.ContainsFunc(edit.Path().Names(), func(name string) bool { return IsNamedAfter(other.Address.Type, name) })
		isPart := isPartOf(other.Address.Type, r.Address.Type)
		isHeld := (isNamed || isPart || r.UndoesDrift(edit) && isLong(edit.Before)) && holds(other, edit, own) || isPart && setsTheSame(other, edit)
		if isHeld || isNamed && isPart && other.After.IsPartial() && edit.After.IsEmpty() && r.CauseOf(edit).IsUnmade() {
			found = append(found, other)
		}
	}
	return found
}

// isLong is true of a text that two resources do not both have by accident.
func isLong(v plan.Value) bool { return len(v.Text()) >= 2*model.ShortestID }

// IsNamedAfter reports whether a type's name has that of an attribute in it, in the singular.
func IsNamedAfter(resourceType, attribute string) bool {
	for _, ending := range []string{"_ids", "_id", "_arns", "ies", "es", "s"} {
		attribute = strings.TrimSuffix(attribute, ending)
	}
	return len(attribute) > 2 && strings.Contains(resourceType, "_"+attribute)
}

func isPartOf(part, whole string) bool {
	return strings.HasPrefix(part, whole+"_") || slices.ContainsFunc(partEndings, func(ending string) bool { return strings.HasSuffix(part, ending) })
}

var partEndings = []string{
	"_attachment", "_attach", "_association", "_assignment", "_connection", "_membership", "_memberships", "_member", "_members", "_binding", "_bindings", "_settings",
}

// setsTheSame is for the numbers and switches that say little by their value: the resource must have one under the same name.
func setsTheSame(r *model.Resource, edit *diff.Node) bool {
	name := edit.Step.Name
	return edit.Before.IsScalar() && strings.Contains(name, "_") && plan.Equal(r.After.Get(name), edit.Before)
}

// holds reports whether a resource has every text of a lost value that it has a place for, and at least one.
// So of several routes to one gateway, only that with the same name and range is the owner.
func holds(r *model.Resource, edit *diff.Node, except []string) bool {
	lost, areIDs := edit.Before, isID(edit.Field())
	for name, v := range lost.Fields() {
		if theirs := r.After.Get(name); name != "id" && v.Text() != "" && theirs.Text() != "" && !strings.EqualFold(v.Text(), theirs.Text()) {
			return false
		}
	}
	return lost.Any(func(v plan.Value) bool {
		return (v.Kind() == plan.String || areIDs) && v.Text() != "" && !slices.Contains(except, v.Text()) &&
			(slices.Contains(idParts(r), v.Text()) || r.After.Any(func(theirs plan.Value) bool { return strings.EqualFold(v.Text(), theirs.Text()) }))
	})
}
