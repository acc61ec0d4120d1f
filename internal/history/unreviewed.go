package history

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
)

// Unreviewed says what an apply did that the reviewed plans did not have. It says nothing if they are not known in full.
// An apply of a unit that had no plan of its own is held against all of them.
func Unreviewed(a Apply, reviewed Snapshot) (more []report.Text) {
	if own := reviewed.Of(a.Unit); own != nil {
		reviewed = Snapshot{*own}
	}
	if len(reviewed) == 0 || reviewed.isIncomplete() {
		return nil
	}
	var all []Edit
	for _, p := range reviewed {
		all = append(all, p.Edits...)
	}
	seen, made, results := byAddress(all), byAddress(a.Edits), resultsOf(a.Apply)
	for _, op := range a.Operations {
		r := results[op.Address]
		if r == nil || op.Status != report.OperationDone || !reachesCloud(op.Action) {
			continue
		}
		covers := func(e Edit) bool { return e.takes(op) }
		e := Edit{Address: op.Address, Action: op.Action}
		if i := slices.IndexFunc(made[op.Address], covers); i >= 0 && r.completes(made[op.Address][i]) {
			e = made[op.Address][i]
		} else if op.Action != report.ActionUpdate && r.completes(Edit{Action: report.ActionReplace}) {
			e.Action = report.ActionReplace
		}
		parts := e.unforeseen(seen[op.Address])
		if len(parts) > 0 || !slices.ContainsFunc(seen[op.Address], covers) {
			more = append(more, e.words(parts))
			delete(results, op.Address) // a replacement is said once
		}
	}
	return more
}

// Shares reports whether an apply began any of the plans' edits, or nothing at all.
func (s Snapshot) Shares(a *report.Apply) bool {
	return len(a.Operations) == 0 || slices.ContainsFunc(s, func(p Planned) bool {
		planned := byAddress(p.Edits)
		return slices.ContainsFunc(a.Operations, func(op report.Operation) bool {
			return slices.ContainsFunc(planned[op.Address], func(e Edit) bool { return e.takes(op) })
		})
	})
}

// unforeseen returns the parts that the reviewed edits did not have. The two plans may be of different forms,
// and a value may have become known since, so only another attribute or another known value counts.
func (e Edit) unforeseen(reviewed []Edit) []Part {
	if e.Action == report.ActionCreate {
		return nil
	}
	return where(e.Parts, func(p Part) bool {
		return p.isKnown() && !slices.ContainsFunc(reviewed, func(other Edit) bool { return other.allows(p) })
	})
}

func (e Edit) allows(p Part) bool {
	if i := slices.IndexFunc(e.Parts, func(own Part) bool { return own.Path == p.Path }); i >= 0 {
		own := e.Parts[i]
		return own.Key == p.Key || own.After == p.After || !own.isKnown() || p.Path == otherParts
	}
	return len(e.Parts) == 0 || len(e.Parts) == maxParts ||
		slices.ContainsFunc(e.Parts, func(own Part) bool { return own.attribute() == p.attribute() })
}
