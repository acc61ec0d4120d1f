package respelled

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/document"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// judge tells which edits of a plan look like none.
type judge struct {
	byID func() map[string]*model.Resource
	// wholes holds what is known of the documents and lists that several edits are in.
	wholes memo.Map[*diff.Node, *spelling]
	// withDoubtful is false where the author may have made the edit, which spares the work on spellings that would not count.
	withDoubtful bool
}

// respelled returns those of the edits that look like none, and in what they differ.
// Where the author may have made one, it must be beyond doubt, and all the others must look like none too.
func (j judge) respelled(r *model.Resource, edits []*diff.Node) (found []*diff.Node, how []string) {
	mayBeMeant := false
	for _, edit := range edits {
		cause := r.CauseOf(edit)
		if cause.Kind != "" && !cause.IsUnmade() {
			continue
		}
		j.withDoubtful = cause.IsUnmade()
		s := j.spellingOf(edit)
		if s == nil && strings.Contains(r.Address.Type, "record") {
			s = ofRecordName(edit)
		}
		if s == nil && r.Action == plan.Replace && !cause.IsUnmade() {
			s = ofReference(edit)
		}
		if s != nil && (cause.IsUnmade() || !s.isDoubtful) && (cause.Kind != report.CauseDrift || !mayBeByHand(edit, s)) {
			found, how, mayBeMeant = append(found, edit), append(how, s.what), mayBeMeant || !cause.IsUnmade()
		} else if cause.Kind == "" {
			return nil, nil
		}
	}
	if mayBeMeant && len(found) < len(edits) || swapsBlocks(found) {
		return nil, nil
	}
	return found, distinct.Of(how)
}

// mayBeByHand is true of drift that a person is as likely to have made as the cloud: a tag respelled, or rules sorted anew.
func mayBeByHand(edit *diff.Node, s *spelling) bool {
	return s.isDoubtful && edit.Parent.Attribute.Schema.IsMap() && !isOmission(edit) || edit.Op == diff.Reordered && edit.Parent.HoldsBlocks()
}

// spellingOf looks at the edit, then at its list, and then at the whole text that it is a line of.
func (j judge) spellingOf(edit *diff.Node) *spelling {
	switch {
	case edit.After.IsAlike():
		return &spelling{what: "what Terraform does not print, such as a final line break or an empty value"}
	case edit.Before.HasHidden() || edit.After.HasHidden():
		return nil
	case edit.Op == diff.Reordered:
		return &spelling{what: "order", isDoubtful: true}
	case edit.Parent.Format == document.Lines && strings.TrimSpace(edit.Before.Text()+edit.After.Text()) == "":
		return &spelling{what: "blank lines"}
	case isOmission(edit) && !edit.Attribute.ZeroMatters:
		isSure := !edit.Before.IsScalar() && !edit.After.IsScalar() && !edit.Before.Any(plan.Value.IsPartial) && !edit.After.Any(plan.Value.IsPartial)
		// An author may write a zero to switch something off, but seldom takes one out to switch it on.
		isSure = isSure || edit.Before.IsScalar() && edit.After.Kind() == plan.Null && edit.Parent.Parent == nil
		return &spelling{what: "whether an empty value is written", isDoubtful: !isSure}
	case isRecased(edit) && !edit.Attribute.CaseMatters && isKeyword(edit):
		return &spelling{what: "letter case"}
	}
	s := j.between(edit.Before, edit.After)
	if asPath := func(v plan.Value) plan.Value { return plan.StringOf("projects/" + v.Text()) }; s == nil && strings.HasPrefix(edit.Step.Name, "project") {
		s = j.between(asPath(edit.Before), asPath(edit.After))
	}
	for n := edit.Parent; s == nil && n != nil; n = n.Parent {
		if n.Format == document.Lines || n == edit.Parent && n.Pairing != nil {
			s = j.ofWhole(n)
		}
	}
	if s != nil && edit.Attribute.CaseMatters && (s.isDoubtful || isRecased(edit)) {
		return nil
	}
	return s
}

func (j judge) ofWhole(n *diff.Node) *spelling {
	return j.wholes.Get(n, func() *spelling {
		if s := j.between(n.Before, n.After); s != nil || n.Format != "" {
			return s
		}
		return j.ofElements(n)
	})
}

// ofElements finds a spelling by which a list gets back each value that it loses. A set pairs no such values itself.
func (j judge) ofElements(list *diff.Node) (found *spelling) {
	const most = 32 // each is tried with each
	var removed, added []plan.Value
	for _, n := range list.Children {
		if n.Op != diff.Reordered && n.Before.IsScalar() {
			removed = append(removed, n.Before)
		}
		if n.Op != diff.Reordered && n.After.IsScalar() {
			added = append(added, n.After)
		}
	}
	if len(removed) != len(added) || len(added) > most {
		return nil
	}
	for _, before := range removed {
		i := slices.IndexFunc(added, func(after plan.Value) bool { return j.between(before, after) != nil })
		if i < 0 {
			return nil
		}
		if s := j.between(before, added[i]); found == nil || s.isDoubtful {
			found = s
		}
		added = slices.Delete(added, i, i+1)
	}
	return found
}

func isListOf(list, one plan.Value) bool {
	return list.Kind() == plan.List && list.Len() == 1 && !list.IsPartial() && plan.Equal(list.At(0), one)
}

func (j judge) between(before, after plan.Value) *spelling {
	a, b := before.Text(), after.Text()
	switch {
	case isListOf(before, after) || isListOf(after, before):
		return &spelling{what: "whether one value is written as a list", isDoubtful: true}
	case a == "" || b == "":
		return nil
	case j.isNameAndID(a, b) || j.isNameAndID(b, a):
		return &spelling{what: "calling one object by its name or by its id"}
	}
	s, ok := spellingOf(a, b, j.withDoubtful)
	switch {
	case !ok:
		return nil
	case before.IsSensitive() || after.IsSensitive(): // the kind of difference would tell what kind of value the secret is
		return &spelling{what: "how the secret is written", isDoubtful: true}
	}
	return &s
}

func (j judge) isNameAndID(name, id string) bool {
	r := j.byID()[id]
	return r != nil && slices.ContainsFunc([]string{"name", "slug", "arn", "self_link", "project_id", "username", "email"}, func(attribute string) bool {
		return r.Before.Get(attribute).Text() == name && (attribute != "project_id" || r.Before.Get("number").Text() == id)
	})
}
