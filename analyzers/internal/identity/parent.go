package identity

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// ParentReference spells the one attribute of another resource by which the argument for a parent is configured, or gives "".
func ParentReference(r *model.Resource, name string) string {
	in := r.Block.Inputs(r.Address, plan.PathOf(name))
	if !in.Complete || len(in.References) != 1 || !in.References[0].Exact || len(in.References[0].Attribute) == 0 ||
		len(in.Variables)+len(in.Functions) > 0 || !IsParent(name) {
		return ""
	}
	return in.References[0].Resource.String() + "." + in.References[0].Attribute.String()
}

// IsSharingSwitch reports whether an attribute says, by its name, if a resource has its parent's whole list to itself.
func IsSharingSwitch(name string) bool {
	return slices.ContainsFunc([]string{"exhaustive", "authoritative", "exclusive", "track_all"}, func(word string) bool { return strings.Contains(name, word) })
}

// ShareParent reports whether two resources of different types name a parent in the same argument, and agree in all such arguments.
func ShareParent(a, b *model.Resource) bool {
	names := func(r *model.Resource) []string {
		return distinct.Where(slices.Concat(r.After.Names(), r.Block.Arguments()), func(name string) bool {
			return IsParent(name) && !r.After.Get(name).IsEmpty()
		})
	}
	theirs := names(b)
	common := distinct.Where(names(a), func(name string) bool { return slices.Contains(theirs, name) })
	return len(common) > 0 && !slices.ContainsFunc(common, func(name string) bool {
		return !plan.Equal(a.After.Get(name), b.After.Get(name)) && !HaveOneReference(a, b, name)
	})
}

// HaveOneReference reports whether both resources take the argument for a parent from the same attribute of a third.
func HaveOneReference(a, b *model.Resource, name string) bool {
	reference := ParentReference(a, name)
	return reference != "" && reference == ParentReference(b, name)
}
