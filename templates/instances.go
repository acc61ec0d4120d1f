package templates

import (
	"cmp"
	"slices"
	"strings"

	"github.com/replan-bot/replan/templates/internal/outline"
)

// instances is some instances of one block.
type instances struct {
	addresses   []string
	parts, keys []string // of the first
	// varies tells the keys in which they differ.
	varies []bool
}

// byBlock groups addresses by their resource block.
func byBlock(addresses []string) []*instances {
	var blocks []*instances
	index := map[string]*instances{}
	for _, address := range addresses {
		parts, keys := outline.Split(address)
		block := strings.Join(parts, "[]")
		in := index[block]
		if in == nil {
			in = &instances{parts: parts, keys: keys, varies: make([]bool, len(keys))}
			index[block], blocks = in, append(blocks, in)
		}
		in.addresses = append(in.addresses, address)
		for i := range in.keys {
			in.varies[i] = in.varies[i] || keys[i] != in.keys[i]
		}
	}
	return blocks
}

// pattern returns the address with something else in the place of the keys that vary.
func (in *instances) pattern(varying string) string {
	s := in.parts[0]
	for i, key := range in.keys {
		if in.varies[i] {
			key = varying
		}
		s += "[" + key + "]" + in.parts[i+1]
	}
	return s
}

// keysOf returns what tells each of some instances from the others, with numbers in their order.
func (in *instances) keysOf(addresses []string) []string {
	all := make([]string, len(addresses))
	for i, address := range addresses {
		_, keys := outline.Split(address)
		for j, key := range keys {
			if in.varies[j] {
				all[i] += "[" + key + "]"
			}
		}
	}
	if !slices.ContainsFunc(all, func(key string) bool { return strings.Contains(key, `"`) }) {
		slices.SortFunc(all, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	}
	return all
}
