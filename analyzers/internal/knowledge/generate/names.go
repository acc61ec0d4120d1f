package main

import (
	"go/ast"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// names is a set of arguments, by the last steps of their paths.
type names map[string]bool

func (n names) add(all ...string) {
	for _, name := range all {
		n[name] = true
	}
}

// asked returns the arguments whose values the code may use.
func (r reach) asked() names { return r.askedBeside(reach{}) }

// askedBeside leaves out the keys of the maps that the functions of a read fill for the state. Other maps may be tables of arguments.
func (r reach) askedBeside(read reach) names {
	all := names{}
	for u, v := range r.pieces {
		all.add(u.asked...)
		r.addTagged(all, v, u.selected)
		if _, isRead := read.pieces[u]; !isRead || !isFunction(v.node) {
			all.add(v.resolve(u).keys...)
		}
	}
	return all
}

// inPackage leaves out the functions of other packages, such as a client's login, whose strings need not be arguments.
func (r reach) inPackage() reach {
	r.pieces = maps.Clone(r.pieces)
	maps.DeleteFunc(r.pieces, func(_ *usage, v value) bool {
		return isFunction(v.node) && v.in.file.folder != r.definition.in.file.folder
	})
	return r
}

func (r reach) sent() names {
	all := names{}
	for u := range r.pieces {
		all.add(u.sent...)
	}
	return all
}

// usesID reports whether code other than the read may look at the object's id.
func (r reach) usesID() bool {
	for u, v := range r.pieces {
		if v.node != r.read.end().node && (slices.Contains(u.selected, "Id") || slices.Contains(u.selected, "ID")) {
			return true
		}
	}
	return false
}

// compared returns the arguments whose old values the code looks at: by their keys, or as a field of two models.
func (r reach) compared() names {
	all := names{}
	for u, v := range r.pieces {
		all.add(v.words(u.compared)...)
		seen := names{}
		for _, field := range u.references {
			if field.qualifier != "" && seen[field.name] {
				r.addTagged(all, v, []string{field.name})
			}
			seen[field.name] = field.qualifier != ""
		}
	}
	return all
}

// stored returns the arguments that the code may write into the state.
func (r reach) stored() names {
	all := names{}
	for u, v := range r.pieces {
		all.add(v.resolve(u).stored...)
		all.add(v.resolve(u).keys...)
		r.addTagged(all, v, u.filled)
	}
	return all
}

func (r reach) addTagged(to names, v value, fields []string) {
	if r.hasModel() {
		for _, field := range fields {
			to.add(v.tags[field]...)
		}
	}
}

// forced returns the arguments for which code that runs while planning may force a replacement.
func (r reach) forced() names {
	all := names{}
	for u, v := range r.pieces {
		if slices.Contains(u.selected, "RequiresReplace") || slices.Contains(u.filled, "RequiresReplace") {
			return r.asked()
		}
		for _, key := range u.forced {
			name := lastStep.FindString(v.at(key).ending())
			if name == "" {
				return r.asked()
			}
			all[strings.TrimPrefix(name, ".")] = true
		}
	}
	return all
}

var lastStep = regexp.MustCompile(`(^|\.)[a-z]\w*$`)

// ending returns a string, or a format or a constant with which it ends.
func (v value) ending() string {
	if text := v.text(); text != "" {
		return text
	}
	switch v = v.end(); n := v.node.(type) {
	case *ast.BinaryExpr:
		return v.at(n.Y).text()
	case *ast.CallExpr:
		if calleeOf(n) == "Sprintf" {
			return nameOf(n.Args[0])
		}
	}
	return ""
}

// reflects reports whether the code can use a model's fields without naming them.
func (r reach) reflects() bool {
	for u := range r.pieces {
		if r.isFramework() && slices.Contains(u.references, reference{"reflect", "ValueOf"}) {
			return true
		}
	}
	return false
}

// patched returns the arguments whose schemas the code alters. They are not all known if it computes a name.
func (r reach) patched() (all names, areKnown bool) {
	all = names{}
	for u, v := range r.pieces {
		for _, patch := range u.patched {
			found := false
			for e := range nodesIn[ast.Expr](patch) {
				if name := v.at(e).text(); name != "" {
					all[name], found = true, true
				}
			}
			if !found {
				return nil, false
			}
		}
	}
	return all, true
}
