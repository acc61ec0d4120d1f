package schema

import (
	"slices"
	"strings"
)

// Node is a resource type, or an attribute or block inside one, across all indexed versions
// that have it. A nil Node is one that the index does not know: it is nothing and has nothing.
type Node struct {
	// flags holds a letter for each property, as README.md lists them.
	flags string
	*members
}

// members is what a node holds. Nodes of one shape share it.
type members struct {
	names    []string // sorted
	children []*Node
	// element is the node of a map's values.
	element *Node
}

// add takes the members in the order of their names.
func (m *members) add(name string, child *Node) {
	if name == mapElement {
		m.element = child
	} else {
		m.names, m.children = append(m.names, name), append(m.children, child)
	}
}

// Child returns an attribute or nested block. Lists and sets are transparent,
// and for a map any name gives the node of its values.
func (n *Node) Child(name string) *Node {
	if n == nil || n.members == nil {
		return nil
	}
	if i, found := slices.BinarySearch(n.names, name); found {
		return n.children[i]
	}
	return n.element
}

// Names returns the sorted names of the attributes and nested blocks. The caller must not change them.
func (n *Node) Names() []string {
	if n == nil || n.members == nil {
		return nil
	}
	return n.names
}

func (n *Node) has(flag byte) bool { return n != nil && strings.IndexByte(n.flags, flag) >= 0 }

// IsSet reports whether the node is a set in all versions.
func (n *Node) IsSet() bool { return n.has('S') }

// IsList reports whether the node is a list or a set in any version.
func (n *Node) IsList() bool { return n.has('l') }

// MayBeSet reports whether the node is a set in any version.
func (n *Node) MayBeSet() bool { return n.has('z') }

// IsMap reports whether the node is a map in any version.
func (n *Node) IsMap() bool { return n.has('m') }

// IsBlock reports whether the schema of any version has the node as a block rather than an attribute.
func (n *Node) IsBlock() bool { return n.has('b') }

// IsSingle reports whether the node is one object, or a collection of at most one, in all versions.
func (n *Node) IsSingle() bool { return n.has('O') }

// IsNumber reports whether the node is a number, or a list or set of numbers, in all versions.
func (n *Node) IsNumber() bool { return n.has('N') }

// IsComputed reports whether the provider may choose the value in any version.
func (n *Node) IsComputed() bool { return n.has('c') }

// IsReadOnly reports whether the node is computed and cannot be configured, in all versions.
func (n *Node) IsReadOnly() bool { return n.has('R') }

// IsSensitive reports whether the node, or one around it, is sensitive in any version.
func (n *Node) IsSensitive() bool { return n.has('s') }
