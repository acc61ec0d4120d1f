package model

import (
	"github.com/replan-bot/replan/analyzers/internal/diff"
)

// CauseOfOutput returns why an output differs, and the resource that an unknown part of it comes from.
// The edit's path begins with the output's name.
func (m *Model) CauseOfOutput(edit *diff.Node) (cause Cause, source *Resource) {
	root, path := &Resource{model: m}, edit.Path()
	references := m.Revision.Head.OutputInputs(path).References
	if edit.IsPending() {
		source = root.upstream(references, true)
	}
	if found := m.Revision.EditOfOutput(path); found.Kind != "" {
		return root.quote(found, isPrinted(edit.Before) && isPrinted(edit.After)), source
	}
	return following(root.upstream(references, false)), source
}
