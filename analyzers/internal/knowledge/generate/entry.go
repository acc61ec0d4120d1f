package main

import (
	"maps"
	"slices"
	"strings"
)

// entry is a rule or a fact, which tells one flaw of some arguments of some types.
type entry struct {
	flaw
	ID, First, Last, Source string
	Types, Paths            []string
}

// Example writes a resource that has a value at the first path.
func (e *entry) Example(value string) string {
	steps := strings.Split(e.Paths[0], ".")
	return "{ " + strings.Join(steps, " = [{ ") + " = " + value + strings.Repeat(" }]", len(steps)-1) + " }"
}

// Companions returns the arguments whose change takes these along.
func (e *entry) Companions() []string { return strings.Fields(e.companions) }

// IsNested reports whether an argument is inside a block, whose coming or going is another matter.
func (e *entry) IsNested() bool { return strings.Contains(strings.Join(e.Paths, ""), ".") }

// entriesFor joins the arguments that share a flaw.
func entriesFor(resourceType string, flaws map[string][]flaw) []*entry {
	var entries []*entry
	for _, path := range slices.Sorted(maps.Keys(flaws)) {
		for _, f := range flaws[path] {
			if slices.ContainsFunc(entries, func(e *entry) bool { return e.covers(path, f) }) {
				continue
			}
			if i := slices.IndexFunc(entries, func(e *entry) bool { return e.canTell(f) }); i >= 0 {
				e := entries[i]
				e.Paths, e.first, e.last = append(e.Paths, path), max(e.first, f.first), max(e.last, f.last)
				continue
			}
			subject := resourceType
			if slices.ContainsFunc(entries, func(e *entry) bool { return e.form == f.form }) {
				subject += "_" + path
			}
			id := strings.NewReplacer("_", "-", ".", "-").Replace(strings.ToLower(subject)) + "-" + f.form
			entries = append(entries, &entry{flaw: f, ID: id, Types: []string{resourceType}, Paths: []string{path}})
		}
	}
	return entries
}

func (f flaw) isLike(other flaw) bool {
	return f.form == other.form && f.companions == other.companions
}

// covers lets a block stand for the arguments inside it, though not for the order of their lists.
func (e *entry) covers(path string, f flaw) bool {
	return e.isLike(f) && f.form != "set-later" && slices.ContainsFunc(e.Paths, func(outer string) bool { return isWithin(path, outer) })
}

// canTell joins flaws of different releases where a later one has mended them all.
func (e *entry) canTell(f flaw) bool {
	return e.flaw == f || e.isLike(f) && strings.HasSuffix(f.form, "-later")
}
