package main

import (
	"path"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/schema"
	"github.com/replan-bot/replan/analyzers/report"
)

const generatedFile = "generated.hcl"

// filter leaves out what the rules that are not generated speak of, since they know more, and what no indexed version has.
type filter struct {
	builtin   knowledge.Set
	isIndexed bool
}

func newFilter(provider string) (filter, error) {
	builtin, err := knowledge.Builtin()
	isIndexed := slices.ContainsFunc(schema.Types(), func(name string) bool { return strings.HasPrefix(name, provider+"_") })
	return filter{builtin, isIndexed}, err
}

func (f filter) lacks(resourceType, dotted string) bool {
	node := schema.Lookup(resourceType, false)
	for name := range strings.SplitSeq(dotted, ".") {
		node = node.Child(name)
	}
	return f.isIndexed && node == nil
}

func (f filter) wants(resourceType, dotted string, found flaw) bool {
	form := found.form
	if slices.ContainsFunc(append(strings.Fields(found.companions), dotted), func(path string) bool { return f.lacks(resourceType, path) }) {
		return false
	}
	speaksOf := func(e *knowledge.Entry) bool {
		return path.Base(e.At.Filename) != generatedFile && e.Resources.Include(resourceType) &&
			slices.ContainsFunc(e.Attributes, func(pattern knowledge.Pattern) bool { return leadsTo(pattern, dotted) })
	}
	if form == "set-later" {
		return !slices.ContainsFunc(f.builtin.Facts, func(fact *knowledge.Fact) bool {
			return (fact.Unordered || fact.Key != nil) && speaksOf(&fact.Entry)
		})
	}
	isOfReplacement := form == "in-place-later" || form == "computed-later"
	return !slices.ContainsFunc(f.builtin.Rules, func(r *knowledge.Rule) bool {
		return isOfReplacement == (r.Kind == report.KindNeedlessReplace) && slices.Contains(r.Resources, resourceType) && speaksOf(&r.Entry)
	})
}

// leadsTo reports whether a pattern matches a path, or a block around it.
func leadsTo(pattern knowledge.Pattern, dotted string) bool {
	cursor := pattern.Start()
	for name := range strings.SplitSeq(dotted, ".") {
		if cursor = cursor.Next(name); cursor.Matches() {
			return true
		}
	}
	return false
}
