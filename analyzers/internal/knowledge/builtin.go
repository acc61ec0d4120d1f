package knowledge

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

//go:embed */*.hcl
var files embed.FS

// builtinEntry is a built-in rule or fact, which is decoded only once a plan has its resource type.
type builtinEntry struct {
	resources Types
	decoded   func() Set
}

// folder is the entries of one provider.
type folder struct {
	entries []builtinEntry
	// byType holds the positions of those that name a type, and under "" of those that have a pattern.
	byType map[string][]int
}

func newFolder(entries []builtinEntry) folder {
	f := folder{entries, make(map[string][]int, len(entries))}
	for i, entry := range entries {
		for _, name := range entry.resources {
			if strings.Contains(name, "*") || strings.Contains(name, "?") {
				name = ""
			}
			f.byType[name] = append(f.byType[name], i)
		}
	}
	return f
}

func (f folder) about(resourceType string) (set Set) {
	positions := slices.Concat(f.byType[resourceType], f.byType[""])
	slices.Sort(positions)
	for _, i := range slices.Compact(positions) {
		if f.entries[i].resources.Include(resourceType) {
			set.add(f.entries[i].decoded())
		}
	}
	return set
}

// folders holds one for each provider, named for the way that its resource types begin.
var folders = sync.OnceValue(func() map[string]func() folder {
	entries, _ := files.ReadDir(".") // embedded files can be read
	all := make(map[string]func() folder, len(entries))
	for _, entry := range entries {
		all[entry.Name()] = sync.OnceValue(func() folder { return newFolder(openFolder(entry.Name())) })
	}
	return all
})

// families is the folder of the facts that are about the types of any provider.
const families = "families"

// builtinAbout returns the built-in rules and facts about a resource type. It opens no other provider's folder.
func builtinAbout(resourceType string) (set Set) {
	for name := providerOf(resourceType); name != ""; name = name[:len(name)-1] {
		if open := folders()[name]; open != nil {
			set = open().about(resourceType)
			break
		}
	}
	set.add(folders()[families]().about(resourceType))
	return set
}

func openFolder(folder string) (entries []builtinEntry) {
	if entries, current := openCompiled(folder); current {
		return entries
	}
	set, err := parseFolder(folder)
	if err != nil {
		panic(fmt.Sprintf("built-in knowledge is faulty: %v", err))
	}
	for entry, alone := range set.each() {
		entries = append(entries, builtinEntry{entry.Resources, func() Set { return alone }})
	}
	return entries
}

// Builtin returns all of replan's own rules and facts, with their text and examples, or what is wrong with them.
// The caller must not change them.
func Builtin() (Set, error) { return parseAll() }

var parseAll = sync.OnceValues(func() (Set, error) { return parseFolder("*") })

func parseFolder(folder string) (Set, error) {
	var all Set
	var faults faults
	for _, name := range filesIn(folder) {
		source, _ := files.ReadFile(name) // embedded files can be read
		set, diags := decode(string(source), name)
		all.add(set)
		faults = append(faults, diags...)
	}
	return all, append(faults, duplicates(all.Entries())...).asError()
}

func filesIn(folder string) []string {
	names, _ := fs.Glob(files, folder+"/*.hcl") // the pattern is valid
	return names
}
