package analyzers

import (
	"context"
	"io"
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/intake"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/read/applylog"
	"github.com/replan-bot/replan/analyzers/report"
)

// ReadAll is [Read] for input that may also have what terraform apply printed, as text or under -json.
// It returns at least one plan or one apply. An apply that plans for itself gives both.
//
// The applies are masked, also for the secrets of the plans in r. [Secrets.HideApply] hides those of others.
func ReadAll(ctx context.Context, r io.Reader) ([]*Plan, []*report.Apply, error) {
	models, runs, err := intake.ReadAll(r)
	if err != nil {
		return nil, nil, err
	}
	if len(runs) == 0 {
		return wrapAll(models), nil, nil
	}
	secrets := NewSecrets(nil)
	for _, p := range models {
		own, _ := loadOwn(p) // Without its configuration, a plan still has its marks.
		in := model.Input{Plan: p, Revision: config.Revision{Head: own.WithVariables(p.Variables)}, Catalog: knowledge.NewCatalog(knowledge.Set{}, nil), Pool: secrets.shared()}
		if _, err := model.Build(ctx, in); err != nil {
			return nil, nil, err
		}
	}
	applies := make([]*report.Apply, len(runs))
	candidates := map[string][]*plan.Plan{}
	for _, p := range models {
		candidates[p.Name] = append(candidates[p.Name], p)
	}
	for i, run := range slices.Backward(runs) {
		applies[i] = reportApply(run, candidates[run.Name])
		delete(candidates, run.Name) // What an earlier attempt left is no longer left.
		secrets.HideApply(applies[i])
	}
	return wrapAll(models), applies, nil
}

// HideApply masks these secrets in an apply, and whatever else looks like one.
func (s *Secrets) HideApply(a *report.Apply) {
	keeper := s.shared().NewKeeper()
	for i := range a.Errors {
		e := &a.Errors[i]
		e.Address, e.Summary, e.Detail = keeper.Scrub(e.Address), keeper.Prose(e.Summary), keeper.Prose(e.Detail)
		if e.Location != nil {
			e.Location.Path = keeper.Scrub(e.Location.Path)
		}
	}
	for i := range a.Operations {
		a.Operations[i].Address = keeper.Scrub(a.Operations[i].Address)
	}
	for i := range a.NotStarted {
		a.NotStarted[i] = keeper.Scrub(a.NotStarted[i])
	}
}

// reportApply returns an apply that is not masked yet.
func reportApply(run *applylog.Apply, plans []*plan.Plan) *report.Apply {
	a := &report.Apply{Name: run.Name, Outcome: run.Outcome, Operations: make([]report.Operation, len(run.Operations))}
	for i, op := range run.Operations {
		a.Operations[i] = report.Operation{Address: op.Address.String(), Deposed: op.Deposed, Action: op.Action, Status: op.Status, Seconds: op.Seconds}
	}
	for _, d := range run.Errors {
		e := report.ApplyError{Address: d.Address, Summary: d.Summary, Detail: d.Detail, Transient: run.Interrupted || d.IsTransient()}
		if d.File != "" {
			e.Location = &report.Location{Path: d.File, Line: d.Line}
		}
		a.Errors = append(a.Errors, e)
	}
	for _, address := range run.NotStarted(plans) {
		a.NotStarted = append(a.NotStarted, address.String())
	}
	a.NotStarted = slices.Compact(a.NotStarted)
	return a
}
