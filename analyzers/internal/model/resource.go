package model

import (
	"cmp"
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Resource is a planned resource with its secrets marked, and with what is known of it and of its type.
type Resource struct {
	// What every analyzer reads stands together, with the first fields of the plan's own.
	*knowledge.Type
	// Block is nil where the configuration is not known.
	Block *config.Block
	// Diff is nil unless an update or a replacement at least seems to change a value.
	Diff *diff.Node
	// Index is the position in [Model.Resources].
	Index   int
	model   *Model
	isNoise bool
	plan.Resource

	// Name is the masked address.
	Name string
	// Rendered holds the deferred data sources whose result was worked out, by the attribute that takes it.
	Rendered map[string]*Resource
	// NoOps holds the rules that have excused a part of Diff.
	NoOps []*Hit

	tokens              []attributeTokens
	deciding            []*diff.Node
	place, plannedPlace *Place
	cause               *Cause
	reverts             map[*diff.Node]bool
	// value is the resource as a rule reads it, once one has.
	value plan.Value
}

// Names returns the masked addresses of resources.
func Names(resources []*Resource) []string {
	names := make([]string, len(resources))
	for i, r := range resources {
		names[i] = r.Name
	}
	return names
}

// NameValues returns them as values, for a finding whose acceptance must end when other resources are concerned.
func NameValues(resources []*Resource) (values []plan.Value) {
	for _, r := range resources {
		values = append(values, plan.StringOf(r.Name))
	}
	return values
}

// ByID indexes resources by what they have now in some attributes. Of two with one id, the later stays.
func ByID(resources []*Resource, attributes ...string) map[string]*Resource {
	byID := make(map[string]*Resource, len(resources))
	for _, r := range resources {
		for _, name := range attributes {
			if id := r.Before.Get(name).Text(); id != "" {
				byID[id] = r
			}
		}
	}
	return byID
}

// IsChanged reports whether apply creates, updates, replaces or deletes the resource.
func (r *Resource) IsChanged() bool {
	return r.Action == plan.Create || r.Action == plan.Delete || r.IsEdited()
}

// IsEdited reports whether the resource has a before and an after to compare.
func (r *Resource) IsEdited() bool { return r.Action == plan.Update || r.Action == plan.Replace }

// Remains reports whether Terraform still manages the resource after apply.
func (r *Resource) Remains() bool { return r.Action != plan.Delete && r.Action != plan.Forget }

// Survives reports whether the very object that exists now is still there after apply.
func (r *Resource) Survives() bool { return r.Action == plan.NoOp || r.Action == plan.Update }

// IsDestroyed reports whether apply deletes the object in the cloud, and not only in the state.
func (r *Resource) IsDestroyed() bool {
	return r.Action.Destroys() && !slices.ContainsFunc(r.Facts, func(fact *knowledge.Fact) bool {
		return fact.Abandons != nil && fact.Abandons.Holds(knowledge.ValueScope{Resource: r.Before})
	})
}

// SparedBy returns the settings that the plan hides, and by which a delete may only take the object out of the state.
func (r *Resource) SparedBy() (settings []string) {
	for _, fact := range r.Facts {
		if fact.Abandons != nil && !fact.Abandons.Value(knowledge.ValueScope{Resource: r.Before}).IsKnown() {
			settings = append(settings, knowledge.Settings(fact.Abandons)...)
		}
	}
	return slices.DeleteFunc(settings, func(name string) bool {
		isForeign := r.Root.Schema != nil && r.Root.Child(name).Schema == nil
		// A replacement would show an old value that the configuration no longer sets.
		set, known := r.Sets(plan.PathOf(name))
		return isForeign || r.Action == plan.Replace && known && !set
	})
}

// LosesData reports whether apply destroys something that cannot be had again.
func (r *Resource) LosesData() bool { return r.IsDestroyed() && r.StatefulBy(r.Before) != nil }

// MainPath is the path on whose line a finding about the whole change belongs.
func (r *Resource) MainPath() plan.Path {
	edits := r.Diff.Edits()
	for _, edit := range edits {
		if path := edit.Path(); r.Forces(path) {
			return path
		}
	}
	if len(edits) > 0 {
		return edits[0].Path()
	}
	return nil
}

func (r *Resource) compare() {
	if r.IsEdited() {
		r.renderPolicies()
		r.Diff = r.difference(r.Before, r.After)
	}
}

// difference compares two states of r as its own change is compared.
func (r *Resource) difference(before, after plan.Value) *diff.Node {
	return diff.Compare(before, after, diff.Options{
		Root: r.Root, Secrets: r.model.Secrets, Anew: r.Action == plan.Replace || r.Action == plan.Create, Forced: r.ReplacePaths,
		Verbatim: r.Address.Provider() == BuiltInProvider,
		Sets:     r.Sets,
	})
}

// DiffFrom compares another resource as it is now with the new object that r plans.
func (r *Resource) DiffFrom(other *Resource) *diff.Node {
	return diff.Compare(other.Before, r.After, diff.Options{Root: r.Root, Secrets: r.model.Secrets, Anew: true, Sets: r.Sets})
}

// BuiltInProvider is Terraform's own, whose values are the author's data rather than a cloud's settings.
const BuiltInProvider = "terraform"

// Sets reports whether the configuration of r sets a path.
func (r *Resource) Sets(path plan.Path) (set, known bool) {
	if r.model.Configured == nil {
		return r.Block.Sets(path)
	}
	names := path.Names()
	return slices.ContainsFunc(r.model.Configured[r.Address], func(configured plan.Path) bool {
		return len(configured) >= len(names) && configured.Overlaps(path)
	}), true
}

// IsUnedited reports whether the pull request is known to leave the expression at a path as it was.
func (r *Resource) IsUnedited(path plan.Path) bool {
	edited, known := r.model.Revision.Edited(r.Address, path)
	return known && !edited
}

// Ignorable cuts a path where ignore_changes cannot follow: at a set, a list of values or a string.
func (r *Resource) Ignorable(path plan.Path) plan.Path {
	var kept plan.Path
	a, v := r.Root, r.Before
	for _, step := range path {
		inner := plan.Path{step}.In(v)
		if step.IsElem() && (a.Schema.IsSet() || inner.Kind() != plan.Object) || v.Kind() == plan.String || v.IsSensitive() {
			break
		}
		if step.Label = ""; !step.IsElem() {
			a = a.Child(step.Name)
		}
		kept, v = append(kept, step), inner
	}
	return kept
}

func (r *Resource) providerVersion() string {
	provider := r.Address.Provider()
	return cmp.Or(r.model.Plan.Providers[provider], r.model.Revision.Head.ProviderVersion(provider))
}

// IsRemote reports whether the resource's block is in a module that the author cannot edit.
func (r *Resource) IsRemote() bool { return r.model.Revision.Head.IsRemote(r.Address) }
