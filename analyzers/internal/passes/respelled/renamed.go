package respelled

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// renamedArgument finds a value that goes from an argument to one of a like name, as from a deprecated one to its successor.
// That must be all that changes. Where the author may have made the edit, only a number counts: many lists of names come in pairs.
func renamedArgument(r *model.Resource, edits []*diff.Node) (from, to *diff.Node) {
	if len(edits) < 2 {
		return nil, nil
	}
	for _, edit := range edits {
		switch n := edit.Argument(); {
		case n == from || n == to:
		case from == nil && n.After.IsZero():
			from = n
		case to == nil && n.Before.IsZero():
			to = n
		default:
			return nil, nil
		}
	}
	if from == nil || to == nil || from.Parent != to.Parent || from.Parent.Attribute.Schema.IsMap() || from.Before.IsZero() ||
		from.Before.HasHidden() || !isSameValue(from.Before, to.After) || !areAlike(from.Step.Name, to.Step.Name) {
		return nil, nil
	}
	isTelling := from.Before.Kind() == plan.Number && from.Before.Text() != "1" && from.Parent == r.Diff
	if slices.ContainsFunc(edits, func(edit *diff.Node) bool {
		cause := r.CauseOf(edit)
		return !cause.IsUnmade() && (cause.Kind != "" || !isTelling) || cause.Kind == report.CauseDrift && !isTelling
	}) {
		return nil, nil
	}
	return from, to
}

func isSameValue(a, b plan.Value) bool { return plan.Equal(a, b) || isListOf(a, b) || isListOf(b, a) }

// contrasts are the words that make another setting of an argument, rather than another name for it.
var contrasts = []string{
	"min", "max", "minimum", "maximum", "initial", "default", "desired", "target", "source", "destination", "from", "to",
	"not", "no", "disable", "disabled", "exclude", "excluded", "deny", "denied", "blocked", "noncurrent", "admin", "public", "private",
}

// areAlike is true if one name is the other with a word before it or in the plural, or if they are enable_x and x_enabled.
func areAlike(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	if first, rest, _ := strings.Cut(b, "_"); rest == a {
		return !slices.Contains(contrasts, first)
	}
	return b == a+"s" || strings.HasPrefix(a, "enable_") && b == strings.TrimPrefix(a, "enable_")+"_enabled"
}

func renamed(pass *analysis.Pass, r *model.Resource, from, to *diff.Node) *analysis.Finding {
	nodes, old, configured := []*diff.Node{from, to}, report.Code(pass.PathOf(from)), report.Code(pass.PathOf(to))
	f := pass.About(nodes, report.Finding{
		Kind: report.KindNoOp, Severity: report.SeverityNote, Table: pass.Table(nodes),
		Title:  report.Textf("One value passes from %s to %s", old, configured),
		Detail: "replan does not know whether the two are names for one setting. If they are, no value changes. Otherwise both do.",
		Fix:    &report.Fix{Summary: advice.NoteRemote(report.Textf("If the edit is still in the plan after an apply, write %s in the place of %s.", old, configured), r)},
	})
	if r.Action == plan.Replace {
		f.Kind, f.Severity = report.KindNeedlessReplace, report.SeverityWarning
		f.Title = report.Textf("Apply replaces the resource only because one value passes from %s to %s", old, configured)
		f.Fix.Summary = advice.NoteRemote(report.Textf("To keep the object, write %s in the place of %s.", old, configured), r)
	}
	return f
}
