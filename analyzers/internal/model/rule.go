package model

import (
	"cmp"
	"maps"
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/expr"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// Hit is a rule that holds of a resource, worded for the first place at which it does.
type Hit struct {
	Rule               *knowledge.Rule
	Title, Detail, Fix report.Text
	Settings           []Setting
	Matches            []Match
	// Others are the related resources with which it holds.
	Others []*Resource
	// Edits are the differences at the matches, and Values those whose change ends an acceptance.
	Edits  []*diff.Node
	Values []plan.Value
}

// Setting is an argument with the value that it should have. Null removes it.
type Setting struct {
	Path  plan.Path
	Value plan.Value
}

// applyNoOpRules is part of the model, since what they excuse is no change to any analyzer.
func (r *Resource) applyNoOpRules() {
	if !r.IsEdited() {
		return
	}
	for _, rule := range r.PossibleRules() {
		if rule.Kind != report.KindNoOp {
			continue
		}
		if hit := r.Try(rule); hit != nil {
			for _, at := range hit.Matches {
				at.Node.Excuse = &diff.Excuse{Why: hit.Title + ".", Entry: &rule.Entry}
			}
			r.NoOps = append(r.NoOps, hit)
		}
	}
}

type typeOnAction struct {
	*knowledge.Type
	action plan.Action
}

// HasRuleOf reports whether some rule could give the change a finding of a kind. If none does, a guess by names has no place.
func (r *Resource) HasRuleOf(kind report.Kind) bool {
	return slices.ContainsFunc(r.PossibleRules(), func(rule *knowledge.Rule) bool { return rule.Kind == kind })
}

// PossibleRules returns the rules about the resource's type, less those that its action rules out.
func (r *Resource) PossibleRules() []*knowledge.Rule {
	return r.model.possible.Get(typeOnAction{r.Type, r.Action}, func() []*knowledge.Rule {
		return slices.DeleteFunc(slices.Clone(r.Rules), func(rule *knowledge.Rule) bool {
			return rule.When != nil && rule.When.CannotHold(actionScope(r.Action))
		})
	})
}

// actionScope shows nothing but the action.
type actionScope plan.Action

func (s actionScope) Variable(name string) plan.Value {
	if name == "action" {
		return plan.StringOf(string(s))
	}
	return plan.NotShownValue()
}

func (actionScope) Call(_, _ string) plan.Value { return plan.NotShownValue() }

// Try evaluates a rule. It returns nil unless the rule is known to hold.
func (r *Resource) Try(rule *knowledge.Rule) *Hit {
	if rule.Kind == report.KindNeedlessReplace && r.Action != plan.Replace {
		return nil
	}
	if !rule.MayTry() {
		r.giveUp(rule)
		return nil
	}
	var room [2]Match
	matches := slices.DeleteFunc(r.appendMatches(room[:0], rule.Attributes), func(at Match) bool { return !r.concerns(rule, at) })
	if len(matches) == 0 {
		return nil
	}
	s, others := &r.model.scope, []*Resource{nil}
	if rule.Related != nil {
		if s.failsAlone(r, rule, matches) {
			return nil
		}
		others = r.linkedAmong(rule.Related, func(some []*Resource) []*Resource { return r.narrow(rule, matches, some) })
	}
	var hit *Hit
	for _, at := range matches {
		holds, readMatch := false, false
		for _, other := range others {
			if *s = (Scope{Resource: r, Match: at, Other: other}); !s.holds(rule) {
				readMatch = readMatch || s.readMatch
				continue
			}
			if holds = true; hit == nil {
				hit = s.word(rule)
			}
			if other != nil {
				hit.Others = append(hit.Others, other)
			}
		}
		if holds {
			hit.add(r, at)
		} else if !readMatch {
			break // the other matches would get the same answer
		}
	}
	if hit != nil && !rule.MayReport() { // its words may be unknown for want of work
		r.giveUp(rule)
		return nil
	}
	return hit
}

// failsAlone reports whether the condition is decided before it reads the related resource, which spares the search for that.
func (s *Scope) failsAlone(r *Resource, rule *knowledge.Rule, matches []Match) bool {
	return rule.When != nil && !slices.ContainsFunc(matches, func(at Match) bool {
		*s = Scope{Resource: r, Match: at}
		holds, finished := rule.When.Decide(s)
		return holds || !finished || s.readOther
	})
}

func (s *Scope) holds(rule *knowledge.Rule) bool {
	if rule.When == nil {
		return true
	}
	holds, finished := rule.When.Decide(s)
	if !finished {
		s.Resource.giveUp(rule)
	}
	return holds
}

func (r *Resource) giveUp(rule *knowledge.Rule) {
	r.model.undecided.Get(rule.ID, func() *Undecided { return &Undecided{Rule: rule, On: r} })
}

// Undecided is a rule that has been too much work to evaluate, with the first resource on which it was.
type Undecided struct {
	Rule *knowledge.Rule
	On   *Resource
}

// Undecided returns such rules, in the order of their ids.
func (m *Model) Undecided() []*Undecided {
	return slices.SortedFunc(maps.Values(m.undecided), func(a, b *Undecided) int { return cmp.Compare(a.Rule.ID, b.Rule.ID) })
}

func (h *Hit) add(r *Resource, at Match) {
	edits, values := at.Node.Edits(), []plan.Value{at.Before, at.After}
	if len(at.Path) == 0 && r.IsEdited() {
		values = diff.Values(edits)
	}
	h.Matches, h.Values = append(h.Matches, at), append(h.Values, values...)
	h.Edits = append(h.Edits, slices.DeleteFunc(edits, func(edit *diff.Node) bool {
		return edit.Parent == nil || len(at.Path) == 0 && !r.Forces(edit.Path())
	})...)
}

func (r *Resource) concerns(rule *knowledge.Rule, at Match) bool {
	switch rule.Kind {
	case report.KindNoOp:
		return at.Exact
	case report.KindNeedlessReplace:
		return r.Forces(at.Path) && (len(at.Path) == 0 || r.forcedOnlyBy(rule.Attributes))
	case report.KindDriftRevert:
		return slices.ContainsFunc(at.Node.Edits(), r.UndoesDrift)
	default:
		return true
	}
}

// forcedOnlyBy reports whether nothing but the attributes keeps the replacement from being avoided.
func (r *Resource) forcedOnlyBy(attributes []knowledge.Pattern) bool {
	matches := r.Matches(attributes)
	for _, n := range r.ForcingNodes() {
		path := n.Path()
		if !slices.ContainsFunc(matches, func(s Match) bool { return s.Path.Overlaps(path) }) && r.WhyForced(n) == Intended {
			return false
		}
	}
	return true
}

func (s *Scope) word(rule *knowledge.Rule) *Hit {
	prose := func(e *expr.Expr) report.Text {
		if e == nil {
			return ""
		}
		return report.Text(e.Prose(s, s.Resource.model.Secrets.Bare))
	}
	hit := &Hit{Rule: rule, Title: prose(rule.Title), Detail: prose(rule.Detail), Fix: prose(rule.Fix)}
	if rule.Set != nil {
		hit.Settings = s.settings(rule.Set.Value(s))
	}
	return hit
}

// settings reads a rule's set argument. A path that runs through the match takes the match's elements.
func (s *Scope) settings(set plan.Value) []Setting {
	var all []Setting
	for dotted, v := range set.Fields() {
		names := knowledge.PatternOf(dotted).Path()
		var path plan.Path
		for _, step := range s.Match.Path {
			if !step.IsElem() && (len(names) == 0 || step.Name != names[0].Name) || len(names) == 0 {
				break
			}
			if path = append(path, step); !step.IsElem() {
				names = names[1:]
			}
		}
		all = append(all, Setting{append(path, names...), v})
	}
	return all
}
