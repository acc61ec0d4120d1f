// Package schema tells what providers say about their resource types.
// It reads an embedded index, one small part at a time, and is safe for concurrent use.
package schema

import (
	"archive/zip"
	_ "embed"
	"io"
	"iter"
	"maps"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"
)

//go:generate go run ./generate index.zip

//go:embed index.zip
var index string

// Lookup returns the node of a resource type or data source, or nil if it is not indexed.
func Lookup(resourceType string, data bool) *Node {
	all := parts()
	after := sort.Search(len(all), func(i int) bool { return all[i].firstType > resourceType })
	if after == 0 {
		return nil
	}
	if load := all[after-1].entries()[key{resourceType, data}]; load != nil {
		return load()
	}
	return nil
}

// Types returns the sorted names of all managed resource types. It unpacks the whole index.
func Types() []string {
	var types []string
	for _, part := range parts() {
		types = append(types, managed(maps.Keys(part.entries()))...)
	}
	return types
}

func managed(keys iter.Seq[key]) []string {
	var types []string
	for key := range keys {
		if !key.data {
			types = append(types, key.resourceType)
		}
	}
	slices.Sort(types)
	return types
}

type key struct {
	resourceType string
	data         bool
}

// part is a member of the index: the types from firstType up to the next part's.
type part struct {
	firstType string
	entries   func() map[key]func() *Node
}

var parts = sync.OnceValue(listParts)

func listParts() []part {
	archive := must(zip.NewReader(strings.NewReader(index), int64(len(index))))
	all := make([]part, len(archive.File))
	for i, file := range archive.File {
		all[i] = part{file.Name, sync.OnceValue(func() map[key]func() *Node { return unpack(file) })}
	}
	return all
}

func unpack(file *zip.File) map[key]func() *Node {
	var text strings.Builder
	text.Grow(int(file.UncompressedSize64))
	must(io.Copy(&text, must(file.Open())))
	entries := map[key]func() *Node{}
	for line := range strings.Lines(text.String()) {
		name, shapes, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		resourceType, data := strings.CutPrefix(name, "data.")
		entries[key{resourceType, data}] = sync.OnceValue(func() *Node { return parse(shapes) })
	}
	return entries
}

// parse reads a type's shapes. Each refers only to earlier ones, and the last holds the type's node.
func parse(text string) *Node {
	var shapes []*members
	for shape := range strings.SplitSeq(text, "\t") {
		m := new(members)
		for member := range strings.SplitSeq(shape, " ") {
			name, rest, _ := strings.Cut(member, ":")
			flags, inner, nests := strings.Cut(rest, ":")
			child := &Node{flags: flags}
			if nests {
				child.members = shapes[must(strconv.Atoi(inner))]
			}
			m.add(name, child)
		}
		shapes = append(shapes, m)
	}
	return shapes[len(shapes)-1].element
}

// must panics on a damaged index, which is a fault of the build that the tests rule out.
func must[T any](v T, err error) T {
	if err != nil {
		panic("schema index: " + err.Error())
	}
	return v
}
