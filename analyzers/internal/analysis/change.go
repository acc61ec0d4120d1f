package analysis

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

var reasons = map[plan.Reason]report.Text{
	plan.ReplaceTainted:     "It is tainted: an earlier apply did not finish it, or someone marked it.",
	plan.ReplaceRequested:   "The run asked for it with `-replace`.",
	plan.ReplaceTriggered:   "Its `replace_triggered_by` names something that changes.",
	plan.DeleteNoConfig:     "The configuration no longer has it.",
	plan.DeleteNoModule:     "The configuration no longer has its module.",
	plan.DeleteRepetition:   "Its block has changed between `count`, `for_each` and neither.",
	plan.DeleteCountIndex:   "Its index is past the end of `count`.",
	plan.DeleteEachKey:      "Its key is no longer in `for_each`.",
	plan.DeleteDisabled:     "Its `enabled` is false.",
	plan.ForgetInState:      "Its `lifecycle` had `destroy = false`, so the object stays in the cloud.",
	plan.ForgetInConfig:     "Its `lifecycle` has `destroy = false`, so the object stays in the cloud.",
	plan.DeleteNoMoveTarget: "A `moved` block takes it to an address that the configuration does not have.",
}

// MarkOnlyWhy says why an update of nothing but a sensitive mark is harmless.
const MarkOnlyWhy = "Only the sensitive mark changes, and the state alone keeps that."

// change gives the verdict on r with its true diff.
func change(m *model.Model, r *model.Resource, fails bool) report.Change {
	c := report.Change{Address: r.Name, Action: actionOf(r), Effect: report.EffectReal, Reason: reasons[r.Reason]}
	switch {
	case fails:
		c.Effect = report.EffectFails
	case r.IsNoise():
		c.Effect = report.EffectNone
	}
	if r.Importing && c.Action != report.ActionImport {
		c.Reason = words.Join(" ", "It is imported first.", c.Reason)
	}
	if r.Deposed != "" {
		c.Reason = "It is a deposed object, left over from a replacement that did not finish."
	}
	if len(r.Invokes) > 0 {
		c.Reason = words.Join(" ", c.Reason, report.Text(m.Secrets.Scrub("It runs "+words.Codes(r.Invokes)+".")))
	}
	if r.MovedFrom != nil {
		c.MovedFrom = m.Secrets.Scrub(r.MovedFrom.String())
	}
	if r.Action == plan.Replace && len(r.ReplacePaths) > 0 {
		c.ForcedBy = distinct.Keys(r.ReplacePaths, func(path plan.Path) string { return m.Secrets.Scrub(r.VisibleName(path)) })
	}
	if r.MarkOnly != "" {
		c.Noise = []report.Noise{{Path: r.MarkOnly, Why: MarkOnlyWhy}}
	}
	c.Differences = slices.Grow(c.Differences, len(r.Diff.Edits()))
	for n := range r.Diff.All() {
		switch {
		case n.Parent == nil:
		case n.IsExcused():
			c.Noise = append(c.Noise, report.Noise{Path: m.PathOf(n), Why: n.Excuse.Why})
		case n.IsEdit() && !r.IsRecomputed(n):
			c.Differences = appendDifferences(c.Differences, m, r, n)
		}
	}
	distinct.PutFirst(c.Differences, func(d report.Difference) bool { return d.Forces })
	c.Noise, c.Recomputed, c.Cause = slices.Compact(c.Noise), r.Recomputed(), r.Cause().Cause
	return c
}
