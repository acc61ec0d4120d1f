package analysis

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Finding is a report.Finding before it is placed, hashed and scrubbed.
type Finding struct {
	report.Finding
	// At is the path that the finding concerns, or empty for the whole resource. AlsoAt holds further ones.
	At     plan.Path
	AlsoAt []plan.Path
	// Anchor is where the comment belongs, if not at the path in the resource itself.
	Anchor *Anchor
	// Values are those concerned. An acceptance lapses when they change.
	Values []plan.Value
	// Others become the finding's related addresses.
	Others []*model.Resource

	on *model.Resource
}

// Anchor is the argument of a resource on whose line a comment belongs.
type Anchor struct {
	On *model.Resource
	At plan.Path
}

// AnchorOn returns the anchor for a finding about the whole change of r.
func AnchorOn(r *model.Resource) *Anchor { return &Anchor{r, r.MainPath()} }

// Failure begins a finding that a fact rejects a change.
func Failure(fact *knowledge.Fact, at plan.Path) *Finding {
	return &Finding{At: at, Finding: report.Finding{
		Kind: report.KindWillFail, Rule: fact.ID, Severity: report.SeverityError, Attribute: words.Attribute(at), Sources: fact.Sources,
	}}
}

// SeverityOf is how much a kind of finding about r matters, unless its maker knows better.
func SeverityOf(kind report.Kind, r *model.Resource) report.Severity {
	switch {
	case kind == report.KindWillFail || kind == report.KindNeedlessReplace && r.LosesData():
		return report.SeverityError
	case kind == report.KindNoOp:
		return report.SeverityNote
	}
	return report.SeverityWarning
}

// Cite adds the reasons why some nodes are noise to a finding, which takes the name of the first fact among them.
func Cite(f *Finding, noise []*diff.Node) {
	const most = 3
	var cited []report.Text
	named := false
	for _, n := range noise {
		if len(cited) == most || slices.Contains(cited, n.Excuse.Why) {
			continue
		}
		cited, f.Detail = append(cited, n.Excuse.Why), words.Join(" ", f.Detail, n.Excuse.Why)
		if entry := n.Excuse.Entry; entry != nil {
			for _, source := range entry.Sources {
				f.Sources = distinct.Append(f.Sources, source)
			}
			if !named {
				f.Rule, named = entry.ID, true
			}
		}
	}
}
