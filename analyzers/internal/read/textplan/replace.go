package textplan

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// maxSteps keeps a path from being far larger than the line that it leads to. A deeper one ends at a value around that line.
const maxSteps = 16

// replacePaths appends the paths to the entries that force a replacement.
// A position counts the elements that are shown and stay.
func (t *term) replacePaths(paths []plan.Path, at plan.Path) []plan.Path {
	positions := map[string]int{}
	for i := range t.entries {
		e := &t.entries[i]
		collection, step := at, plan.Attr(e.name)
		if e.block {
			collection, step = append(at, step), plan.Attr(e.label) //nolint:gocritic // at is a stack
		}
		isElement := t.kind == listTerm || e.block && e.label == ""
		if isElement {
			step = plan.Elem(positions[e.name])
		}
		if isElement && e.sign != removed {
			positions[e.name]++
		}
		switch {
		case e.forces && isElement:
			// Terraform marks the elements of a set for a path that ends at the set.
			paths = appendPath(paths, collection)
		case e.forces || e.value.kind == documentTerm && e.value.forces():
			paths = appendPath(paths, append(collection, step))
		case e.value.kind != documentTerm && len(e.value.entries) > 0:
			paths = e.value.replacePaths(paths, append(collection, step))
		}
	}
	return paths
}

func (t *term) forces() bool {
	return slices.ContainsFunc(t.entries, func(e entry) bool { return e.forces || e.value.forces() })
}

func appendPath(paths []plan.Path, path plan.Path) []plan.Path {
	if path = path[:min(len(path), maxSteps)]; len(paths) > 0 && slices.Equal(paths[len(paths)-1], path) {
		return paths
	}
	return append(paths, slices.Clone(path))
}
