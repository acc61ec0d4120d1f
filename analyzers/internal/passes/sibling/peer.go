package sibling

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// peers returns the resources that each manage one element which a list loses, as a member does beside a binding.
// They do not refer to the list, but have its parent, and a type that differs only in its end.
func (x index) peers(r *model.Resource, edit *diff.Node) []*model.Resource {
	stem := r.Address.Type[:strings.LastIndex(r.Address.Type, "_")+1]
	if edit.Op != diff.Removed || strings.Count(stem, "_") < 2 {
		return nil
	}
	var candidates []*model.Resource
	edit.Before.Any(func(v plan.Value) bool {
		if holders := x.byValue[v.Text()]; len(holders) <= mostHolders {
			candidates = append(candidates, holders...)
		}
		return false
	})
	return distinct.Where(distinct.Of(candidates), func(other *model.Resource) bool {
		return other.Address.Type != r.Address.Type && strings.HasPrefix(other.Address.Type, stem) &&
			agree(r, other) && holds(other, edit, nil) && identity.ShareParent(r, other)
	})
}

// agree compares the texts that both have, but for what each is given by the cloud or its author.
func agree(a, b *model.Resource) bool {
	for name, v := range a.After.Fields() {
		isOwn := name == "id" || name == "etag" || name == "description" || a.Root.Child(name).Schema.IsReadOnly()
		if theirs := b.After.Get(name).Text(); !isOwn && v.Kind() == plan.String && v.Text() != "" && theirs != "" && theirs != v.Text() {
			return false
		}
	}
	return true
}
