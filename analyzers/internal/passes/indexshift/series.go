package indexshift

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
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
	// changed holds those that the plan changes, and steady the rest.
	changed, steady []*model.Resource
	keys            map[*model.Resource]plan.Key

	id    identity.Identity
	moves []identity.Move
}

// seriesAt groups the repeated resources that nothing has explained yet.
func seriesAt(pass *analysis.Pass, depth int) (all []*series, deeper bool) {
	byAxis := map[axis]*series{}
	for _, r := range pass.Resources {
		isRepeated := depth == 0 && r.Address.Key != "" || strings.Contains(r.Address.Module, "[")
		if r.Address.Data || r.Deposed != "" || pass.IsMoved(r) || !isRepeated {
			continue
		}
		along, key := axisAt(r.Address, depth)
		if deeper = deeper || along.prefix != ""; key == "" {
			continue
		}
		s := byAxis[along]
		if s == nil {
			s = &series{axis: along, keys: map[*model.Resource]plan.Key{}}
			all, byAxis[along] = append(all, s), s
		}
		if s.keys[r] = key; r.IsChanged() {
			s.changed = append(s.changed, r)
		} else {
			s.steady = append(s.steady, r)
		}
	}
	return slices.DeleteFunc(all, func(s *series) bool { return len(s.changed) < 2 }), deeper
}

// pair finds the objects of a series that only change key.
func pair(s *series) {
	first := slices.IndexFunc(s.changed, (*model.Resource).IsEdited)
	if first < 0 { // deletes and creates alone are a rename
		return
	}
	sample := s.changed[first]
	if pairBy(s, shiftingFields(s.changed, sample)); s.moves != nil {
		return
	}
	if id, ok := nameLabel(sample); ok {
		pairBy(s, id)
	}
}

func pairBy(s *series, id identity.Identity) {
	s.id = id
	leaving, arriving := s.ends()
	moves := slices.DeleteFunc(identity.Pair(id, leaving, arriving), func(m identity.Move) bool { return !m.IsOneObject(id) })
	if len(moves) > 1 || len(moves) == 1 && len(leaving) != len(arriving) {
		s.moves = moves
	}
}

// nameLabel returns the edited tag that serves as the name of an object which has none, such as a virtual machine.
func nameLabel(r *model.Resource) (identity.Identity, bool) {
	for _, edit := range r.Diff.Edits() {
		if edit.Parent != nil && strings.EqualFold(edit.Step.Name, "name") && identity.IsLabel(r, edit) {
			return identity.Identity{Fields: []knowledge.Pattern{edit.Path().Names()}, IsName: true}, true
		}
	}
	return identity.Identity{}, false
}

// ends returns the resources that give up an object, and those that get another.
func (s *series) ends() (leaving, arriving []*model.Resource) {
	for _, r := range s.changed {
		if r.IsEdited() && s.id.Key(r.Before) == s.id.Key(r.After) {
			continue
		}
		if r.Action != plan.Create {
			leaving = append(leaving, r)
		}
		if r.Action != plan.Delete {
			arriving = append(arriving, r)
		}
	}
	return leaving, arriving
}

// shiftingFields returns the name if it changes, else what forces replacements, else all that is edited.
func shiftingFields(resources []*model.Resource, sample *model.Resource) identity.Identity {
	if id, ok := identity.Of(sample); ok && id.Key(sample.Before) != id.Key(sample.After) {
		return id
	}
	var forcing, edited []string
	for _, r := range resources {
		for _, edit := range r.Diff.Edits() {
			if path := edit.Path(); edit.Parent != nil && !edit.IsPending() && !identity.IsLabel(r, edit) {
				field := strings.Join(path.Names(), "\x00")
				if edited = distinct.Append(edited, field); r.Forces(path) {
					forcing = distinct.Append(forcing, field)
				}
			}
			if len(edited) > model.Crowd {
				break
			}
		}
	}
	if forcing != nil {
		edited = forcing
	}
	var id identity.Identity
	for _, field := range edited {
		id.Fields = append(id.Fields, knowledge.Pattern(strings.Split(field, "\x00")))
	}
	return id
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
	for _, r := range s.changed {
		for _, edit := range r.Diff.Edits() {
			if !edit.IsPending() && !identity.IsLabel(r, edit) {
				return false
			}
		}
	}
	return slices.ContainsFunc(s.changed, (*model.Resource).IsEdited)
}
