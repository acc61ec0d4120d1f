package main

import (
	"maps"
	"slices"
)

// mend is an argument that older releases handled badly, and that the newest updates in place.
type mend struct {
	resourceType, path string
	was                handling
	// first and since are the positions of the first release that handled it so, and of the first that is spared the rule.
	first, since int
}

// mends returns them in the order of types and paths.
func mends(releases []release) []mend {
	var all []mend
	newest := releases[len(releases)-1].resources
	for _, resourceType := range slices.Sorted(maps.Keys(newest)) {
		for _, path := range slices.Sorted(maps.Keys(newest[resourceType].arguments)) {
			at := func(i int) handling { return releases[i].resources[resourceType].arguments[path] }
			since := len(releases)
			for since > 0 && at(since-1) == updates {
				since--
			}
			last := since - 1
			for last >= 0 && at(last) == unclear {
				last--
			}
			if since == len(releases) || last < 0 || at(last) == updates {
				continue
			}
			if at(last) == ignores { // a plan shows that it replaces, but only the version tells that it ignores
				since = last + 1
			}
			first := last
			for first > 0 && at(first-1) == at(last) {
				first--
			}
			all = append(all, mend{resourceType, path, at(last), first, since})
		}
	}
	return all
}
