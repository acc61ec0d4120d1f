package jsonplan

import (
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
)

// readMarks reads a tree that mirrors a value and has true at each marked place.
func (d *document) readMarks() *plan.Marks {
	d.marks = 0
	return d.readMarkTree()
}

func (d *document) readMarkTree() *plan.Marks {
	if d.marks++; d.marks > quota.MaxMembers {
		d.Fail(quota.ErrMembers)
	}
	var marks *plan.Marks
	switch d.Peek() {
	case '{':
		for spelled := range d.Members() {
			var buffer [64]byte // Most members are unmarked, and need no name on the heap.
			name := append(buffer[:0], spelled...)
			if member := d.readMarkTree(); member != nil {
				marks = marks.With(plan.Attr(string(name)), member)
			}
		}
	case '[':
		for i := range d.Elements() {
			marks = marks.With(plan.Elem(i), d.readMarkTree())
		}
	default:
		if string(d.Raw()) == "true" {
			marks = plan.WholeValue()
		}
	}
	return marks
}
