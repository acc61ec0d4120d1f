package cascade

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/document"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
)

// The meta-arguments that carry a change from one resource to another.
const (
	viaDependsOn = "depends_on"
	viaTrigger   = "replace_triggered_by"
)

// cause is the resource because of which another changes.
type cause struct {
	*model.Resource
	via string
}

// graph leads from each change to its cause.
type graph struct {
	*analysis.Pass
	causes      memo.Map[*model.Resource, cause]
	roots       memo.Map[*model.Resource, *model.Resource]
	makesValues bool
}

// rootOf returns the first cause of r, which is r itself if it has none. It is nil in a cycle, which causes guessed from values can make,
// and if the way leads through a data source that the pull request edits, whose result may then really change.
func (g *graph) rootOf(r *model.Resource) *model.Resource {
	return g.roots.Recursive(r, nil, func() *model.Resource {
		if r.Action == plan.Read {
			// A policy that could not be worked out may grant anything.
			if edited, known := g.Revision.Edited(r.Address, nil); edited && known || !known && document.IsPolicySource(r.Address) {
				return nil
			}
		}
		if from := g.causeOf(r).Resource; from != nil && (g.rootOf(from) != nil || r.Address.Data) {
			return g.rootOf(from)
		}
		return r
	})
}

func (g *graph) causeOf(r *model.Resource) cause {
	return g.causes.Get(r, func() cause { return g.findCause(r) })
}

// findCause returns what r only follows from. It has no resource if r changes for a reason of its own.
func (g *graph) findCause(r *model.Resource) cause {
	switch {
	case r.Action == plan.Read:
		source, byDependsOn := r.WhyDeferred()
		if byDependsOn {
			return cause{source, viaDependsOn}
		}
		return cause{Resource: source}
	case !r.IsEdited() || g.IsMoved(r) || r.IsNoise():
		return cause{}
	case r.Reason == plan.ReplaceTriggered:
		return cause{r.Cause().From, viaTrigger}
	case r.Reason == plan.ReplaceTainted || r.Reason == plan.ReplaceRequested:
		return cause{}
	}
	var found cause
	edits := r.Diff.Edits()
	for _, edit := range edits {
		isPending := r.Awaits(edit)
		if !isPending && r.Action != plan.Replace {
			continue
		}
		path := edit.Path()
		if !isPending || r.Action == plan.Replace && !r.Forces(path) {
			if r.Forces(path) && r.WhyForced(edit) == model.Intended {
				return cause{}
			}
			continue
		}
		if found.Resource == nil {
			found = cause{r.UnknownFrom(edit), words.Attribute(path)}
		}
	}
	if found.Resource == nil || slices.ContainsFunc(edits, func(edit *diff.Node) bool { return g.isOwnEdit(r, edit, found) }) {
		return cause{}
	}
	return found
}

// isOwnEdit reports whether the pull request makes an edit in r itself, or may.
func (g *graph) isOwnEdit(r *model.Resource, edit *diff.Node, from cause) bool {
	if g.IsMoved(from.Resource) && edit.IsPending() { // the reference only follows the object to its new address
		return false
	}
	edited, known := g.Revision.Edited(r.Address, edit.Path())
	if known {
		return edited
	}
	// Whoever takes a value from something new has been told to.
	isNew := from.Action == plan.Create && from.Drift == nil
	if isNew || r.Awaits(edit) {
		// Where nothing is new, a value without a source is one that the provider computes again.
		isComputed := edit.Attribute.Schema == nil && from.Action == plan.Update && !g.makesValues && r.IsLeftToProvider(edit)
		return isNew || !isComputed && !mayComeFrom(g.Pass, edit, from.Resource)
	}
	return r.Action == plan.Update || !edit.Before.IsZero() && edit.After.IsKnown() && !edit.Attribute.Schema.IsComputed()
}

// mayComeFrom reports whether the value that an edit replaces was taken from source too.
func mayComeFrom(pass *analysis.Pass, edit *diff.Node, source *model.Resource) bool {
	if !source.IsEdited() || pass.IsMoved(source) {
		return true
	}
	old := edit.Before
	if edit.Op == diff.Added {
		old = edit.Parent.Before
	}
	for name, v := range source.Before.Fields() {
		if v.Text() != "" && source.After.Get(name).Kind() == plan.Unknown &&
			old.Any(func(part plan.Value) bool {
				return strings.Contains(part.Text(), v.Text()) && (len(v.Text()) >= model.ShortestID || part.Text() == v.Text())
			}) {
			return true
		}
	}
	return false
}
