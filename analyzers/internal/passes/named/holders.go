package named

import (
	"maps"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// holdersOf returns, for each object, the remaining resources of its provider that have one of its lost handles.
func holdersOf(pass *analysis.Pass, losses []loss) map[*model.Resource][]*model.Resource {
	byText, providers := map[string][]loss{}, map[string]bool{}
	for _, l := range losses {
		// Where objects in several places have one name, one finding is enough, and the search stays linear.
		if text := l.r.Before.Get(l.handle).Text(); !slices.ContainsFunc(byText[text], func(other loss) bool { return other.r.Address.Type == l.r.Address.Type }) {
			byText[text], providers[l.r.Address.Provider()] = append(byText[text], l), true
		}
	}
	holders := map[*model.Resource][]*model.Resource{}
	for _, holder := range pass.MayHold(maps.Keys(byText)) {
		if !providers[holder.Address.Provider()] {
			continue
		}
		for argument, v := range holder.After.Fields() {
			eachText(argument, v, func(field, text string) {
				for _, l := range byText[text] {
					if l.r != holder && pointsTo(holder, field, l) && isWritten(holder, argument) && !l.r.HasFactAbout(holder) {
						holders[l.r] = append(holders[l.r], holder)
					}
				}
			})
		}
	}
	return holders
}

// eachText visits the strings of an argument, each with the name of its own field. Maps hold the author's keys, and are left out.
func eachText(field string, v plan.Value, visit func(field, text string)) {
	if v.Kind() == plan.String {
		visit(field, v.Text())
	}
	for _, element := range v.Elements() {
		eachText(field, element, visit)
		for name, member := range element.Fields() {
			eachText(name, member, visit)
		}
	}
}

// pointsTo takes a mere name for the object's only in its place, and in a field that is named after its type.
func pointsTo(holder *model.Resource, field string, l loss) bool {
	if l.handle != "name" {
		return field != l.handle || holder.Address.Type != l.r.Address.Type
	}
	// A field that is named after the holder's own type has the holder's name.
	subject := subjectOf(field)
	return isAbout(subject, l.r.Address.Type) && (holder.Address.Type == l.r.Address.Type || !isAbout(subject, holder.Address.Type)) &&
		holder.Address.Provider() == l.r.Address.Provider() && l.r.Place().Compare(holder.PlannedPlace(), model.Scopes) == model.Same
}

// subjectOf gives `role` for role, roles and role_names.
func subjectOf(field string) string {
	field = strings.TrimSuffix(strings.TrimSuffix(field, "_names"), "_name")
	if stem, ok := strings.CutSuffix(field, "ies"); ok {
		return stem + "y"
	}
	if strings.HasSuffix(field, "ss") {
		return field
	}
	return strings.TrimSuffix(field, "s")
}

// isAbout reports whether a type ends in the subject, or the subject in all of the type but its provider, as `token_policy` does.
func isAbout(subject, resourceType string) bool {
	kind := kindOf(resourceType)
	_, own, _ := strings.Cut(kind, "_")
	return strings.HasSuffix(kind, "_"+subject) || strings.HasSuffix(subject, "_"+own)
}

var version = memo.Regexp(`_v\d+$`)

// kindOf is the same for a type and its successor.
func kindOf(resourceType string) string { return version().ReplaceAllString(resourceType, "") }

// isWritten is false of what the cloud reports by itself, and of what follows the object through a reference.
func isWritten(r *model.Resource, argument string) bool {
	path := plan.PathOf(argument)
	set, known := r.Sets(path)
	node := r.Root.Child(argument).Schema
	return !r.Block.IgnoresPartOf(path) && (set && known || !known && node != nil && !node.IsComputed())
}
