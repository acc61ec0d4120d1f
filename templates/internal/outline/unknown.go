package outline

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
)

// Unknown is how a report spells a value that is unknown until apply.
const Unknown = "(known after apply)"

// mergeUnknown makes one edit of a path that becomes unknown in several members. What each had before says little.
func mergeUnknown(edits []*edit) []*edit {
	var merged []*edit
	first := map[report.Difference]*edit{}
	for _, e := range edits {
		d := e.difference
		if d == nil || d.After != Unknown || e.shared {
			merged = append(merged, e)
			continue
		}
		general := report.Difference{Path: d.Path, After: d.After, Forces: d.Forces, Source: anyInstance(d.Source)}
		into := first[general]
		if into == nil {
			into = &edit{difference: new(*d)}
			first[general], merged = into, append(merged, into)
		}
		if into.members = append(into.members, e.members...); into.difference.Before != d.Before {
			into.difference.Before = "(various)"
		}
		if into.difference.Source != d.Source {
			into.difference.Source = general.Source
		}
	}
	for _, e := range first {
		slices.Sort(e.members)
	}
	return merged
}
