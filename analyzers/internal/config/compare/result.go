// Package compare finds where two revisions of a configuration differ, as far as one value is concerned.
package compare

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/config/syntax"
)

// Change is one place where the head differs from the base.
type Change struct {
	// Head is the text that is new or, if Removed is set, the text from which that was removed.
	Head    syntax.Span
	Removed syntax.Span
	// Base is the text that Head takes the place of, if any.
	Base syntax.Span
}

// Result is the changes that bear on a value. The zero Result says that there are none.
type Result struct {
	// Hidden is true if something that could differ is out of sight.
	Hidden bool
	// Ambiguous is true if the changes are alternatives, of which the plan may use only one.
	Ambiguous bool

	diffs []*textDiff
}

// maxDiffs keeps a Result small. It only has to offer a choice of lines.
const maxDiffs = 16

var unknown = Result{Hidden: true}

// Differs reports whether there is a change.
func (r Result) Differs() bool { return len(r.diffs) > 0 }

// Mentions reports whether a name or a literal stands in or around one of the changes.
func (r Result) Mentions(word string) bool {
	return slices.ContainsFunc(r.diffs, func(d *textDiff) bool { return len(d.byWord[word]) > 0 })
}

// And returns the changes of both, those of r first.
func (r Result) And(other Result) Result {
	r.Hidden, r.Ambiguous = r.Hidden || other.Hidden, r.Ambiguous || other.Ambiguous
	if len(r.diffs) == 0 {
		r.diffs = other.diffs
		return r
	}
	for _, d := range other.diffs {
		if len(r.diffs) < maxDiffs && !slices.Contains(r.diffs, d) {
			r.diffs = append(slices.Clip(r.diffs), d)
		}
	}
	return r
}

// Split parts the changes by the text that they are in, of which it tests the first. The rest keep what r says besides.
func (r Result) Split(test func(Change) bool) (passed, rest Result) {
	if !slices.ContainsFunc(r.diffs, func(d *textDiff) bool { return test(d.changes[0]) }) {
		return passed, r
	}
	rest = Result{Hidden: r.Hidden, Ambiguous: r.Ambiguous}
	for _, d := range r.diffs {
		if test(d.changes[0]) {
			passed.diffs = append(passed.diffs, d)
		} else {
			rest.diffs = append(rest.diffs, d)
		}
	}
	return passed, rest
}

// Or is And for alternatives.
func (r Result) Or(other Result) Result {
	both := r.And(other)
	both.Ambiguous = both.Ambiguous || r.Differs() && len(both.diffs) > len(r.diffs)
	return both
}

// Best returns the usable change that has most to do with the words, of which earlier ones count for
// more. Of equals it returns the first, or none if they are alternatives.
func (r Result) Best(words []string, usable func(Change) bool) (best Change, found bool) {
	bestScore, tied := "", false
	for _, d := range r.diffs {
		matches, score := d.matching(words)
		switch first := d.changes[matches[0]]; {
		case !usable(first):
		case !found || score > bestScore:
			best, found, bestScore = first, true, score
			tied = !sameLine(first, d.changes[matches[len(matches)-1]])
		case score == bestScore:
			tied = tied || !sameLine(first, best)
		}
	}
	return best, found && (!tied || !r.Ambiguous)
}

func sameLine(a, b Change) bool {
	x, y := a.text(), b.text()
	return x.File == y.File && (x.File == nil || x.FirstLine() == y.FirstLine())
}

func (c Change) text() syntax.Span {
	if c.Removed.File != nil {
		return c.Removed
	}
	return c.Head
}

// textDiff is the changes between two pieces of text, at least one.
type textDiff struct {
	changes []Change
	// byWord lists the changes that a name or a literal stands in or around, in order. "" lists all.
	byWord map[string][]int
}

func (d *textDiff) result() Result {
	if len(d.changes) == 0 {
		return Result{}
	}
	d.index("", 0)
	return Result{diffs: []*textDiff{d}}
}

// index files the changes from first on under a word.
func (d *textDiff) index(word string, first int) {
	if d.byWord == nil {
		d.byWord = map[string][]int{}
	}
	listed := d.byWord[word]
	kept, _ := slices.BinarySearch(listed, first)
	listed = listed[:kept]
	for i := first; i < len(d.changes); i++ {
		listed = append(listed, i)
	}
	d.byWord[word] = listed
}

// matching narrows the changes by each word that leaves some. The score has a 1 for each that did.
func (d *textDiff) matching(words []string) (matches []int, score string) {
	matches = d.byWord[""]
	for _, word := range words {
		if narrowed := intersect(matches, d.byWord[word]); len(narrowed) > 0 {
			matches, score = narrowed, score+"1"
		} else {
			score += "0"
		}
	}
	return matches, score
}

// intersect looks at no more than the start of the shorter list, so that a question takes constant time.
func intersect(a, b []int) (both []int) {
	const enough = 64
	if len(a) > len(b) {
		a, b = b, a
	}
	for _, i := range a[:min(len(a), enough)] {
		if _, found := slices.BinarySearch(b, i); found {
			both = append(both, i)
		}
	}
	return both
}

// One returns the result of a single change.
func One(c Change) Result { return (&textDiff{changes: []Change{c}}).result() }
