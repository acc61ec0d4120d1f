// Package repo ties reports to a repository on GitHub: it fetches the files of a commit,
// tells what a pull request edits, and moves a report's lines to where the pull request has them.
package repo

import (
	"archive/zip"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Tree is the files of a commit. It follows symbolic links as a clone would, and is safe for concurrent use.
type Tree struct {
	archive *zip.Reader
	size    int64
	links   map[string]string
	digests map[string]digest
	modules []string
}

type digest [16]byte

// Open implements [fs.FS].
func (t *Tree) Open(name string) (fs.File, error) {
	if len(t.links) > 0 && fs.ValidPath(name) {
		resolved, inside := Real(t, name)
		if !inside {
			return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
		}
		name = resolved
	}
	return t.archive.Open(name)
}

// ReadLink implements [fs.ReadLinkFS], for a path without links before its end.
func (t *Tree) ReadLink(name string) (string, error) {
	if target, found := t.links[name]; found {
		return target, nil
	}
	return "", fs.ErrInvalid
}

// Lstat implements [fs.ReadLinkFS], for a path without links before its end.
func (t *Tree) Lstat(name string) (fs.FileInfo, error) { return fs.Stat(t.archive, name) }

// Modules returns the directories in which a plan could be made, in order.
func (t *Tree) Modules() []string { return t.modules }

// MakesRoot reports whether a plan can be made in a directory that has a file of that name.
func MakesRoot(name string) bool {
	extension := path.Ext(strings.TrimSuffix(name, ".json"))
	return extension == ".tf" || extension == ".tofu" || name == "terragrunt.hcl"
}

// Real returns the path without symbolic links that name stands for, unless they loop or lead out of files.
func Real(files fs.FS, name string) (resolved string, inside bool) {
	const maxLinks = 40
	resolved = "."
	for links := 0; name != ""; {
		var element string
		element, name, _ = strings.Cut(name, "/")
		next := path.Join(resolved, element)
		if !fs.ValidPath(next) {
			return "", false
		}
		target, err := fs.ReadLink(files, next)
		if err != nil {
			resolved = next
			continue
		}
		if links++; links > maxLinks || path.IsAbs(target) {
			return "", false
		}
		name = target + "/" + name
	}
	return resolved, true
}

// changedSince returns the paths that differ from base's, under their own names and those that links give them.
func (t *Tree) changedSince(base *Tree) []string {
	changed := []string{}
	for name, sum := range t.digests {
		if base.digests[name] != sum {
			changed = append(changed, name)
		}
	}
	for name := range base.digests {
		if _, kept := t.digests[name]; !kept {
			changed = append(changed, name)
		}
	}
	slices.Sort(changed)
	var linked []string
	for link := range t.links {
		target, inside := Real(t, link)
		if _, found := slices.BinarySearch(changed, target); found {
			linked = append(linked, link)
		}
		i, _ := slices.BinarySearch(changed, target+"/")
		for ; inside && i < len(changed) && strings.HasPrefix(changed[i], target+"/") && len(linked) < maxFiles; i++ {
			linked = append(linked, link+changed[i][len(target):])
		}
	}
	return append(changed, linked...)
}
