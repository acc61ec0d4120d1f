package repo

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	// childFolder is where modules and their examples are kept by convention.
	childFolder = regexp.MustCompile(`(?i)(^|/)(_?(\w+[-_])?modules?|examples?|tests?/[^/]+|testdata|fixtures|templates?|\.terraform|\.terragrunt-cache)(/|$)`)
	keepsState  = regexp.MustCompile(`(?m)^\s*(backend\s+"|cloud\s*\{)`)
	// localSource matches a path in a module's or a Terragrunt unit's source, also after "${get_repo_root()}".
	localSource = regexp.MustCompile(`source"?\s*[=:]\s*"(\.\.?/|\$\{[^"]*\}/)([^"]*)"`)
)

// IsChildFolder reports whether a directory is where modules are kept by convention.
func IsChildFolder(dir string) bool { return childFolder.MatchString(dir) }

// EditedRoots returns the root modules that have a changed file of configuration or variables, apart from those to skip.
func (t *Tree) EditedRoots(changed []string, skip func(dir string) bool) []string {
	var dirs []string
	for _, name := range changed {
		if dir, found := t.moduleOf(name); found && !skip(dir) {
			dirs = append(dirs, dir)
		}
	}
	slices.Sort(dirs)
	dirs = slices.Compact(dirs)
	var children map[string]bool
	return slices.DeleteFunc(dirs, func(dir string) bool {
		switch {
		case t.isTerragruntParent(dir):
			return true
		case IsChildFolder(dir):
			return !t.keepsState(dir) || strings.Contains(dir, "example")
		case children == nil:
			children = t.children()
		}
		return children[dir]
	})
}

// moduleOf returns the module that a file configures. Variables are often kept in a folder below it.
func (t *Tree) moduleOf(name string) (dir string, found bool) {
	dir = path.Dir(name)
	_, found = slices.BinarySearch(t.modules, dir)
	if !strings.HasSuffix(strings.TrimSuffix(name, ".json"), ".tfvars") {
		return dir, found && MakesRoot(path.Base(name))
	}
	for !found && dir != "." {
		dir = path.Dir(dir)
		_, found = slices.BinarySearch(t.modules, dir)
	}
	return dir, found
}

func (t *Tree) isTerragruntParent(dir string) bool {
	isUnit := func(dir string) bool { _, found := t.digests[path.Join(dir, "terragrunt.hcl")]; return found }
	return isUnit(dir) && slices.ContainsFunc(t.modules, func(other string) bool {
		return other != dir && (dir == "." || strings.HasPrefix(other, dir+"/")) && isUnit(other)
	})
}

func (t *Tree) keepsState(dir string) bool {
	entries, _ := fs.ReadDir(t, dir)
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		if !MakesRoot(entry.Name()) {
			return false
		}
		text, _ := fs.ReadFile(t, path.Join(dir, entry.Name()))
		return keepsState.Match(text)
	})
}

// children returns the directories that others call as a module or link to.
func (t *Tree) children() map[string]bool {
	children := map[string]bool{}
	for name := range t.digests {
		dir := path.Dir(name)
		if _, isLink := t.links[name]; isLink && MakesRoot(path.Base(name)) {
			if target, inside := Real(t, name); inside && !t.keepsState(path.Dir(target)) {
				children[path.Dir(target)] = true
			}
		}
		if !MakesRoot(path.Base(name)) && path.Ext(name) != ".hcl" {
			continue
		}
		text, _ := fs.ReadFile(t, name)
		for _, source := range localSource.FindAllSubmatch(text, -1) {
			for _, called := range t.called(dir, string(source[1]), string(source[2])) {
				children[called] = children[called] || called != dir
			}
		}
	}
	return children
}

func (t *Tree) called(from, start, rest string) (dirs []string) {
	if !strings.HasPrefix(start, "$") {
		dir, _ := Real(t, path.Join(from, start, rest))
		return []string{dir}
	}
	// Where the path starts is not known, so every directory that ends like it counts.
	tail := path.Clean("/" + rest)
	for _, dir := range t.modules {
		if strings.HasSuffix("/"+dir, tail) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}
