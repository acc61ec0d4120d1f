package schema

import (
	"maps"
	"slices"
)

// node sums up the versions.
func (n *merged) node() *Node {
	node := &Node{flags: n.flags()}
	if len(n.children) > 0 {
		node.members = new(members)
	}
	for _, name := range slices.Sorted(maps.Keys(n.children)) {
		node.add(name, n.children[name].node())
	}
	return node
}

// flags spells what holds in any version in small letters, and what holds in all in capitals.
func (n *merged) flags() string {
	var flags []byte
	inAny := func(flag byte, holds func(traits) bool) {
		if slices.ContainsFunc(n.versions, holds) {
			flags = append(flags, flag)
		}
	}
	inAll := func(flag byte, holds func(traits) bool) {
		if !slices.ContainsFunc(n.versions, func(t traits) bool { return !holds(t) }) {
			flags = append(flags, flag)
		}
	}
	inAny('b', func(t traits) bool { return t.block })
	inAny('l', func(t traits) bool { return t.list })
	inAll('S', func(t traits) bool { return t.set })
	inAny('z', func(t traits) bool { return t.set })
	inAny('m', func(t traits) bool { return t.isMap })
	inAll('O', func(t traits) bool { return t.single })
	inAll('N', func(t traits) bool { return t.number })
	inAny('c', func(t traits) bool { return t.computed })
	inAll('R', func(t traits) bool { return t.readOnly })
	inAny('s', func(t traits) bool { return t.sensitive })
	return string(flags)
}
