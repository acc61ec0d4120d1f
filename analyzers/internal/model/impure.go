package model

import (
	"regexp"
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// impureFunctions give another result in every run.
var impureFunctions = []string{"timestamp", "plantimestamp", "uuid", "bcrypt"}

var mayBeTime = regexp.MustCompile(`20[2-9]\d|\d\d:\d\d`)

// Impure returns the first difference that comes back in every plan, and the function that makes it so. It is nil if none does.
func (r *Resource) Impure() (*diff.Node, string) {
	for n := range r.Diff.All() {
		if function := r.impureFunction(n); function != "" && (r.Action != plan.Replace || r.Forces(n.Path())) {
			return n, function
		}
	}
	return nil, ""
}

// impureFunction returns the function that makes the value at n differ in every plan, or "".
func (r *Resource) impureFunction(n *diff.Node) string {
	// Only plantimestamp gives a value in the plan, and that holds a year or a time.
	if n.Op == diff.Nested || n.Parent == nil || r.Block == nil || !n.After.HasUnknown() && !mayBeTime.MatchString(n.After.Text()) {
		return ""
	}
	for _, function := range r.Block.Inputs(r.Address, n.Path()).Functions {
		if slices.Contains(impureFunctions, function) && (n.After.HasUnknown() || function == "plantimestamp") {
			return function + "()"
		}
	}
	return ""
}
