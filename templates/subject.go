package templates

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/replan-bot/replan/templates/internal/outline"
)

const (
	namedResources = 3   // of different blocks, on an entry's first line
	namedBlocks    = 12  // on the line below it; more are counted by type
	longList       = 400 // bytes; a longer one is counted by type too
	inlineKeys     = 4
)

// addressesOf returns the distinct addresses of some members, from a module that holds them all.
func addressesOf(members []outline.Member, module string) []string {
	if len(members) == 1 {
		return []string{members[0].Address[len(module):]}
	}
	var addresses []string
	seen := map[string]bool{}
	for _, m := range members {
		if !seen[m.Address] {
			seen[m.Address], addresses = true, append(addresses, m.Address[len(module):])
		}
	}
	return addresses
}

// subject is the members of an entry.
type subject struct {
	wording
	// module is what a heading has already said of their addresses.
	module    string
	members   []outline.Member
	addresses []string
	plans     []int
	// blocks is nil for a single address.
	blocks []*instances
}

func (w wording) subjectOf(members []outline.Member, module string) subject {
	s := subject{wording: w, module: module, members: members, addresses: addressesOf(members, module), plans: plansOf(members)}
	if len(s.addresses) > 1 {
		s.blocks = byBlock(s.addresses)
	}
	return s
}

// words names the members. What does not fit a first line comes below it.
// If they are destroyed it names up to n of them, and otherwise just enough to tell what they are.
func (s subject) words(destroyed bool, n int) (first, below string) {
	blocks := n
	if !destroyed {
		blocks = min(n, namedBlocks)
	}
	block := func(in *instances) string {
		name, listed := s.instances(in, blocks)
		if listed != "" && destroyed {
			name += ": " + listed
		}
		return name
	}
	resources := count(len(s.members), "resource")
	switch {
	case s.blocks == nil:
		return s.name(s.addresses[0]), ""
	case len(s.blocks) == 1 && destroyed:
		return block(s.blocks[0]), s.uneven()
	case len(s.blocks) == 1:
		name, listed := s.instances(s.blocks[0], blocks)
		if len(s.members[0].Values) > 0 {
			listed = "" // each instance has a line with its values
		}
		return name, dotted(listed, s.uneven())
	case len(s.addresses) <= namedResources:
		return enumerate(namedResources, s.addresses, s.name), s.uneven()
	case destroyed || len(s.blocks) <= namedBlocks && len(s.plans) == 1:
		if all := enumerate(blocks, s.blocks, block); destroyed || len(all) <= longList {
			return resources, all
		}
	}
	return resources, s.types()
}

// types counts the members by their type.
func (s subject) types() string {
	types := map[string]int{}
	for _, m := range s.members {
		types[outline.Type(m.Address)]++
	}
	if len(types) == 1 {
		return enumerate(namedResources, s.addresses, s.name)
	}
	names := slices.SortedFunc(maps.Keys(types), func(a, b string) int { return cmp.Or(types[b]-types[a], strings.Compare(a, b)) })
	words := strings.Join(firstAs(usualNames, names, func(name string) string { return s.keep(number(types[name]) + " " + s.name(name)) }).Items, ", ")
	if more := len(names) - usualNames; more > 0 {
		words += " and " + count(more, "more type")
	}
	return words
}

// instances names the instances of a block. If their keys do not fit into the name, it lists up to n of them.
func (s subject) instances(in *instances, n int) (name, listed string) {
	if len(in.addresses) == 1 {
		return s.name(in.addresses[0]), ""
	}
	keys := in.keysOf(in.addresses)
	if len(keys) > inlineKeys || strings.Contains(keys[0], "][") {
		return s.keep(number(len(keys)) + " × " + s.name(in.pattern("*"))), enumerate(n, keys, s.name)
	}
	for i, key := range keys {
		keys[i] = key[1 : len(key)-1]
	}
	return s.name(in.pattern(strings.Join(keys, ", "))), ""
}

// uneven names the resources that are not in every plan of the entry.
func (s subject) uneven() string {
	if len(s.members) >= len(s.addresses)*len(s.plans) {
		return ""
	}
	where := map[string][]outline.Member{}
	for _, m := range s.members {
		address := m.Address[len(s.module):]
		where[address] = append(where[address], m)
	}
	addresses := slices.DeleteFunc(slices.Clone(s.addresses), func(address string) bool { return len(where[address]) >= len(s.plans) })
	return enumerate(namedResources, addresses, func(address string) string { return s.some(where[address]) })
}

// some tells some of the members from the others.
func (s subject) some(members []outline.Member) string {
	which, where := s.whichAndWhere(members)
	return strings.TrimSpace(which + " " + where)
}

// whichAndWhere leaves out the resources or the plans, if some members have all of them.
func (s subject) whichAndWhere(members []outline.Member) (which, where string) {
	addresses, plans := addressesOf(members, s.module), plansOf(members)
	if len(addresses) < len(s.addresses) {
		if len(s.blocks) == 1 {
			addresses = s.blocks[0].keysOf(addresses)
		}
		which = enumerate(namedResources, addresses, s.name)
	}
	if len(plans) < len(s.plans) {
		s.hasSibling = nil // other plans have their own values
		where = s.in(plans)
	}
	if which == "" && where == "" {
		where = "in " + number(len(members)) + " of these"
	}
	return which, where
}
