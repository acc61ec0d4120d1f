package main

import (
	"maps"
	"slices"
	"strings"
)

// flaw is what the releases show of one argument, and a plan does not.
type flaw struct {
	// form names a template in rules.tmpl.
	form string
	// first and last are the positions of releases. For a form that ends in "-later", both are that of the release which made the change.
	first, last int
	// companions lists, with spaces, the arguments whose change took this one along in any of those releases.
	companions string
}

// isPast reports whether only the provider's version can tell that a plan has the flaw.
func (f flaw) isPast() bool { return f.form == "not-sent" || f.form == "once-refused" }

func at(form string, release int) flaw { return flaw{form: form, first: release, last: release} }

func (h history) during(form string, first, last int) flaw {
	all := names{}
	for _, a := range h[first : last+1] {
		all.add(a.companions...)
	}
	return flaw{form, first, last, strings.Join(slices.Sorted(maps.Keys(all)), " ")}
}

// history holds an argument in each release, up to the last in which its type was found.
type history []argument

// typeFlaws returns those of a type's arguments, by their paths.
func typeFlaws(releases []release, name string) map[string][]flaw {
	newest := releases[len(releases)-1]
	for releases[len(releases)-1].types[name].file == "" {
		releases = releases[:len(releases)-1]
	}
	last := releases[len(releases)-1]
	isCutShort := last.tag != newest.tag && newest.documents(name) // it lives on, in a form that cannot be read
	all := map[string][]flaw{}
	for path := range last.types[name].arguments {
		h := make(history, len(releases))
		for i, r := range releases {
			h[i] = r.types[name].arguments[path]
		}
		all[path] = slices.DeleteFunc([]flaw{h.ofReplacement(), h.ofUpdate(), h.ofOrder()}, func(f flaw) bool {
			return f.form == "" || isCutShort && f.form != "in-place-later" && !f.isPast()
		})
	}
	return all
}

// typeNames leaves out the types that were removed more than four years ago.
func typeNames(releases []release) []string {
	all, newest := names{}, releases[len(releases)-1].date
	for _, r := range releases {
		if r.date.AddDate(4, 0, 0).After(newest) {
			all.add(slices.Collect(maps.Keys(r.types))...)
		}
	}
	return slices.Sorted(maps.Keys(all))
}

// ofReplacement tells how the last release avoids a replacement that an earlier one plans.
func (h history) ofReplacement() flaw {
	// A rewrite for the plugin framework also drops a replacement by oversight.
	if since, before := h.since(is(updates)), h.lastOf(is(replaces)); since < len(h) && before >= 0 && h[before].isFramework == h[since].isFramework {
		return at("in-place-later", since)
	}
	isComputed := func(a argument) bool { return a.isComputed }
	isCleared := func(a argument) bool { return a.handling == replaces && a.isOptional && !a.isComputed }
	if since := h.since(isComputed); since < len(h) && slices.ContainsFunc(h, isCleared) {
		return at("computed-later", since)
	}
	return flaw{}
}

// ofUpdate tells why an update in place may not do what the plan shows.
func (h history) ofUpdate() flaw {
	last := len(h) - 1
	now := h[last].handling
	since := h.since(is(now))
	switch {
	case slices.ContainsFunc(h, is(refuses)) && h.since(is(absent, replaces, refuses)) == 0:
		return at("refused", h.lastOf(is(refuses)))
	case now == replaces && slices.ContainsFunc(h, is(plansUpdate, updates, ignores, misdirects, refuses)) && !h[:since+1].lostInRewrite():
		return at("replaced-later", since)
	case now == refuses:
		return h.during("refused-lately", since, last)
	case now == misdirects:
		return h.during("misdirected", since, last)
	case now == ignores:
		return h.during("never-sent", since, last)
	case now == updates && slices.ContainsFunc(h, is(ignores)):
		end := h.lastOf(is(ignores))
		return h.during("not-sent", h[:end+1].since(is(ignores)), end)
	case now == updates && slices.ContainsFunc(h, is(refuses)):
		end := h.lastOf(is(refuses))
		return h.during("once-refused", h[:end+1].since(is(refuses)), end)
	}
	return flaw{}
}

// lostInRewrite reports whether a version for the plugin SDK sent what its successor for the framework replaces.
// That says more of the rewrite than of the cloud.
func (h history) lostInRewrite() bool {
	return h[len(h)-1].isFramework && slices.ContainsFunc(h, func(a argument) bool { return !a.isFramework && a.handling == updates })
}

// ofOrder tells a list that has become a set.
func (h history) ofOrder() flaw {
	since := h.since(func(a argument) bool { return a.collection == "Set" })
	if since < len(h) && slices.ContainsFunc(h, func(a argument) bool { return a.collection == "List" }) {
		return at("set-later", since)
	}
	return flaw{}
}

func is(handlings ...handling) func(argument) bool {
	return func(a argument) bool { return slices.Contains(handlings, a.handling) }
}

// since returns the position from which something holds to the end.
func (h history) since(holds func(argument) bool) int {
	return h.lastOf(func(a argument) bool { return !holds(a) }) + 1
}

func (h history) lastOf(holds func(argument) bool) int {
	i := len(h) - 1
	for i >= 0 && !holds(h[i]) {
		i--
	}
	return i
}
