package knowledge

import (
	"embed"
	"fmt"
	"io/fs"
	"iter"
	"strings"
	"sync"
)

//go:embed */*.hcl
var files embed.FS

// lazyBlock is a built-in rule or fact that is parsed only once a plan has its resource type.
// Parsing them all would take several times as long as explaining a small plan.
type lazyBlock struct {
	resources Types
	decoded   func() Set
}

// folders holds one for each provider, named for the way that its resource types begin.
var folders = sync.OnceValue(func() map[string]func() []lazyBlock {
	entries, _ := files.ReadDir(".") // embedded files can be read
	all := make(map[string]func() []lazyBlock, len(entries))
	for _, entry := range entries {
		all[entry.Name()] = lazyFolder(entry.Name())
	}
	return all
})

// families is the folder of the facts that are about the types of any provider.
const families = "families"

// builtinAbout returns the built-in rules and facts about a resource type. It opens no other provider's folder.
func builtinAbout(resourceType string) Set {
	var set Set
	addFrom := func(folder func() []lazyBlock) {
		for _, block := range folder() {
			if block.resources.Include(resourceType) {
				set.add(block.decoded())
			}
		}
	}
	for name := providerOf(resourceType); name != ""; name = name[:len(name)-1] {
		if folder := folders()[name]; folder != nil {
			addFrom(folder)
			break
		}
	}
	addFrom(folders()[families])
	return set
}

// lazyFolder cuts the files into blocks by their layout, which the tests hold to.
func lazyFolder(folder string) func() []lazyBlock {
	return sync.OnceValue(func() (blocks []lazyBlock) {
		for name, source := range builtinFiles(folder) {
			line := 1
			for text := range strings.SplitAfterSeq(source, "\n}\n") {
				blocks = append(blocks, newLazyBlock(text, name, line))
				line += strings.Count(text, "\n")
			}
		}
		return blocks
	})
}

func builtinFiles(folder string) iter.Seq2[string, string] {
	return func(yield func(name, source string) bool) {
		names, _ := fs.Glob(files, folder+"/*.hcl") // the pattern is valid, and embedded files can be read
		for _, name := range names {
			source, _ := files.ReadFile(name)
			if !yield(name, string(source)) {
				return
			}
		}
	}
}

// withoutExamples drops the end of a block, which is half of the parser's work and serves only the tests.
func withoutExamples(text string) string {
	if head, _, found := strings.Cut(text, "\n  examples "); found {
		return head + "\n}\n"
	}
	return text
}

func newLazyBlock(text, file string, line int) lazyBlock {
	return lazyBlock{resources: scanResources(text), decoded: sync.OnceValue(func() Set {
		set, diags := decode(withoutExamples(text), file, line)
		if diags.HasErrors() {
			panic(fmt.Sprintf("built-in knowledge is faulty: %v", diags))
		}
		return set
	})}
}

// scanResources finds a block's resource argument without parsing the block.
func scanResources(text string) Types {
	_, value, _ := strings.Cut(text, "\n  resource ")
	value = strings.TrimLeft(value, " =")
	end := "\n"
	if strings.HasPrefix(value, "[") {
		end = "]"
	}
	value, _, _ = strings.Cut(value, end)
	var types Types
	for i, part := range strings.Split(value, `"`) {
		if i%2 == 1 {
			types = append(types, part)
		}
	}
	return types
}

// Builtin returns all of replan's own rules and facts, or what is wrong with them.
func Builtin() (Set, error) {
	var all Set
	var faults faults
	for name, source := range builtinFiles("*") {
		set, diags := decode(source, name, 1)
		all.add(set)
		faults = append(faults, diags...)
	}
	return all, append(faults, duplicates(all.Entries())...).asError()
}
