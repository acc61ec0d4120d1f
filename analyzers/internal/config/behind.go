package config

import (
	"slices"
	"strings"
	"unicode"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// Undoes reports whether going from before to after at p reverses an edit that was merged into the base branch
// since the pull request left it. The empty path stands for the instance. A plan of the merge goes the other way.
func (r Revision) Undoes(a plan.Address, p plan.Path, before, after plan.Value) bool {
	if r.Tip == nil {
		return false
	}
	merged := Revision{Head: r.Tip(), Base: r.Base}.cause(question{address: a, path: p, existence: len(p) == 0})
	if merged.Kind != report.CauseEdit || merged.Location.Path == "" {
		return false
	}
	older, newer := merged.Before, merged.After
	switch {
	case spells(newer, before) && !spells(older, before), spells(older, after) && !spells(newer, after):
		return true
	case merged.Possible:
		return false
	case after.IsEmpty():
		return older == "" && !before.IsEmpty()
	}
	return before.IsEmpty() && newer == ""
}

// spells reports whether a line has a scalar as a word or a string of its own.
func spells(line string, v plan.Value) bool {
	if !v.IsScalar() || v.IsEmpty() {
		return false
	}
	isBoundary := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`",=[]{}()`, r) }
	return strings.Contains(line, `"`+v.Text()+`"`) || slices.Contains(strings.FieldsFunc(line, isBoundary), v.Text())
}
