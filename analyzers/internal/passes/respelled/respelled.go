// Package respelled finds an edit that the pull request did not make, and whose two sides look like one value.
package respelled

import (
	"slices"
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/listshift"
	"github.com/replan-bot/replan/analyzers/internal/passes/needless"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism respelled. It rests on no fact, so the change stays real.
var Analyzer = &analysis.Analyzer{
	Name:     "respelled",
	Doc:      "An edit that the pull request did not make, between two spellings of what looks like one value.",
	YieldsTo: []*analysis.Analyzer{needless.Analyzer, listshift.Analyzer},
	Run:      run,
}

func run(pass *analysis.Pass) {
	j := judge{byID: sync.OnceValue(func() map[string]*model.Resource { return model.ByID(pass.Resources, "id", "number") }), wholes: map[*diff.Node]*spelling{}}
	for r := range pass.Changes() {
		if !r.IsEdited() || pass.IsMoved(r) {
			continue
		}
		edits := r.DecidingEdits()
		isExplained := func(edit *diff.Node) bool { return pass.Explained(r, edit.Path()) }
		if from, to := renamedArgument(r, edits); from != nil && !isExplained(from) && !isExplained(to) {
			pass.ReportIdle(r, renamed(pass, r, from, to))
			continue
		}
		if isReordered(r, edits) && !slices.ContainsFunc(edits, isExplained) {
			pass.Report(r, reordered(pass, edits))
			continue
		}
		found, how := j.respelled(r, edits)
		if len(found) > 0 && (r.Action == plan.Update || len(found) == len(edits)) && !slices.ContainsFunc(found, isExplained) {
			pass.ReportIdle(r, finding(pass, r, found, how))
		}
	}
}

// isReordered is true if nothing changes but the order of lists, and it is not known who has changed that.
func isReordered(r *model.Resource, edits []*diff.Node) bool {
	return r.Action == plan.Update && len(edits) > 0 && !slices.ContainsFunc(edits, func(edit *diff.Node) bool {
		return edit.Op != diff.Reordered && !reordersText(edit) || r.CauseOf(edit).Kind != "" || sequence().MatchString(edit.Field())
	})
}

// reordersText is true of a list that is written with commas. Numbers and names such as "cn=a,dc=b" are told by their position.
func reordersText(edit *diff.Node) bool {
	a, b := edit.Before.Text(), edit.After.Text()
	if len(a) != len(b) || a == b || edit.Before.IsSensitive() || edit.After.IsSensitive() || !commaList().MatchString(a) {
		return false
	}
	return sameAs(sortedItems)(a, b)
}

var commaList = memo.Regexp(`^[A-Za-z][\w.:/@-]*(?:, ?[A-Za-z][\w.:/@-]*)+$`)

// sequence matches the names of lists whose order is their meaning, so that an author who changes it means that.
var sequence = memo.Regexp(`(?:^|_)(?:args|arguments|commands?|entrypoint|values|steps|order|priority|priorities|sequence|chain|columns)$`)

func reordered(pass *analysis.Pass, edits []*diff.Node) *analysis.Finding {
	return pass.About(edits, report.Finding{
		Kind: report.KindListShift, Severity: report.SeverityNote, SummaryOnly: true,
		Title: report.Textf("The order of %s changes, and the elements themselves do not", words.Codes(pass.PathNames(edits))),
		Detail: "The plan shows an element that moves as removed and added, or as edited. The order may matter. " +
			"If the cloud keeps one of its own, the edit comes back in every plan until the configuration has that order.",
	})
}

func finding(pass *analysis.Pass, r *model.Resource, edits []*diff.Node, how []string) *analysis.Finding {
	names := pass.PathNames(edits)
	f := pass.About(edits, report.Finding{
		Kind: report.KindNoOp, Severity: report.SeverityNote, Table: pass.Table(edits), Fix: fix(r, edits, words.Codes(names)),
		Title:  report.Textf("%s %s only in %s", words.Codes(names), words.Pick(len(names), "differs", "differ"), words.And(how)),
		Detail: "replan does not know whether the cloud takes the two for one. If it does, no value changes, and the edit comes back in every plan.",
	})
	for _, what := range how {
		if caution := cautions[what]; caution != "" {
			f.Fix = &report.Fix{Summary: caution}
		}
	}
	if r.Action == plan.Replace {
		f.Kind, f.Severity = report.KindNeedlessReplace, report.SeverityWarning
		f.Title = "Apply replaces the resource although " + f.Title
		f.Detail = "replan does not know whether the cloud takes the two for one. If it does, every apply replaces the resource again."
	}
	return f
}

// fix never ignores the attribute, since that would also hide the next true edit.
func fix(r *model.Resource, edits []*diff.Node, names string) *report.Fix {
	if r.IsRemote() {
		return &report.Fix{Summary: report.Textf("If the module has a variable for %s, give it what the cloud returns.", names)}
	}
	if edits[0].After.IsAlike() {
		return &report.Fix{Summary: report.Textf("Write %s as the cloud returns it. `chomp()` takes the final line break from a file or a heredoc.", names)}
	}
	if !slices.ContainsFunc(edits, func(edit *diff.Node) bool { return !edit.Before.IsEmpty() }) {
		return &report.Fix{Summary: report.Textf("Leave %s out, as the cloud does.", names)}
	}
	return advice.Set(report.Textf("Write %s as the cloud returns it.", names), r, advice.Current(r, edits)...)
}
