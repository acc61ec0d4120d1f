package plan

import (
	"strconv"
	"strings"
)

// Path leads from an object to a value inside it.
type Path []Step

// Step is an attribute or map key, or else a position in a list.
type Step struct {
	Name string
	// Index is the position in a list, and -1 in a step by name.
	Index int
	// Label is the key of the list's element, such as its name, where it has one.
	Label string
}

// Attr returns the step to an attribute or map key.
func Attr(name string) Step { return Step{Name: name, Index: -1} }

// Elem returns the step to a list's element.
func Elem(index int) Step { return Step{Index: index} }

// PathOf returns the path through the named attributes.
func PathOf(names ...string) Path {
	path := make(Path, len(names))
	for i, name := range names {
		path[i] = Attr(name)
	}
	return path
}

// IsElem reports whether the step leads into a list.
func (s Step) IsElem() bool { return s.Index >= 0 }

// Then returns a new path that is one step longer.
func (p Path) Then(step Step) Path { return append(append(make(Path, 0, len(p)+1), p...), step) }

// Root returns the top-level attribute, or "" for the empty path.
func (p Path) Root() string {
	if len(p) == 0 {
		return ""
	}
	return p[0].Name
}

// Names returns the path without its steps into lists.
func (p Path) Names() []string {
	names := make([]string, 0, len(p))
	for _, step := range p {
		if !step.IsElem() {
			names = append(names, step.Name)
		}
	}
	return names
}

// Overlaps reports whether one path leads through the other, whichever list elements they take.
func (p Path) Overlaps(q Path) bool {
	for len(p) > 0 && len(q) > 0 {
		switch {
		case p[0].IsElem():
			p = p[1:]
		case q[0].IsElem():
			q = q[1:]
		case p[0].Name != q[0].Name:
			return false
		default:
			p, q = p[1:], q[1:]
		}
	}
	return true
}

// In returns the value that the path leads to.
func (p Path) In(v Value) Value {
	for _, step := range p {
		if step.IsElem() {
			v = v.Index(step.Index)
		} else {
			v = v.Get(step.Name)
		}
	}
	return v
}

// String spells the path as Terraform would, but with an element's label in place of its position.
func (p Path) String() string {
	if len(p) == 1 && p[0].Label == "" && !p[0].IsElem() && isIdentifier(p[0].Name) {
		return p[0].Name
	}
	var b strings.Builder
	b.Grow(16 * len(p))
	for i, step := range p {
		switch {
		case step.Label != "":
			b.WriteString("[" + strconv.Quote(step.Label) + "]")
		case step.IsElem():
			b.WriteString("[" + strconv.Itoa(step.Index) + "]")
		case !isIdentifier(step.Name):
			b.WriteString("[" + strconv.Quote(step.Name) + "]")
		default:
			if i > 0 {
				b.WriteByte('.')
			}
			b.WriteString(step.Name)
		}
	}
	return b.String()
}

func isIdentifier(name string) bool {
	for i := range len(name) {
		c := name[i]
		letter := 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c == '_'
		if !letter && (i == 0 || c != '-' && (c < '0' || c > '9')) {
			return false
		}
	}
	return name != ""
}
