package model

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// Cause returns why the resource is created, deleted or replaced, or the closest cause of an update's differences.
func (r *Resource) Cause() Cause {
	if r.cause == nil {
		r.cause = &noCause // for a cycle
		r.cause = stored(r.findCause())
	}
	return *r.cause
}

func (r *Resource) findCause() Cause {
	switch {
	case r.Deposed != "" || r.Action == plan.NoOp || r.Reason == plan.ReplaceTainted || r.Reason == plan.ReplaceRequested:
		return Cause{}
	case r.Reason == plan.ReplaceTriggered:
		return following(r.FirstOf(r.Block.TriggeredBy(r.Address), changesAtAll))
	case r.Action == plan.Read:
		return r.causeOfRead()
	case r.IsMissing():
		return because(report.CauseDrift)
	case r.Action == plan.Replace && len(r.ReplacePaths) == 0:
		return r.causeOfUnmarked()
	case r.Action == plan.Replace:
		return r.causeOfAll(r.ForcingNodes())
	case r.Action == plan.Update && r.Diff == nil: // the plan shows no difference, so anything in the block may be behind it
		return r.conclude(r.model.Revision.Cause(r.Address, nil), nil, Sides{r.Before, r.After})
	case r.Action == plan.Update:
		return r.causeOfAll([]*diff.Node{r.Diff})
	}
	return r.conclude(r.model.Revision.CauseOfInstance(r.Address), nil, Sides{r.Before, r.After})
}

// causeOfUnmarked is for a replacement of which the plan does not say what forces it. Only one edited attribute leaves no choice.
func (r *Resource) causeOfUnmarked() Cause {
	edits := slices.DeleteFunc(r.Diff.Edits(), r.IsRecomputed)
	if slices.ContainsFunc(edits, func(edit *diff.Node) bool { return edit.Path().Root() != edits[0].Path().Root() }) {
		return Cause{}
	}
	return r.causeOfAll(edits)
}

func (r *Resource) causeOfRead() Cause {
	found := r.model.Revision.Cause(r.Address, nil)
	if found.Kind == report.CauseEdit && !found.Possible {
		return r.quote(found, false)
	}
	source, _ := r.WhyDeferred()
	return following(source)
}

// WhyDeferred returns the resource that a data source waits for, or nil, and whether depends_on names it.
func (r *Resource) WhyDeferred() (source *Resource, byDependsOn bool) {
	references := r.Block.Inputs(r.Address, nil).References
	if source := r.upstream(references, true); source != nil {
		return source, false
	}
	// A known value that comes through a variable defers nothing, so depends_on is the surer cause.
	if source := r.FirstOf(r.Block.DependsOn(r.Address), changesAtAll); source != nil {
		return source, true
	}
	return r.FirstOf(references, changesAtAll), false
}

// CauseAt returns the closest cause of the differences at a path, or that of the whole change if there are none.
func (r *Resource) CauseAt(path plan.Path) Cause {
	if nodes := r.Diff.At(path); len(path) > 0 && len(nodes) > 0 {
		return r.causeOfAll(nodes)
	}
	return r.Cause()
}

// causeOfAll looks at noise only where nothing truly differs.
func (r *Resource) causeOfAll(nodes []*diff.Node) Cause {
	for _, counts := range []func(*diff.Node) bool{(*diff.Node).IsEdit, (*diff.Node).IsExcused} {
		closest, found := Cause{}, false
		for _, n := range nodes {
			for difference := range n.All() {
				switch {
				case !counts(difference):
				case found:
					closest = Closest(closest, r.CauseOf(difference))
				default:
					closest, found = r.CauseOf(difference), true
				}
			}
		}
		if found {
			return closest
		}
	}
	return Cause{}
}

// CauseOf returns why a difference is in the plan.
func (r *Resource) CauseOf(edit *diff.Node) Cause {
	if r.model.Revision.Base == nil && r.Drift == nil && r.Action == plan.Update && !edit.IsPending() {
		return Cause{} // nothing could tell, and a large plan is spared remembering that
	}
	return once(&r.model.editCauses, edit, func() Cause {
		if r.UndoesDrift(edit) {
			return because(report.CauseDrift)
		}
		path := edit.Path()
		found := r.model.Revision.Narrow(r.model.Revision.Cause(r.Address, path), r.Address, path, edit.Before, edit.After)
		if found.Kind != report.CauseEdit || found.Possible {
			if source := r.UnknownFrom(edit); source != nil {
				return following(source)
			}
			if r.Action == plan.Replace && !r.Forces(path) { // a new object forgets all that the configuration does not say
				return r.Cause()
			}
		}
		if found.Kind == report.CausePreExisting {
			if around, depends := r.dependsAround(edit); depends {
				found = r.model.Revision.Cause(r.Address, around)
				found.Possible = found.Kind == report.CauseEdit && found.Location.Line > 0
			}
		}
		return r.conclude(found, path, Sides{edit.Before, edit.After})
	})
}

// EditAt returns the edit of the pull request that reaches a path, whether or not the plan changes it.
func (r *Resource) EditAt(path plan.Path) Cause {
	if found := r.model.Revision.Cause(r.Address, path); found.Kind == report.CauseEdit {
		return r.quote(found, false)
	}
	return Cause{}
}

// dependsAround returns what else in the block a value may depend on: all of it if the provider works the value out,
// and the other elements if it stands in a list, since providers pair those in ways of their own.
func (r *Resource) dependsAround(edit *diff.Node) (around plan.Path, depends bool) {
	// Without a schema, a value that merely goes is the provider's only if it is the entry of a map.
	isComputed := r.Root.Schema == nil && (!edit.After.IsEmpty() || edit.Parent != r.Diff && edit.Parent != nil && !edit.Parent.Step.IsElem())
	for n := edit; n != nil; n = n.Parent {
		isComputed = isComputed || n.Attribute.Schema.IsComputed()
	}
	// Some providers also turn a stored zero into null whenever they plan any change.
	if set, _ := r.Sets(edit.Path()); !set && (isComputed || edit.Before.IsZero() && edit.After.IsEmpty()) {
		return nil, true
	}
	for n := edit; n != nil; n = n.Parent {
		// A printed list leaves out the elements that stay, so a position in it is not that in the configuration.
		if n.Pairing != nil && (max(n.Before.Len(), n.After.Len()) > 1 || n.Before.IsPartial() || n.After.IsPartial()) {
			around, depends = n.Path(), true
		}
	}
	return around, depends
}

// conclude adds what the plan knows to what the configuration says.
func (r *Resource) conclude(found config.Cause, path plan.Path, s Sides) Cause {
	isEdit := found.Kind == report.CauseEdit
	if !isEdit || found.Possible {
		if source := r.upstream(found.References, false); source != nil {
			return following(source)
		}
	}
	switch {
	case isEdit:
		return r.quote(found, isPrinted(s.Before) && isPrinted(s.After))
	case r.model.Revision.Undoes(r.Address, path, s.Before, s.After):
		return because(report.CauseBehind)
	case r.MovedFrom != nil || r.Importing || r.isDestroyedOnRequest() || !r.model.fitsConfiguration():
		return Cause{}
	}
	return because(found.Kind)
}

// isDestroyedOnRequest recognises a plan made with -destroy, which gives no reason for deleting what the configuration has.
func (r *Resource) isDestroyedOnRequest() bool {
	return r.Action == plan.Delete && r.Reason == "" && (r.Block != nil || !r.model.Revision.Head.Covers(r.Address))
}

// fitsConfiguration is false if the plan keeps a resource that the head lacks, and so was made from other files.
func (m *Model) fitsConfiguration() bool {
	if m.fits == nil {
		m.fits = new(!slices.ContainsFunc(m.Changed, func(r *Resource) bool {
			return r.Remains() && r.Block == nil && m.Revision.Head.Covers(r.Address)
		}))
	}
	return *m.fits
}
