package model

import "github.com/replan-bot/replan/analyzers/internal/plan"

// Keeps reports whether an argument has a value both before and after an update.
// What seems to be made of another argument's old value may then be made of this one.
func (r *Resource) Keeps(v plan.Value) bool {
	for name, before := range r.Before.Fields() {
		if before.Text() != v.Text() || r.After.Get(name).Text() != v.Text() || name == "id" {
			continue
		}
		if set, known := r.Sets(plan.PathOf(name)); set || !known && !r.Root.Child(name).Schema.IsReadOnly() {
			return true
		}
	}
	return false
}
