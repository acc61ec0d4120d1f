// Package analysis runs analyzers over a model, and makes the report of their findings.
package analysis

import (
	"context"

	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
)

// Analyzer is one way of explaining a plan. It changes neither the model nor another's findings,
// and sees only the findings that it declares, so the order in which analyzers run decides nothing.
type Analyzer struct {
	// Name switches the analyzer off, and is the rule of the findings that name no other. Without one, it always runs.
	Name string
	// Doc says in a sentence what it finds.
	Doc string
	// YieldsTo lists the analyzers that may explain a change better, as may all that they yield to. See [Pass.Explained].
	YieldsTo []*Analyzer
	Run      func(*Pass)
}

// EachChange makes the Run of an analyzer that looks at one changed resource at a time, in any order.
func EachChange(check func(*Pass, *model.Resource)) func(*Pass) {
	return func(pass *Pass) {
		for r := range pass.ChangesByType() {
			check(pass, r)
		}
	}
}

// Driver runs each analyzer once on one model.
type Driver struct {
	model   *model.Model
	passes  map[*Analyzer]*Pass
	about   [][]mention
	mayMove []bool
}

// NewDriver returns a Driver that has run nothing yet.
func NewDriver(m *model.Model) *Driver {
	return &Driver{m, map[*Analyzer]*Pass{}, make([][]mention, len(m.Resources)), make([]bool, len(m.Resources))}
}

// Run returns the passes of the analyzers, each run after those that it yields to.
func (d *Driver) Run(ctx context.Context, analyzers []*Analyzer) Passes {
	var passes Passes
	for _, a := range analyzers {
		if d.passes[a] == nil {
			pass := &Pass{Model: d.model, analyzer: a, stopped: ctx.Err, about: d.about, mayMove: d.mayMove, causes: map[*model.Resource]*model.Resource{}}
			for _, better := range d.Run(ctx, a.YieldsTo) {
				pass.visible = append(pass.visible, better.visible...)
			}
			pass.visible = append(distinct.Of(pass.visible), pass)
			if d.passes[a] = pass; a.Name == "" || !d.model.Catalog.Disabled(a.Name) {
				a.Run(pass)
			}
		}
		passes = append(passes, d.passes[a])
	}
	return passes
}
