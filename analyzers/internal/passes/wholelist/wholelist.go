// Package wholelist finds access that a resource takes away because it manages a whole list, and not only its own elements.
package wholelist

import (
	"slices"
	"strings"
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/readback"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism whole-list. It goes by names, so it gives only notes.
var Analyzer = &analysis.Analyzer{
	Name:     "whole-list",
	Doc:      "A new list of members or grants on a parent that exists, and such a list that a printed plan empties for no reason in sight.",
	YieldsTo: []*analysis.Analyzer{readback.Analyzer},
	Run:      run,
}

var access = memo.Regexp(`(?:^|_)(?:(?:member(?:ship)?|collaborator|grant|permission|privilege|role|group|user|owner|admin|team|scope|assignment|binding)s|policies|` +
	`(?:member|role|group|user|team|policy)_(?:id|arn|name)s)$`)

func run(pass *analysis.Pass) {
	var created []*model.Resource
	var isList memo.Map[string, bool]
	newNames := sync.OnceValue(func() map[string]bool {
		names := map[string]bool{}
		for _, r := range pass.Changed {
			names[r.After.Get("name").Text()] = names[r.After.Get("name").Text()] || r.Action != plan.Update
		}
		return names
	})
	for r := range pass.Changes() {
		switch {
		case r.Action == plan.Create && isList.Get(r.Address.Type, func() bool { return isListType(r.Address.Type) }):
			if adoptsList(r, newNames()) && !r.HasRuleOf(report.KindHiddenImpact) && !pass.Explained(r, nil) {
				created = append(created, r)
			}
		case r.Action == plan.Update && r.Block == nil && !pass.Plan.ListsUnchanged:
			if list := emptied(r); list != nil && !pass.Explained(r, nil) {
				pass.Report(r, cutOff(pass, r, list))
			}
		}
	}
	for _, alike := range distinct.Groups(created, func(r *model.Resource) string { return r.Address.Type }) {
		pass.Report(alike[0], takenOver(alike))
	}
}

// isListType needs a parent's name before the plural.
func isListType(name string) bool { return strings.Count(name, "_") > 1 && access().MatchString(name) }

// adoptsList reports whether a new resource has a list for a parent that is not new, and no switch that says whether it shares it.
func adoptsList(r *model.Resource, newNames map[string]bool) bool {
	hasParent, hasList := false, false
	for name, v := range r.After.Fields() {
		isNewParent := v.Text() != "" && newNames[v.Text()] || v.Kind() == plan.Unknown && strings.HasSuffix(name, "_id")
		if isNewParent || identity.IsSharingSwitch(name) {
			return false
		}
		hasParent = hasParent || identity.IsParent(name) && name != "name" && v.Text() != ""
		hasList = hasList || v.Kind() == plan.List && v.Len() > 0
	}
	return hasParent && hasList && !r.IsMissing() && !slices.ContainsFunc(r.Referents(), func(parent *model.Resource) bool { return parent.Action == plan.Create })
}

func takenOver(alike []*model.Resource) *analysis.Finding {
	return &analysis.Finding{Others: alike, Values: model.NameValues(alike), Finding: report.Finding{
		Kind: report.KindHiddenImpact, Severity: report.SeverityNote, SummaryOnly: true,
		Title: report.Textf("Creating %s may take away access that the plan does not show", words.Codes(model.Names(alike))),
		Detail: "By its name, the type holds a whole list of its parent. Most such types remove what they do not list, " +
			"and the plan of a create does not read what is there.",
		Fix: &report.Fix{Summary: "If the parent has entries already, import the resource first, so that the plan shows who loses what."},
	}}
}

// emptied returns the list of members or grants that an update empties, if it does nothing else.
func emptied(r *model.Resource) *diff.Node {
	edits := r.DecidingEdits()
	if len(edits) == 0 {
		return nil
	}
	list := edits[0].Argument()
	if list.Before.Kind() != plan.List || !list.After.IsEmpty() || list.After.IsPartial() || !access().MatchString(list.Field()) ||
		slices.ContainsFunc(edits, func(edit *diff.Node) bool { return edit.Argument() != list }) {
		return nil
	}
	return list
}

func cutOff(pass *analysis.Pass, r *model.Resource, list *diff.Node) *analysis.Finding {
	f := pass.About([]*diff.Node{list}, report.Finding{
		Kind: report.KindHiddenImpact, Severity: report.SeverityNote, SummaryOnly: true, Table: pass.Table(list.Edits()),
		Title: report.Textf("Apply takes away all of %s", report.Code(pass.PathOf(list))),
		Detail: "A plan also shows this if the configuration never had the list, and another resource or a person has filled it. " +
			"A printed plan shows neither of them.",
		Fix: advice.Ignore("Unless this pull request empties the list, write down its elements, or ignore changes to it.", r, list.Path()),
	})
	f.Fix.Edits = nil
	return f
}
