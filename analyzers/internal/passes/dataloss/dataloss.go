// Package dataloss finds the deletes and replacements of objects that hold what cannot be had again.
package dataloss

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/expr"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/inuse"
	"github.com/replan-bot/replan/analyzers/internal/passes/needless"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism data-loss.
var Analyzer = &analysis.Analyzer{
	Name:     "data-loss",
	Doc:      "Deletes and replacements of what holds data, with what is and is not kept.",
	YieldsTo: []*analysis.Analyzer{inuse.Analyzer, needless.Analyzer},
	Run:      run,
}

// loss is what the instances of one block have in common if they are one finding.
type loss struct {
	block           plan.Address
	action          plan.Action
	unasked, detail report.Text
}

func run(pass *analysis.Pass) {
	var lost []*model.Resource
	for r := range pass.Changes() {
		if r.LosesData() && !isRoutine(r) && !isSaid(pass, r) {
			lost = append(lost, r)
		}
	}
	for _, group := range distinct.Groups(lost, func(r *model.Resource) loss {
		detail, _ := whatGoes(pass.Model, r)
		return loss{r.Address.Block(), r.Action, whyUnintended(r), detail}
	}) {
		pass.Report(group[0], finding(pass, group))
	}
}

func isRoutine(r *model.Resource) bool { return r.IsDisposable() && whyUnintended(r) == "" }

// isSaid reports whether the object is not destroyed after all, or another finding says as much as this one would.
// A mere warning of a needless replacement does not, and would let a loss pass that nobody asked for.
func isSaid(pass *analysis.Pass, r *model.Resource) bool {
	return pass.IsMoved(r) || pass.Fails(r) || pass.Blocks(r, report.KindNeedlessReplace) ||
		slices.ContainsFunc(r.Rules, func(rule *knowledge.Rule) bool {
			return rule.LosesData && (rule.Severity == report.SeverityError || whyUnintended(r) == "") && r.Try(rule) != nil
		})
}

// whyUnintended says why the object goes although no edit asks for that. It is empty if one does, or may.
func whyUnintended(r *model.Resource) report.Text {
	cause := r.Cause()
	switch origin := cause.Origin(); {
	case origin.Kind == report.CauseBehind:
		return "The branch is behind its base, and apply would undo what was merged since."
	case origin.IsOutside():
		return "Nothing in this pull request causes it."
	case origin.Upgrade:
		return "The pull request only changes a version, and no argument that asks for it."
	// A known value that passes through another resource is as much the author's as one in a local.
	case cause.From != nil && origin.IsEdit() && slices.ContainsFunc(r.ForcingNodes(), (*diff.Node).IsPending):
		return report.Textf("The pull request does not edit it: it only follows from %s.", report.Code(cause.From.Name))
	}
	return ""
}

func finding(pass *analysis.Pass, group []*model.Resource) *analysis.Finding {
	r, n, names := group[0], len(group), words.Codes(model.Names(group))
	unasked := whyUnintended(r)
	detail, sources := whatGoes(pass.Model, r)
	f := &analysis.Finding{Anchor: r, Others: group, Finding: report.Finding{
		Kind: report.KindDataLoss, Severity: report.SeverityWarning, Detail: words.Join(" ", unasked, detail, words.Spared(r.SparedBy())), Sources: sources,
		Title: report.Textf("Apply deletes %s%s with %s", names, words.Pick(n, "", ", each"), whatItHolds(r)),
	}}
	for _, lost := range group {
		f.Values = append(f.Values, plan.StringOf(lost.Name), plan.StringOf(string(detail)))
		f.Values = append(f.Values, diff.Values(lost.ForcingNodes())...)
	}
	if r.Action == plan.Replace {
		f.Title = report.Textf("Apply replaces %s, and %s old one goes with %s", names, words.Pick(n, "the", "each"), whatItHolds(r))
		f.Table = pass.Table(slices.DeleteFunc(r.Diff.Edits(), func(edit *diff.Node) bool { return !r.Forces(edit.Path()) }))
	}
	if unasked != "" {
		f.Severity, f.Title = report.SeverityError, f.Title+", although this pull request does not ask for that"
		f.Fix = &report.Fix{Summary: "Remove the cause, or save the data before this plan is applied."}
	}
	return f
}

func whatItHolds(r *model.Resource) string {
	for _, fact := range r.Facts {
		if fact.Holds != "" {
			return fact.Holds
		}
	}
	return "all that it holds"
}

// whatGoes says what the object holds, then what else is lost, and then what is kept.
// It cites the first source of each fact that it quotes.
func whatGoes(m *model.Model, r *model.Resource) (detail report.Text, sources []string) {
	var lost, kept report.Text
	holder := r.StatefulBy(r.Before)
	for _, fact := range r.Facts {
		loses, keeps := sentence(m, r, fact, fact.Loses), sentence(m, r, fact, fact.Keeps)
		lost, kept = words.Join(" ", lost, loses), words.Join(" ", kept, keeps)
		if loses != "" || keeps != "" || fact == holder {
			cited := fact.Citations(r.Address.Type)
			sources = append(sources, cited[:min(len(cited), 1)]...)
		}
	}
	return words.Join(" ", holder.Why, lost, kept), distinct.Of(sources)
}

// sentence quotes a fact, after the setting for which its condition holds. A delete goes by the state, not by the plan.
func sentence(m *model.Model, r *model.Resource, fact *knowledge.Fact, condition *expr.Expr) report.Text {
	if condition == nil {
		return ""
	}
	for _, pattern := range fact.Attributes {
		for _, v := range pattern.Values(r.Before) {
			switch {
			case !condition.Holds(knowledge.ValueScope{Value: v, Resource: r.Before}):
			case v.IsEmpty():
				return fact.Why
			default:
				return report.Textf("%s: %s", report.Code(pattern.String()+" = "+m.Secrets.Show(v)), fact.Why)
			}
		}
	}
	if fact.Attributes == nil && condition.Holds(knowledge.ValueScope{Resource: r.Before}) {
		return fact.Why
	}
	return ""
}
