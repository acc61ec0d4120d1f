package module

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/config/syntax"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// The limits of a module tree. A few small files that each call the next twice make a huge one.
const (
	maxCallDepth = 50
	maxExpanded  = 500_000 // blocks, counted once for each way to reach them
)

type loader struct {
	files     *Files
	installed manifest
	remote    *Remote
	modules   map[string]*Module
	expanded  map[*Module]int // only for modules that are loaded to the end
}

// Load reads the module in dir and those that it calls. It returns nil if dir holds no configuration.
// The files in overlay count as dir's, since Terragrunt copies those of a unit over its module's. remote may be nil.
func Load(files *Files, dir, overlay string, remote *Remote) (*Module, error) {
	l := loader{
		files: files, installed: manifest{files: files, root: dir}, remote: remote,
		modules: map[string]*Module{}, expanded: map[*Module]int{},
	}
	root, err := l.load(dir, overlay, nil)
	if err != nil {
		return nil, err
	}
	return root, files.Err()
}

// Fetch is Load for a Terragrunt unit whose source is remote.
func Fetch(files *Files, source, unit string, remote *Remote) (*Module, error) {
	dir, found := remote.fetch(files, nil, Address{Source: source})
	if !found {
		return nil, nil
	}
	root, err := Load(files, dir, unit, remote)
	if root != nil {
		root.Dir = unit // paths lead to the unit's files, which cover the module's
	}
	return root, err
}

func (l *loader) load(dir, overlay string, calls []plan.Call) (*Module, error) {
	if m, seen := l.modules[dir]; seen {
		if _, finished := l.expanded[m]; m != nil && !finished {
			return nil, fmt.Errorf("the module in %q calls itself", l.files.Relative(dir))
		}
		return m, nil
	}
	if len(calls) > maxCallDepth {
		return nil, fmt.Errorf("modules are nested more than %d levels deep", maxCallDepth)
	}
	m := read(l.files, dir, overlay)
	if _, _, isFetched := l.files.mountOf(dir); isFetched && m != nil && m.Partial {
		m = nil // the plan's account of it is then the better
	}
	if l.modules[dir] = m; m == nil {
		return nil, nil
	}
	size := 1 + len(m.resources.all) + len(m.Variables)
	for _, name := range slices.Sorted(maps.Keys(m.Calls)) {
		call, key := m.Calls[name], append(slices.Clip(calls), plan.Call{Name: name})
		childDir, found := l.locate(m, call, key)
		if !found {
			continue
		}
		child, err := l.load(childDir, childDir, key)
		if err != nil {
			return nil, err
		}
		if call.Module = child; child != nil {
			child.Callers++
		}
		if size += l.expanded[child]; size > maxExpanded {
			return nil, fmt.Errorf("the module calls expand to more than %d blocks", maxExpanded)
		}
	}
	l.expanded[m] = size
	return m, nil
}

func (l *loader) locate(parent *Module, call *Call, key []plan.Call) (dir string, found bool) {
	address := call.Address()
	source := strings.ReplaceAll(address.Source, `\`, "/")
	if source == "." || source == ".." || strings.HasPrefix(source, "./") || strings.HasPrefix(source, "../") {
		return path.Join(parent.Dir, source), true
	}
	if dir, found = l.installed.find(keyOf(key), source, address.Constraint); found {
		return dir, true
	}
	return l.remote.fetch(l.files, key, address)
}

// read reads the module in dir, but not those that it calls. It returns nil if there is none.
func read(files *Files, dir, overlay string) *Module {
	primary, overrides := configurationFiles(files, dir)
	if overlay != dir && len(primary) > 0 {
		isCovered := func(name string) bool { return files.Has(path.Join(overlay, path.Base(name))) }
		morePrimary, moreOverrides := configurationFiles(files, overlay)
		primary = append(slices.DeleteFunc(primary, isCovered), morePrimary...)
		overrides = append(slices.DeleteFunc(overrides, isCovered), moreOverrides...)
	}
	if len(primary)+len(overrides) == 0 {
		return nil
	}
	m, lost, overrideLost := New(dir), false, false
	for i, name := range slices.Concat(primary, overrides) {
		if body := files.Body(name); body != nil {
			m.Add(body)
		} else {
			lost, overrideLost = true, overrideLost || i >= len(primary)
		}
	}
	m.MarkPartial(lost, overrideLost)
	return m
}

// MarkPartial notes that files out of sight may declare more blocks, or override those in sight.
// It is part of loading: the module must not be in use yet.
func (m *Module) MarkPartial(declarations, overrides bool) {
	if m.Partial = m.Partial || declarations; !overrides {
		return
	}
	for _, d := range m.resources.all {
		doubtful := *d.body
		doubtful.Partial = true
		d.body = syntax.New(doubtful)
	}
}

func configurationFiles(files *Files, dir string) (primary, overrides []string) {
	for _, entry := range files.List(dir) {
		name := entry.Name()
		withoutJSON := strings.TrimSuffix(name, ".json")
		extension := path.Ext(withoutJSON)
		stem := strings.TrimSuffix(withoutJSON, extension)
		switch {
		case entry.IsDir(), strings.HasPrefix(name, "."), extension != ".tf" && extension != ".tofu":
		case extension == ".tf" && files.Has(path.Join(dir, stem+".tofu"+name[len(withoutJSON):])):
			// OpenTofu reads the .tofu file in its place.
		case IsOverride(name):
			overrides = append(overrides, path.Join(dir, name))
		default:
			primary = append(primary, path.Join(dir, name))
		}
	}
	return primary, overrides
}

// IsOverride reports whether a configuration file changes blocks of the others.
func IsOverride(name string) bool {
	name = strings.TrimSuffix(path.Base(name), ".json")
	stem := strings.TrimSuffix(name, path.Ext(name))
	return stem == "override" || strings.HasSuffix(stem, "_override")
}
