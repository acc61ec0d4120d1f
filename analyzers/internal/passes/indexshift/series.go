package indexshift

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// axis is one count or for_each in an address: what stands before its key, and what after.
type axis struct {
	prefix, suffix string
	// module is where the repeated block or module call is written.
	module string
}

// axisAt returns the axis of the resource's own key at depth 0, and those of its module calls from the inside out.
func axisAt(a plan.Address, depth int) (axis, plan.Key) {
	whole := a.String()
	if depth == 0 {
		return axis{prefix: strings.TrimSuffix(whole, string(a.Key)), module: a.Module}, a.Key
	}
	calls := a.Calls()
	if depth > len(calls) {
		return axis{}, ""
	}
	calls = calls[:len(calls)-depth+1]
	through, key := plan.ModulePath(calls), calls[len(calls)-1].Key
	return axis{strings.TrimSuffix(through, string(key)), whole[len(through):], plan.ModulePath(calls[:len(calls)-1])}, key
}

// series is the instances of one block along one axis.
type series struct {
	axis
	// changed holds those that the plan changes, and unchanged the rest.
	changed, unchanged []*model.Resource
	// keys is shared with the other series of its depth.
	keys map[*model.Resource]plan.Key

	id    identity.Identity
	moves []identity.Move
	// onlyValuesShift is true if values pass from one key to another while the objects stay where they are.
	onlyValuesShift bool
}

// seriesAt groups the repeated resources that nothing has explained yet.
func seriesAt(pass *analysis.Pass, depth int) (all []*series, deeper bool) {
	byAxis, keys := map[axis]*series{}, map[*model.Resource]plan.Key{}
	for _, r := range pass.Resources {
		isRepeated := depth == 0 && r.Address.Key != "" || strings.Contains(r.Address.Module, "[")
		if r.Address.Data || r.Deposed != "" || !isRepeated || pass.IsMoved(r) {
			continue
		}
		along, key := axisAt(r.Address, depth)
		if deeper = deeper || along.prefix != ""; key == "" {
			continue
		}
		s := byAxis[along]
		if s == nil {
			s = &series{axis: along, keys: keys}
			all, byAxis[along] = append(all, s), s
		}
		if s.keys[r] = key; r.IsChanged() {
			s.changed = append(s.changed, r)
		} else {
			s.unchanged = append(s.unchanged, r)
		}
	}
	return slices.DeleteFunc(all, func(s *series) bool { return len(s.changed) < 2 }), deeper
}

// shape is the same for series whose instances come and go alike, as those repeated over one list do.
func (s *series) shape() string {
	var b strings.Builder
	b.WriteString(s.module)
	for _, r := range s.changed {
		if b.WriteString("\x00" + string(s.keys[r])); !r.IsEdited() {
			b.WriteString(string(r.Action))
		}
	}
	return b.String()
}

func (s *series) destinations() map[plan.Key]plan.Key {
	to := make(map[plan.Key]plan.Key, len(s.moves))
	for _, m := range s.moves {
		to[s.keys[m.From]] = s.keys[m.To]
	}
	return to
}

// onlyFollows reports whether all that changes in the series is values that others will give it.
func (s *series) onlyFollows() bool {
	return slices.ContainsFunc(s.changed, (*model.Resource).IsEdited) && !slices.ContainsFunc(s.changed, func(r *model.Resource) bool {
		return slices.ContainsFunc(r.Diff.Edits(), func(edit *diff.Node) bool { return !edit.IsPending() && !identity.IsLabel(r, edit) })
	})
}

// isNamedAfter is false of a series whose objects have names of their own, and so may come from another list than those of lead.
func (s *series) isNamedAfter(lead *series) bool {
	if s.moves == nil || s.prefix == lead.prefix {
		return true
	}
	m := s.moves[0]
	i := slices.IndexFunc(lead.moves, func(other identity.Move) bool { return lead.keys[other.From] == s.keys[m.From] })
	return !s.id.IsName || i >= 0 && strings.Contains(s.id.Key(m.From.Before), lead.id.Key(lead.moves[i].From.Before))
}
