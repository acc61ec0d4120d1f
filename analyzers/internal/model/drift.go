package model

import (
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/words"
)

// UndoesDrift reports whether the plan would lack an edit had nothing changed outside Terraform.
func (r *Resource) UndoesDrift(edit *diff.Node) bool { return r.reverts[edit] }

func (r *Resource) findReverts() {
	if r.Drift == nil || !r.IsEdited() {
		return
	}
	drift := r.difference(r.Drift.Recorded, r.Drift.Found)
	drifted, own := map[string]bool{}, map[string]bool{}
	for _, edit := range drift.Edits() {
		path := edit.Path()
		for n := range len(path) + 1 {
			drifted[words.Attribute(path[:n])+words.Pick(len(path)-n+1, "", "…")] = true
		}
	}
	for _, edit := range r.difference(r.Drift.Recorded, r.After).Edits() {
		own[r.model.placeOf(edit)] = true
	}
	r.reverts = map[*diff.Node]bool{}
	for _, edit := range r.Diff.Edits() {
		path := edit.Path()
		touched := drifted[words.Attribute(path)+"…"]
		for n := 1; n <= len(path); n++ {
			touched = touched || drifted[words.Attribute(path[:n])]
		}
		r.reverts[edit] = touched && edit.After.IsKnown() && !own[r.model.placeOf(edit)]
	}
}

// placeOf is the same for the same edit in two diffs that lead to one result.
func (m *Model) placeOf(edit *diff.Node) string {
	switch place := []byte(words.Attribute(edit.Path())); edit.Op {
	case diff.Removed:
		return string(m.Secrets.AppendDigest(append(place, '-'), edit.Before))
	case diff.Added:
		return string(m.Secrets.AppendDigest(append(place, '+'), edit.After))
	default:
		return edit.Name()
	}
}
