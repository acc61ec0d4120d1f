package dependants

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// idleParts returns, for each replaced object, the unchanged ones that are part of it.
// Such a one has an id below its parent's. If that is a mere name, it must also refer to it. So must one whose type attaches.
func idleParts(resources, replaced []*model.Resource) map[*model.Resource][]*model.Resource {
	if len(replaced) == 0 {
		return nil
	}
	byID, isReplaced, types := model.ByID(replaced, "id"), map[*model.Resource]bool{}, map[string]bool{}
	for _, r := range replaced {
		isReplaced[r], types[r.Address.Type] = true, true
	}
	parts, mayAttach := map[*model.Resource][]*model.Resource{}, map[string]bool{}
	for _, part := range resources {
		if part.Action != plan.NoOp || part.Address.Data {
			continue
		}
		var above []*model.Resource
		for id := range prefixes(part.Before.Get("id").Text(), "/:|") {
			if parent := byID[id]; parent != nil && strings.Count(id, "/") > 2 {
				parts[parent] = append(parts[parent], part)
			} else if parent != nil {
				above = append(above, parent)
			}
		}
		t := part.Address.Type
		if _, seen := mayAttach[t]; !seen {
			mayAttach[t] = attachment().MatchString(t) || slices.ContainsFunc(slices.Collect(prefixes(t, "_")), func(kin string) bool { return types[kin] })
		}
		if above == nil && !mayAttach[t] {
			continue
		}
		for _, parent := range part.Referents() {
			if isReplaced[parent] && (isKin(part, parent) || slices.Contains(above, parent)) {
				parts[parent] = append(parts[parent], part)
			}
		}
	}
	return parts
}

func isKin(part, parent *model.Resource) bool {
	return strings.HasPrefix(part.Address.Type, parent.Address.Type+"_") ||
		parent.Address.Provider() == part.Address.Provider() && attachment().MatchString(part.Address.Type)
}

// attachment matches the words by which providers name a tie between objects.
var attachment = memo.Regexp(`_(grants?|attachment|association|assignment|binding|permissions?|members?|membership)(_|$)`)

// prefixes yields what stands before each of the separators in s.
func prefixes(s, separators string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := strings.LastIndexAny(s, separators); i > 0 && yield(s[:i]); {
			i = strings.LastIndexAny(s[:i], separators)
		}
	}
}

// idHolders returns, for each deleted object, the remaining ones that have its id in an argument.
func idHolders(m *model.Model, deleted []*model.Resource) map[*model.Resource][]*model.Resource {
	byID := model.ByID(distinct.Where(deleted, hasOwnID), "id")
	if len(byID) == 0 {
		return nil
	}
	created := map[string]bool{}
	for _, r := range m.Resources {
		if r.Remains() && !r.Address.Data {
			delete(byID, r.Before.Get("id").Text())
		}
		if r.Action == plan.Create {
			created[r.After.Get("name").Text()] = true
		}
	}
	// An id that is made of the name comes back with a new object of that name.
	maps.DeleteFunc(byID, func(id string, _ *model.Resource) bool { return created[id[strings.LastIndexAny(id, "/:")+1:]] })
	holders := map[*model.Resource][]*model.Resource{}
	for _, holder := range m.MayHold(maps.Keys(byID)) {
		for name, argument := range holder.After.Fields() {
			argument.Any(func(v plan.Value) bool {
				if len(v.Text()) < model.ShortestID {
					return false
				}
				if r := byID[v.Text()]; r != nil && isConfigured(holder, name) {
					holders[r] = append(holders[r], holder)
				}
				return false
			})
		}
	}
	return holders
}

// hasOwnID is false of an id that only repeats an argument: a name that a new object may take, or the id of a parent.
func hasOwnID(r *model.Resource) bool {
	id := r.Before.Get("id").Text()
	return len(id) >= model.ShortestID && !slices.ContainsFunc(r.Before.Names(), func(name string) bool {
		return name != "id" && r.Before.Get(name).Text() == id && !r.Root.Child(name).Schema.IsReadOnly()
	})
}

// isConfigured is false of what the cloud reports by itself, and will no longer report after the delete.
func isConfigured(r *model.Resource, name string) bool {
	path := plan.PathOf(name)
	set, known := r.Sets(path)
	node := r.Root.Child(name).Schema
	return !r.Block.Ignores(path) && (set || !known && node != nil && !node.IsComputed())
}
