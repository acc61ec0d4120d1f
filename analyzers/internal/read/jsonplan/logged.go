package jsonplan

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
)

// ReadLogged is [Read] for JSON that went through a log, where a string may be masked.
func ReadLogged(text string, q *quota.Quota) ([]*plan.Plan, error) {
	plans, _, err := Read(strings.NewReader(text), q)
	if !plan.IsMasked(text) {
		return plans, err
	}
	hide := func(v plan.Value) plan.Value { return hideMasked("", v) }
	for _, p := range plans {
		p.Configuration = nil // Its constants may be masked too.
		for name, value := range p.Variables {
			p.Variables[name] = hide(value)
		}
		for i, o := range p.OutputChanges {
			p.OutputChanges[i].Before, p.OutputChanges[i].After = hide(o.Before), hide(o.After)
		}
		for _, r := range p.Resources {
			r.Before, r.After = hide(r.Before), hide(r.After)
			if r.Drift != nil {
				r.Drift.Recorded, r.Drift.Found = hide(r.Drift.Recorded), hide(r.Drift.Found)
			}
		}
	}
	return plans, err
}

func hideMasked(_ string, v plan.Value) plan.Value {
	switch {
	case !plan.IsMasked(v.Text()):
		return v.Map(hideMasked)
	case v.IsSensitive():
		return plan.MaskedValue(v.Text()).AsSensitive()
	}
	return plan.MaskedValue(v.Text())
}
