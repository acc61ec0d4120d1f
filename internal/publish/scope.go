package publish

import (
	"cmp"
	"slices"
	"strings"

	"github.com/replan-bot/replan/internal/review"
)

// units says whose a post is, where several publishers each review some of a pull request's units.
// It holds a short key for each, in order. A post without any is everyone's.
type units []string

const (
	unitsMarker = markerStart + "units "
	maxUnits    = 300
)

// unitsOf returns those of the plans that pass a test, or none if the review is of the whole commit.
// A key outlasts the commit, so it leaves out what may differ from run to run.
func unitsOf(r *review.Review, passes func(name string) bool) (keys units) {
	for i, plan := range r.Plans {
		if name := r.Reports[i].Name; r.Partial && passes(name) {
			keys = append(keys, digest(plan.Pipeline + " " + cmp.Or(plan.Unit.Dir, name))[:6])
		}
	}
	return keys.with(nil)
}

func (u units) with(others units) units {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(u, others))))
}

// without returns those that a review of others says nothing about.
func (u units) without(others units) units {
	return slices.DeleteFunc(slices.Clone(u), func(key string) bool { return len(others) == 0 || slices.Contains(others, key) })
}

func (u units) mark(body string) string {
	if len(u) == 0 || len(u) > maxUnits {
		return body
	}
	return unitsMarker + strings.Join(u, " ") + markerEnd + "\n" + body
}

// cutUnits takes the marker off a body that has had its first marker taken off.
func cutUnits(body string) (_ units, rest string) {
	inside, marked := strings.CutPrefix(body, unitsMarker)
	if !marked {
		return nil, body
	}
	keys, rest, _ := strings.Cut(inside, markerEnd)
	return strings.Fields(keys), strings.TrimSpace(rest)
}
