package exposure

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// opening is one way in which a resource is open. Two are the same if they say the same,
// so that an element which is reordered, respelled or moved to another address opens nothing.
type opening struct {
	fact *knowledge.Fact
	at   plan.Path
	says report.Text
	// isUndecided is true if the fact was too much work to try, which must not pass for its being false.
	isUndecided bool
}

func undecided(fact *knowledge.Fact, at plan.Path) opening {
	return opening{fact, slices.Concat(at), "has too many rules for replan to check what they open", true}
}

// weight puts access before a protection that is turned off.
func (o opening) weight() int {
	if o.fact.Guard.Exposes != nil {
		return 2*o.fact.Guard.Severity.Rank() + 1
	}
	return 2 * o.fact.Guard.Severity.Rank()
}

type finder struct {
	*analysis.Pass
	// before holds what was open: in a resource, or in all that change their address together with it.
	before map[*model.Resource]map[report.Text]bool
	// deleted holds the ids of the objects that apply deletes.
	deleted map[string]*model.Resource
	// room holds the path of a walk.
	room [8]plan.Step
}

func newFinder(pass *analysis.Pass) *finder {
	deleted := distinct.Where(pass.Changed, func(r *model.Resource) bool { return r.Action == plan.Delete && !isGuard(r) })
	f := &finder{Pass: pass, before: map[*model.Resource]map[report.Text]bool{}, deleted: model.ByID(deleted, "id")}
	for r := range pass.ChangesByType() {
		if r.Action != plan.Create {
			for _, o := range f.openings(r, r.Before) {
				f.remember(r, o)
			}
		}
	}
	return f
}

// remember notes an opening, and reports whether it is new.
func (f *finder) remember(r *model.Resource, o opening) bool {
	if with := f.UnintendedBy(r); with != nil {
		r = with
	}
	if f.before[r] == nil {
		f.before[r] = map[report.Text]bool{}
	}
	isNew := !f.before[r][o.says] || o.isUndecided
	f.before[r][o.says] = true
	return isNew
}

func (f *finder) newOpenings(r *model.Resource) []opening {
	if r.Action == plan.Delete {
		return f.removedGuards(r)
	}
	found := slices.DeleteFunc(f.openings(r, r.AfterWithPolicies()), func(o opening) bool { return !f.remember(r, o) })
	if r.IsEdited() && !f.IsMoved(r) {
		found = append(found, f.lostProtections(r)...)
	}
	return found
}

// openings returns what is open in one state of a resource. It looks only at the attributes that change.
func (f *finder) openings(r *model.Resource, state plan.Value) (found []opening) {
	onlyEdits := r.IsEdited() && !f.IsMoved(r)
	var walk func(v plan.Value, a *knowledge.Attribute, at plan.Path)
	walk = func(v plan.Value, a *knowledge.Attribute, at plan.Path) {
		if v.Kind() == plan.List {
			for _, element := range v.Elements() {
				walk(element, a, at)
			}
			return
		}
		for _, fact := range a.Guards {
			found = f.try(found, fact, knowledge.ValueScope{Value: v, At: at, Resource: state})
		}
		for name, member := range v.Fields() {
			if member.IsEmpty() || len(at) == 0 && onlyEdits && !r.Diff.Child(name).Differs() {
				continue
			}
			if a.Child(name).LeadsToGuard {
				walk(member, a.Child(name), append(at, plan.Attr(name)))
			}
		}
	}
	walk(state, r.Root, f.room[:0])
	for _, fact := range r.Facts {
		if fact.Guard != nil && fact.Attributes == nil {
			found = f.try(found, fact, knowledge.ValueScope{Value: state, Resource: state})
		}
	}
	return found
}

func (f *finder) try(found []opening, fact *knowledge.Fact, scope knowledge.ValueScope) []opening {
	guard := fact.Guard
	if guard.Exposes == nil {
		return found
	}
	parts := plan.ListOf(scope.Value)
	if guard.Each != nil {
		if parts = guard.Each.Value(scope); !parts.IsKnown() {
			if _, finished := guard.Each.Decide(scope); !finished {
				return append(found, undecided(fact, scope.At))
			}
		}
	}
	for _, scope.Value = range parts.Elements() {
		if holds, finished := guard.Exposes.Decide(scope); !finished {
			return append(found, undecided(fact, scope.At))
		} else if holds {
			found = append(found, f.opening(fact, scope))
		}
	}
	return found
}

func (f *finder) opening(fact *knowledge.Fact, scope knowledge.ValueScope) opening {
	return opening{fact: fact, at: slices.Concat(scope.At), says: report.Text(fact.Guard.Title.Prose(scope, f.Secrets.Bare))}
}

// lostProtections returns the values that protect now, and are known not to after apply.
func (f *finder) lostProtections(r *model.Resource) (found []opening) {
	if r.Diff == nil || !slices.ContainsFunc(r.Diff.Children, func(n *diff.Node) bool { return n.Attribute.LeadsToGuard }) {
		return nil
	}
	for _, fact := range r.Facts {
		if fact.Guard == nil || fact.Guard.Protects == nil || fact.Attributes == nil {
			continue
		}
		for _, match := range r.Matches(fact.Attributes) {
			before := knowledge.ValueScope{Value: match.Before, At: match.Path, Resource: r.Before}
			after := knowledge.ValueScope{Value: match.After, At: match.Path, Resource: r.After}
			if fact.Guard.Protects.Holds(before) && plan.Equal(fact.Guard.Protects.Value(after), plan.BoolOf(false)) {
				found = append(found, f.opening(fact, after))
			}
		}
	}
	return found
}

// removedGuards returns the delete of a resource that is itself a protection, unless what it protects goes too.
func (f *finder) removedGuards(r *model.Resource) (found []opening) {
	if !isGuard(r) || !r.IsDestroyed() || f.IsMoved(r) || r.Before.Any(func(v plan.Value) bool { return f.deleted[v.Text()] != nil }) {
		return nil
	}
	scope := knowledge.ValueScope{Value: r.Before, Resource: r.Before}
	for _, fact := range r.Facts {
		if protectsByExisting(fact) && fact.Guard.Protects.Holds(scope) {
			found = append(found, f.opening(fact, scope))
		}
	}
	return found
}

func isGuard(r *model.Resource) bool { return slices.ContainsFunc(r.Facts, protectsByExisting) }

func protectsByExisting(fact *knowledge.Fact) bool {
	return fact.Guard != nil && fact.Guard.Protects != nil && fact.Attributes == nil
}
