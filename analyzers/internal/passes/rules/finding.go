package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

func finding(pass *analysis.Pass, r *model.Resource, hit *model.Hit) *analysis.Finding {
	rule, at := hit.Rule, hit.Matches[0].Path
	f := &analysis.Finding{At: at, Values: hit.Values, Others: slices.Clone(hit.Others), Finding: report.Finding{
		Kind: rule.Kind, Rule: rule.ID, Severity: cmp.Or(rule.Severity, analysis.SeverityOf(rule.Kind, r)), Sources: rule.Citations(r.Address.Type),
		Attribute: words.Attribute(at), Title: hit.Title, Detail: hit.Detail, Table: evidence(pass, hit),
	}}
	for _, match := range hit.Matches {
		f.AlsoAt = append(f.AlsoAt, match.Path)
	}
	if len(at) == 0 {
		f.Anchor = r
	}
	fix := advice.Set(hit.Fix, r, hit.Settings...)
	if rule.Ignore {
		fix = advice.Ignore(fix.Summary, r, f.AlsoAt...)
	} else if rule.Kind == report.KindNoOp && hit.Settings == nil && hit.Fix != "" { // only an edit ends noise
		fix.Summary = advice.NoteRemote(fix.Summary, r)
	}
	if fix.Summary != "" || fix.Code != "" {
		f.Fix = fix
	}
	if (f.Kind == report.KindNoOp || f.Kind == report.KindNeedlessReplace) && !pass.IsMoved(r) {
		noteImpure(pass, r, f)
	}
	return f
}

// noteImpure says why a difference comes back, if its value is new in every run.
func noteImpure(pass *analysis.Pass, r *model.Resource, f *analysis.Finding) {
	n, function := r.Impure()
	if n == nil || !slices.ContainsFunc(f.AlsoAt, n.Path().Overlaps) || pass.Explained(r, n.Path(), report.KindNoOp, report.KindNeedlessReplace) {
		return
	}
	f.Detail = words.Join("\n\n", f.Detail, report.Textf("It comes back after apply, because the value calls %s.", report.Code(function)))
	f.Fix, f.Values = advice.IgnoreImpure(pass.Model, r, n), nil
}

// evidence lists the edits at which a rule holds, unless its words have named them all.
func evidence(pass *analysis.Pass, hit *model.Hit) *report.Table {
	edits, said := slices.Compact(slices.Clone(hit.Edits)), string(hit.Title+hit.Detail)
	isNamed := func(v plan.Value) bool {
		return v.IsEmpty() || !v.IsKnown() || v.IsSensitive() || v.Kind() == plan.Bool || strings.Contains(said, pass.Secrets.Bare(v))
	}
	for _, edit := range edits {
		if !isNamed(edit.Before) || !isNamed(edit.After) || len(edits) > 1 && !strings.Contains(said, edit.Field()) {
			return pass.Table(edits)
		}
	}
	return nil
}
