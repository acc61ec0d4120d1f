package readback

import (
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// edit is a difference with what is known of its origin.
type edit struct {
	*diff.Node
	of    *model.Resource
	cause model.Cause
	// showsDrift is false of a printed plan, which leaves most drift out, so that any value may have been set by hand.
	showsDrift bool
	// isApplied is false if the plan shows that the base branch waits to be applied.
	isApplied func() bool
	shape     *shape
}

func (e edit) isPreExisting() bool { return e.cause.Kind == report.CausePreExisting && e.isApplied() }

func (e edit) isUneditedUpdate() bool { return e.of.Action == plan.Update && e.isPreExisting() }

// isRecomputed is true of a secret that the provider makes. A printed plan does not show that it only becomes unknown.
func (e edit) isRecomputed() bool {
	return e.After.Kind() == plan.NotShown && e.After.IsSensitive() && e.isUnset()
}

// findsNothing is false of zero and false, which may well be what the cloud has, so that apply switches something on.
func (e edit) findsNothing() bool { return e.showsDrift && e.Before.IsEmpty() }

// isImported is true only of a replacement. Nobody imports an object to destroy it, but many do to edit it.
func (e edit) isImported() bool {
	return e.of.Action == plan.Replace && (e.of.Importing || e.cause.Kind == "" && wasImported(e.of))
}

// wasImported knows the empty timeouts block that an import by an older plugin SDK leaves in the state until the next apply.
func wasImported(r *model.Resource) bool {
	left := r.Before.Get("timeouts")
	isEmptyBlock := (left.Kind() == plan.Object || left.IsOneBlock()) && !left.Any(plan.Value.IsScalar) && !left.HasHidden()
	return isEmptyBlock && r.After.Get("timeouts").IsEmpty() && r.After.Get("timeouts").Kind() != plan.Object
}

func (e edit) isUnset() bool {
	set, known := e.of.Sets(e.Path())
	return known && !set
}

// isEntry is true of the key of a map, and of whatever may be one for lack of a schema.
func (e edit) isEntry() bool {
	return e.Parent.Attribute.Schema.IsMap() || e.Attribute.Schema == nil && e.Parent.Parent != nil && !e.Parent.Step.IsElem()
}

// isInDocument also knows the document that a printed plan shows as an object, where the configuration has a string.
func (e edit) isInDocument() bool {
	for n := e.Parent; n.Parent != nil; n = n.Parent {
		if n.Format != "" || !e.showsDrift && n.Parent.Parent == nil && e.isWrittenAsText(n.Step.Name) {
			return true
		}
	}
	return false
}

func (e edit) isWrittenAsText(name string) bool {
	r := e.of
	return r.Block.Encoded(r.Address, name).Kind() != plan.Null || r.Block.Value(r.Address, plan.PathOf(name)).Kind() == plan.String
}
