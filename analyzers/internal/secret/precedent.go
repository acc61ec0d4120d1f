package secret

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// precedent is an unmarked object that was searched before, and what became of it.
// Most of a resource is the same before and after, and the same as in the last of its type.
type precedent struct{ object, marked plan.Value }

// fits reports whether an object has the same names.
func (p precedent) fits(object plan.Value) bool {
	return object.Names() != nil && slices.Equal(object.Names(), p.object.Names())
}

// mapMembers is [plan.Value.Map], but calls mark only for the members that the precedent does not have.
func (p precedent) mapMembers(object plan.Value, mark func(string, plan.Value) plan.Value) plan.Value {
	if !p.fits(object) {
		return object.Map(mark)
	}
	i := -1
	return object.Map(func(name string, member plan.Value) plan.Value {
		if i++; member == p.object.At(i) {
			return p.marked.At(i)
		}
		return mark(name, member)
	})
}
