// Package impure finds a change that no edit asked for and that no apply ends.
package impure

import (
	"strings"
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/rules"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism new-every-run.
var Analyzer = &analysis.Analyzer{
	Name:     "new-every-run",
	Doc:      "Values made by `timestamp()`, `plantimestamp()`, `uuid()` or `bcrypt()`.",
	YieldsTo: []*analysis.Analyzer{rules.Analyzer},
	Run:      run,
}

// call is what the uses of one finding have in common.
type call struct {
	at       report.Location
	function string
	kind     report.Kind
}

// run reports each call once for the updates that it causes, and once for the replacements.
func run(pass *analysis.Pass) {
	var uses []*analysis.Finding
	calls := map[*analysis.Finding]call{}
	replacedBy := sync.OnceValue(func() map[*model.Resource][]*model.Resource { return replacements(pass) })
	for r := range pass.Changes() {
		n, function := r.Impure()
		if n != nil && !pass.IsMoved(r) && !pass.Explained(r, n.Path(), report.KindNoOp, report.KindNeedlessReplace) {
			f := finding(pass, r, n, function)
			if r.Action == plan.Update && n.After.HasUnknown() && replacedBy()[r] != nil {
				reportReplacing(pass, f, replacedBy()[r], function)
				continue
			}
			uses, calls[f] = append(uses, f), call{r.Block.CallOf(r.Address, f.At, strings.TrimSuffix(function, "()")), function, f.Kind}
		}
	}
	for _, parts := range distinct.Groups(uses, func(f *analysis.Finding) call { return calls[f] }) {
		f := analysis.Gather(parts)
		if len(parts) > 1 {
			wordForMany(pass, f, parts, calls[parts[0]].function)
		}
		pass.Report(f.On, f)
	}
}

// replacements files each replacement under the resource whose unknown values alone force it.
func replacements(pass *analysis.Pass) map[*model.Resource][]*model.Resource {
	bySource := map[*model.Resource][]*model.Resource{}
	for r := range pass.Changes() {
		if r.Action != plan.Replace {
			continue
		}
		if sources := distinct.Keys(r.DecidingEdits(), r.UnknownFrom); len(sources) == 1 {
			bySource[sources[0]] = append(bySource[sources[0]], r)
		}
	}
	return bySource
}

// reportReplacing is for an update that is no mere noise, since others take its unknown value.
func reportReplacing(pass *analysis.Pass, f *analysis.Finding, replaced []*model.Resource, function string) {
	f.Kind = report.KindNeedlessReplace
	f.Title = report.Textf("Every apply replaces %s, because %s calls %s", words.Codes(model.Names(replaced)), report.Code(f.Attribute), report.Code(function))
	f.Detail += " An unknown value forces a replacement even if it turns out the same."
	if !f.SummaryOnly {
		f.Severity = report.SeverityWarning
	}
	pass.Include(f, nil, replaced...)
	pass.Report(f.On, f)
}

func wordForMany(pass *analysis.Pass, f *analysis.Finding, parts []*analysis.Finding, function string) {
	for _, part := range parts {
		pass.Include(f, part.At, part.On)
	}
	verb, attributes := "updates", distinct.Keys(parts, func(part *analysis.Finding) string { return part.Attribute })
	if f.Kind == report.KindNeedlessReplace {
		verb = "replaces"
	}
	f.Title = report.Textf("%s %s %d resources, because %s %s %s",
		effectOf(function).applies, verb, len(parts), words.Codes(attributes), words.Pick(len(attributes), "calls", "call"), report.Code(function))
	f.Fix = &report.Fix{Summary: report.Textf("Replace %s by a value that a resource stores once, or have each resource ignore changes to it.", report.Code(function))}
}

// effect is what is certain of a value that a function goes into. One made of the time may keep as little as the year.
type effect struct {
	changes, applies string
	why              report.Text
}

func effectOf(function string) effect {
	switch function {
	case "timestamp()":
		return effect{"is unknown in every plan", "Every apply",
			"The function has no result until apply, so each plan shows a change. The value stays the same while the part of the time that it keeps does."}
	case "plantimestamp()":
		return effect{"follows the clock", "Apply", "The plan shows a change whenever the part of the time that the value keeps has moved on."}
	}
	return effect{"changes in every plan", "Every apply", "The function gives a new value in each run, so each plan shows a change."}
}

func finding(pass *analysis.Pass, r *model.Resource, n *diff.Node, function string) *analysis.Finding {
	name, e := pass.PathOf(n), effectOf(function)
	f := &analysis.Finding{On: r, At: n.Path(), Finding: report.Finding{
		Kind: report.KindNoOp, Severity: report.SeverityNote, Attribute: name, Fix: advice.IgnoreImpure(pass.Model, r, n),
		Title: report.Textf("%s %s, because it calls %s", report.Code(name), e.changes, report.Code(function)), Detail: e.why,
		// Making a provisioner run every time is what such an argument is for.
		SummaryOnly: strings.Contains(n.Path().Root(), "trigger"),
	}}
	if r.Action == plan.Replace {
		f.Kind, f.Title = report.KindNeedlessReplace, report.Textf("%s replaces this, because %s calls %s", e.applies, report.Code(name), report.Code(function))
		f.Detail += " Any such change forces a replacement."
		if !f.SummaryOnly {
			f.Severity = analysis.SeverityOf(f.Kind, r)
		}
	}
	return f
}
