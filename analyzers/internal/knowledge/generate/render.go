package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"path"
	"slices"
	"strings"
	"text/template"

	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/schema"
)

const generatedFile = "generated.hcl"

//go:embed rules.tmpl
var templateText string

var rulesTemplate = template.Must(template.New("").Funcs(template.FuncMap{"join": strings.Join, "example": example}).Parse(templateText))

// rule holds the mends of one type that one rule can tell.
type rule struct {
	ID, Type, First, Since, Source string
	Paths                          []string
	Replaces                       bool

	since int
}

func render(p provider, releases []release) ([]byte, error) {
	builtin, err := knowledge.Builtin()
	if err != nil {
		return nil, err
	}
	var rules []*rule
	for _, m := range mends(releases) {
		if nodeAt(m) == nil || hasRule(builtin, m) {
			continue
		}
		id := strings.ReplaceAll(m.resourceType, "_", "-") + "-in-place-later"
		if m.was == ignores {
			id = strings.NewReplacer("_", "-").Replace(m.resourceType + "-" + m.path + "-not-sent")
		}
		i := slices.IndexFunc(rules, func(r *rule) bool { return r.ID == id })
		if i < 0 {
			i, rules = len(rules), append(rules, &rule{ID: id, Type: m.resourceType, First: releases[m.first].version, Replaces: m.was == replaces})
		}
		r := rules[i]
		r.Paths, r.since = append(r.Paths, m.path), max(r.since, m.since)
		since := releases[r.since]
		r.Since = since.version
		r.Source = fmt.Sprintf("https://github.com/hashicorp/terraform-provider-%s/blob/v%s/%s", p.name, r.Since, since.resources[r.Type].file)
	}
	var text bytes.Buffer
	err = rulesTemplate.Execute(&text, struct {
		Provider, Oldest, Newest string
		Rules                    []*rule
	}{p.name, releases[0].version, releases[len(releases)-1].version, rules})
	return hclwrite.Format(text.Bytes()), err
}

func nodeAt(m mend) *schema.Node {
	node := schema.Lookup(m.resourceType, false)
	for name := range strings.SplitSeq(m.path, ".") {
		node = node.Child(name)
	}
	return node
}

// hasRule reports whether a rule that was not generated speaks of the argument, and so knows more of it.
func hasRule(builtin knowledge.Set, m mend) bool {
	return slices.ContainsFunc(builtin.Rules, func(r *knowledge.Rule) bool {
		return path.Base(r.At.Filename) != generatedFile && slices.Contains(r.Resources, m.resourceType) &&
			slices.ContainsFunc(r.Attributes, func(pattern knowledge.Pattern) bool { return leadsTo(pattern, m.path) })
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

// example writes a resource that has a value at a path.
func example(dotted string, value int) string {
	name, rest, isNested := strings.Cut(dotted, ".")
	if isNested {
		return fmt.Sprintf("{ %s = [%s] }", name, example(rest, value))
	}
	return fmt.Sprintf("{ %s = %d }", name, value)
}
