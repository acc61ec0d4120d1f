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

// IsValid reports whether o is one of the outcomes.
func (o Outcome) IsValid() bool { return slices.Contains(outcomes, o) }

// WorstOutcome returns the worst outcome of some plans. Without any it is [OutcomeNoChanges].
func WorstOutcome(reports []*Report) Outcome {
	worst := 0
	for _, r := range reports {
		if r.Errored {
			return OutcomeIncomplete
		}
		worst = max(worst, slices.Index(outcomes, r.Outcome))
	}
	return outcomes[worst]
}
