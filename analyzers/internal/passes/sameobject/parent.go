package sameobject

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// aspect is a type that has no object of its own, but stands for something of which its parent has one.
type aspect struct {
	// isContent tells what the resource writes from what says where it writes.
	isContent func(name string, v plan.Value) bool
	// isList is true of members, rules and the like, which some providers only add to.
	isList bool
}

var selector = memo.Regexp(`(?:^|_)(?:ids?|key|path|label|title|slug|setting|property|section|category|service|environment|branch|domain|host|user|group|url|uri|number|port)$`)

// aspectOf goes by the last word of a type.
func aspectOf(resourceType string) (aspect, bool) {
	isDocument := func(_ string, v plan.Value) bool {
		return v.Kind() == plan.Bool || strings.HasPrefix(v.Text(), "{") || strings.Contains(v.Text(), "\n")
	}
	switch word := resourceType[strings.LastIndex(resourceType, "_")+1:]; word {
	case "settings", "bindings", "defaults", "preferences":
		return aspect{isContent: func(name string, v plan.Value) bool {
			return !v.IsScalar() && v.IsKnown() || !identity.IsParent(name) && !selector().MatchString(name)
		}}, true
	case "config", "configuration", "notification":
		return aspect{isContent: func(name string, v plan.Value) bool { return v.Len() > 0 || isDocument(name, v) }}, true
	case "policy":
		return aspect{isContent: func(name string, v plan.Value) bool {
			return isDocument(name, v) || v.Kind() == plan.Unknown && name == word
		}}, true
	default:
		stem := strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(word, "s"), "ship"), "ie")
		return aspect{isList: true, isContent: func(name string, v plan.Value) bool {
			return !v.IsScalar() && strings.Contains(name, stem) && !strings.HasSuffix(name, "_id")
		}}, strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss") && len(stem) > 2
	}
}

// findSecondWriters finds two resources of one type that write the same aspect of one parent.
func findSecondWriters(pass *analysis.Pass, resources []*model.Resource) {
	a, ok := aspectOf(resources[0].Address.Type)
	if !ok {
		return
	}
	targets := map[*model.Resource]string{}
	for _, r := range resources {
		if r.Remains() && !pass.IsMoved(r) {
			targets[r] = a.target(pass, r)
		}
	}
	for _, alike := range distinct.Groups(resources, func(r *model.Resource) string { return targets[r] }) {
		if len(alike) < 2 || targets[alike[0]] == "" || slices.ContainsFunc(alike, func(r *model.Resource) bool { return isSettled(pass, r) }) {
			continue
		}
		distinct.PutFirst(alike, func(r *model.Resource) bool { return !r.IsChanged() })
		first := alike[0]
		writers := distinct.Where(alike[1:], func(r *model.Resource) bool { return isInOnePlace(r, first) && competes(r, first) })
		if len(writers) > 0 {
			f := secondWriter(append([]*model.Resource{first}, writers...), a)
			pass.Include(f, nil, append(writers, first)...)
			pass.Report(writers[0], f)
		}
	}
}

// target spells all that says where r writes. It is empty if some of that is not known, or if the object has a name that is not an argument.
func (a aspect) target(pass *analysis.Pass, r *model.Resource) string {
	names := r.After.Names()
	if r.Block != nil && !pass.Plan.ListsUnchanged {
		names = slices.Sorted(slices.Values(r.Block.Arguments()))
	} else if r.After.IsPartial() {
		return ""
	}
	if r.After.Get("name").Kind() == plan.Unknown || slices.Contains(names, "metadata") {
		return ""
	}
	target := []byte(r.Address.Type)
	hasParent := false
	for _, name := range names {
		v := r.After.Get(name)
		if v.Kind() == plan.Bool && !v.IsTrue() && identity.IsSharingSwitch(name) {
			return ""
		}
		if name == "id" || v.IsEmpty() || a.isContent(name, v) || !isSet(r, name) {
			continue
		}
		target, hasParent = append(append(target, name...), 0), hasParent || identity.IsParent(name) && name != "name"
		// A printed plan shows the value for a new resource only, so there the reference is what two have in common.
		switch reference := identity.ParentReference(r, name); {
		case reference != "" && (!pass.Plan.ListsUnchanged || !v.IsKnown()):
			target = append(target, reference...)
		case v.HasUnknown() || v.HasHidden():
			return ""
		default:
			target = pass.Secrets.AppendDigest(target, v)
		}
	}
	// Settings without a parent are those of the account, which only the provider's configuration tells.
	if !hasParent && (!strings.HasSuffix(r.Address.Type, "_settings") || !r.HasKnownProvider()) {
		return ""
	}
	return string(target)
}

// competes needs more than the type's name where the other exists: an id that is its parent's, or a value that r overwrites.
func competes(r, other *model.Resource) bool {
	if r.Action != plan.Create {
		return overwrites(r, other)
	}
	id := other.Before.Get("id").Text()
	return other.Action == plan.Create || slices.ContainsFunc(r.After.Names(), func(name string) bool {
		parent := r.After.Get(name).Text()
		return identity.IsParent(name) && parent != "" && strings.HasSuffix(id, parent)
	})
}

func secondWriter(writers []*model.Resource, a aspect) *analysis.Finding {
	f := &analysis.Finding{Values: model.NameValues(writers), Finding: report.Finding{
		Kind: report.KindOwnershipConflict, Severity: report.SeverityWarning,
		Title: report.Textf("%s write to the same parent, and nothing tells them apart", words.Codes(model.Names(writers))),
		Detail: "If the parent has only one of these, the last write wins, or two at once are rejected. " +
			"What they set differently then comes back in every plan.",
		Fix: &report.Fix{Summary: "Unless the provider allows several for one parent, merge them into one resource."},
	}}
	if a.isList {
		f.Detail = "If each manages the whole list, it removes what the others add, at every apply."
	}
	if a.isList && writers[1].Action == plan.Create {
		f.Severity, f.SummaryOnly = report.SeverityNote, true
	}
	return f
}
