package templates

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/agext/levenshtein"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/templates/internal/outline"
)

// unknownAddress is the error for an address that no report has.
type unknownAddress struct {
	Query string
	Near  []string
	// Incomplete is true if a plan may simply not have got as far as the resource.
	Incomplete bool
}

func (u *unknownAddress) Error() string {
	return unwrapped.layOut("unknown address", u)
}

// findAddress returns the address that someone means by query.
func findAddress(reports []*report.Report, query string) (string, *unknownAddress) {
	known := addresses(reports)
	if known[query] {
		return query, nil
	}
	near, same := nearMisses(slices.Sorted(maps.Keys(known)), loosen(query))
	if same == 1 {
		return near[0], nil
	}
	return "", &unknownAddress{query, first(usualNames, near).Items, slices.ContainsFunc(reports, incomplete)}
}

func addresses(reports []*report.Report) map[string]bool {
	known := map[string]bool{}
	for _, r := range reports {
		for _, c := range r.Changes {
			known[c.Address], known[c.MovedFrom] = true, true
		}
		for _, f := range r.Findings {
			known[f.Address] = true
			for _, address := range f.Related {
				known[address] = true
			}
		}
	}
	delete(known, "")
	return known
}

// loosen drops what shells, keyboards and Markdown do to an address.
func loosen(address string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("\"'`“”‘’\\ ", r) {
			return -1
		}
		return r
	}, strings.ToLower(address))
}

// nearMisses returns the addresses that are like the query, the likest first, and how many are the same once loosened.
// Failing those it returns the addresses that contain it, such as a resource's instances, and failing those, typing errors.
func nearMisses(known []string, query string) (near []string, same int) {
	where := func(matches func(loose string) bool) []string {
		return slices.DeleteFunc(slices.Clone(known), func(address string) bool { return !matches(loosen(address)) })
	}
	if near = where(func(loose string) bool { return loose == query }); len(near) > 0 {
		return near, len(near)
	}
	// A review leaves out the module that its heading names.
	if near = where(func(loose string) bool { return strings.HasSuffix(loose, "."+query) }); len(near) > 0 && strings.Contains(query, ".") {
		return near, len(near)
	}
	if near = where(func(loose string) bool { return strings.Contains(loose, query) }); len(near) > 0 {
		return near, 0
	}
	allowed := min(maxTypos, 1+len(query)/8)
	distance := map[string]int{}
	near = where(func(loose string) bool {
		// Whoever types an address often leaves out its module and its key.
		distance[loose] = min(typos(query, loose), typos(query, outline.TypeAndName(loose)))
		return distance[loose] <= allowed
	})
	slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(distance[loosen(a)], distance[loosen(b)]) })
	return near, 0
}

const maxTypos = 3

// typos counts the edits from a to b, or returns more than maxTypos where that would be slow or cannot matter.
// The library's own bound on the cost is not used, because it can panic.
func typos(a, b string) int {
	if max(len(a), len(b)) > maxName || max(len(a)-len(b), len(b)-len(a)) > maxTypos {
		return maxTypos + 1
	}
	return levenshtein.Distance(a, b, nil)
}
