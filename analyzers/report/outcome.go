package report

import "slices"

// Judge returns the outcome that follows from the rest of the report.
func (r *Report) Judge() Outcome {
	has := func(effect Effect) bool {
		return slices.ContainsFunc(r.Changes, func(c Change) bool { return c.Effect == effect })
	}
	switch {
	case r.Errored:
		return OutcomeIncomplete
	case has(EffectFails):
		return OutcomeFails
	case r.Counts.Delete+r.Counts.Replace > 0:
		return OutcomeDestroys
	case has(EffectReal) || len(r.Outputs) > 0:
		return OutcomeChanges
	case len(r.Changes) > 0:
		return OutcomeNoiseOnly
	}
	return OutcomeNoChanges
}
