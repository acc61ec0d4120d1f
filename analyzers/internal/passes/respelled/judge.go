package respelled

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// judge tells which edits of a plan look like none.
type judge struct {
	byID func() map[string]*model.Resource
}

func indexIDs(resources []*model.Resource) map[string]*model.Resource {
	byID := map[string]*model.Resource{}
	for _, r := range resources {
		if id := r.Before.Get("id").Text(); id != "" {
			byID[id] = r
		}
	}
	return byID
}

// respelled returns those of the edits that look like none, and in what they differ.
// Where the author may have made one, it must be beyond doubt, and all the others must look like none too.
func (j judge) respelled(r *model.Resource, edits []*diff.Node) (found []*diff.Node, how []string) {
	mayBeMeant := false
	for _, edit := range edits {
		s, ok := j.spellingOf(edit)
		if !ok {
			continue
		}
		cause := r.CauseOf(edit)
		isUnmade := cause.Kind == report.CausePreExisting || cause.Upgrade
		// Someone may have meant a change of case in the cloud, as an author may in the configuration.
		isUnsure := cause.Kind == "" || cause.Kind == report.CauseDrift && !isOmission(edit)
		if isUnmade || isUnsure && !s.isDoubtful {
			found, how, mayBeMeant = append(found, edit), append(how, s.what), mayBeMeant || !isUnmade
		}
	}
	if mayBeMeant && len(found) < len(edits) || swapsBlocks(found) {
		return nil, nil
	}
	return found, distinct.Of(how)
}

func (j judge) spellingOf(edit *diff.Node) (spelling, bool) {
	before, after := edit.Before, edit.After
	isHidden := func(v plan.Value) bool { return v.IsSensitive() || !v.IsKnown() }
	switch {
	case edit.Parent == nil || before.Any(isHidden) || after.Any(isHidden):
	case edit.Op == diff.Reordered:
		return spelling{what: "order", isDoubtful: true}, true
	case isOmission(edit):
		isSure := !before.IsScalar() && !after.IsScalar() && !before.Any(plan.Value.IsPartial) && !after.Any(plan.Value.IsPartial)
		return spelling{what: "whether an empty value is written", isDoubtful: !isSure}, !edit.Attribute.ZeroMatters
	case before.Text() == "" || after.Text() == "" || edit.Attribute.CaseMatters:
	case j.isNameAndID(before.Text(), after.Text()) || j.isNameAndID(after.Text(), before.Text()):
		return spelling{what: "calling one object by its name or by its id"}, true
	default:
		if i := slices.IndexFunc(spellings, func(s spelling) bool { return s.same(before.Text(), after.Text()) }); i >= 0 {
			return spellings[i], true
		}
	}
	return spelling{}, false
}

// isOmission is true if neither side says anything: each is unset, zero, an empty block, or the word for unset.
func isOmission(edit *diff.Node) bool {
	says := func(v plan.Value) bool {
		return v.IsScalar() && !v.IsZero() && !strings.HasSuffix(v.Text(), "_UNSPECIFIED")
	}
	return !edit.Before.Any(says) && !edit.After.Any(says) && (edit.Before.IsEmpty() || edit.After.IsEmpty())
}

// swapsBlocks is true if one empty block goes and another comes, as from allow to block. Their names are the value.
func swapsBlocks(edits []*diff.Node) bool {
	isBlock := func(v plan.Value) bool { return v.Kind() == plan.Object || v.Kind() == plan.List && v.Len() > 0 }
	return slices.ContainsFunc(edits, func(edit *diff.Node) bool { return isOmission(edit) && isBlock(edit.Before) }) &&
		slices.ContainsFunc(edits, func(edit *diff.Node) bool { return isOmission(edit) && isBlock(edit.After) })
}

func (j judge) isNameAndID(name, id string) bool {
	r := j.byID()[id]
	return r != nil && slices.ContainsFunc([]string{"name", "slug", "arn", "self_link"}, func(attribute string) bool {
		return r.Before.Get(attribute).Text() == name
	})
}
