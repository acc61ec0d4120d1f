package analysis

import (
	"cmp"
	"iter"
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// Pass is one analyzer's run over one model.
type Pass struct {
	*model.Model
	analyzer *Analyzer
	stopped  func() error
	// visible holds the passes that this one yields to, and itself.
	visible Passes

	findings []*Finding
	causes   map[*model.Resource]*model.Resource
	// about goes by a resource's index. All passes of a driver share it, so that a question takes one look.
	about [][]mention
	// mayMove is shared likewise. It spares that look for the question that is asked most.
	mayMove []bool
}

// mention says that a finding explains a path of some resource, or all of it if the path is empty.
type mention struct {
	by      *Pass
	finding *Finding
	kind    report.Kind // the finding's, which most questions need no more of
	at      plan.Path
}

// Changes yields the changed resources, until the analysis is cancelled.
func (p *Pass) Changes() iter.Seq[*model.Resource] { return p.each(p.Changed) }

// ChangesByType is Changes for work whose order decides nothing, and is quicker.
func (p *Pass) ChangesByType() iter.Seq[*model.Resource] { return p.each(p.ChangedByType) }

func (p *Pass) each(resources []*model.Resource) iter.Seq[*model.Resource] {
	return func(yield func(*model.Resource) bool) {
		for _, r := range resources {
			if p.stopped() != nil || !yield(r) {
				return
			}
		}
	}
}

// Report adds a finding about r.
func (p *Pass) Report(r *model.Resource, f *Finding) {
	f.On, f.Rule = r, cmp.Or(f.Rule, p.analyzer.Name)
	if cause := p.visible.whyUnintended(r); cause != nil && cause.FixFirst && r.Action.Destroys() {
		f.deferTo(cause)
	}
	p.findings = append(p.findings, f)
	p.mention(r, f, f.At)
	for _, at := range f.AlsoAt {
		if !slices.Equal(at, f.At) {
			p.mention(r, f, at)
		}
	}
}

var moves = []report.Kind{report.KindIndexShift, report.KindRename}

func (p *Pass) mention(r *model.Resource, f *Finding, at plan.Path) {
	p.about[r.Index] = append(p.about[r.Index], mention{p, f, f.Kind, at})
	p.mayMove[r.Index] = p.mayMove[r.Index] || slices.Contains(moves, f.Kind)
}

// Include says that one of the pass's own findings also explains a path of other resources, or all of them if it is empty.
func (p *Pass) Include(f *Finding, at plan.Path, others ...*model.Resource) {
	f.Others = append(f.Others, others...)
	for _, r := range others {
		p.mention(r, f, at)
	}
}

// Follows says that r changes only because cause does. The report then puts the findings about r on the line of the cause.
func (p *Pass) Follows(r, cause *model.Resource) { p.causes[r] = cause }

// Explained reports whether a finding of this analyzer, or of one that it yields to, concerns a path of r.
// An empty path stands for any, and so do no kinds.
func (p *Pass) Explained(r *model.Resource, at plan.Path, kinds ...report.Kind) bool {
	return p.visible.find(r, at, kinds...) != nil
}

// Fails reports whether the change of r is explained as rejected.
func (p *Pass) Fails(r *model.Resource) bool { return p.Explained(r, nil, report.KindWillFail) }

// Blocks reports whether the change of r is explained by an error of some kind.
func (p *Pass) Blocks(r *model.Resource, kind report.Kind) bool {
	f := p.visible.find(r, nil, kind)
	return f != nil && f.Severity == report.SeverityError
}

// IsMoved reports whether the change of r is explained as one of address. Its differences are then those between two objects.
func (p *Pass) IsMoved(r *model.Resource) bool {
	return p.mayMove[r.Index] && p.Explained(r, nil, moves...)
}

// UnintendedBy returns the resource whose finding says why r changes although nobody meant it to, or nil.
// That finding also lists what follows from r.
func (p *Pass) UnintendedBy(r *model.Resource) *model.Resource {
	if f := p.visible.whyUnintended(r); f != nil {
		return f.On
	}
	return nil
}

// Passes are finished passes.
type Passes []*Pass

// Findings returns what they have reported, in their order.
func (all Passes) Findings() []*Finding {
	var findings []*Finding
	for _, p := range all {
		findings = append(findings, p.findings...)
	}
	return findings
}

func (all Passes) find(r *model.Resource, at plan.Path, kinds ...report.Kind) *Finding {
	if len(all) == 0 {
		return nil
	}
	var first *Finding
	for _, m := range all[0].about[r.Index] {
		if (len(kinds) == 0 || slices.Contains(kinds, m.kind)) && m.at.Overlaps(at) {
			if i := slices.Index(all, m.by); i >= 0 {
				first, all = m.finding, all[:i]
			}
		}
	}
	return first
}

func (all Passes) whyUnintended(r *model.Resource) *Finding {
	kinds := []report.Kind{report.KindIndexShift, report.KindRename, report.KindNeedlessReplace}
	if r.Action != plan.Update {
		kinds = append(kinds, report.KindDriftRevert)
	}
	return all.find(r, nil, kinds...)
}
