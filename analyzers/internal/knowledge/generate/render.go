package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/template"

	"github.com/hashicorp/hcl/v2/hclwrite"
)

//go:embed rules.tmpl
var templateText string

var rulesTemplate = template.Must(template.New("").Funcs(template.FuncMap{"join": strings.Join, "minor": minor}).Parse(templateText))

// entry is a rule or a fact, which tells one flaw of some arguments of a type.
type entry struct {
	flaw
	ID, Type, First, Last, Source string
	Paths                         []string
}

// Example writes a resource that has a value at the first path.
func (e *entry) Example(value string) string {
	steps := strings.Split(e.Paths[0], ".")
	return "{ " + strings.Join(steps, " = [{ ") + " = " + value + strings.Repeat(" }]", len(steps)-1) + " }"
}

// Companions returns the arguments whose change takes these along.
func (e *entry) Companions() []string { return strings.Fields(e.companions) }

// IsNested reports whether an argument is inside a block, whose coming or going is another matter.
func (e *entry) IsNested() bool { return strings.Contains(strings.Join(e.Paths, ""), ".") }

// minor leaves out the patch, so that the comparison with a version takes in its patches.
func minor(version string) string { return version[:strings.LastIndexByte(version, '.')] }

func render(repository string, releases []release, filter filter) ([]byte, error) {
	var text bytes.Buffer
	fmt.Fprintf(&text, "# Generated from the source of %s %s to %s. Do not edit: see ../generate/README.md.\n",
		repository, releases[0].version(), releases[len(releases)-1].version())
	for _, name := range typeNames(releases) {
		flaws := typeFlaws(releases, name)
		for path := range flaws {
			flaws[path] = slices.DeleteFunc(flaws[path], func(f flaw) bool { return !filter.wants(name, path, f) })
		}
		for _, e := range entriesFor(name, flaws) {
			last := releases[e.last]
			file := last.types[name].updateFile
			if strings.HasSuffix(e.form, "-later") || e.form == "sometimes" {
				file = last.types[name].file
			}
			e.First, e.Last = releases[e.first].version(), last.version()
			e.Source = fmt.Sprintf("https://github.com/%s/blob/%s/%s", repository, last.tag, file)
			if err := rulesTemplate.ExecuteTemplate(&text, e.form, e); err != nil {
				return nil, err
			}
		}
	}
	return hclwrite.Format(text.Bytes()), nil
}

// entriesFor joins the arguments that share a flaw. A block stands for those inside it.
func entriesFor(resourceType string, flaws map[string][]flaw) []*entry {
	var entries []*entry
	for _, path := range slices.Sorted(maps.Keys(flaws)) {
		for _, f := range flaws[path] {
			if slices.ContainsFunc(entries, func(e *entry) bool { return e.covers(path, f) }) {
				continue
			}
			if i := slices.IndexFunc(entries, func(e *entry) bool { return e.canTell(f) }); i >= 0 {
				e := entries[i]
				e.Paths, e.first, e.last = append(e.Paths, path), max(e.first, f.first), max(e.last, f.last)
				continue
			}
			subject := resourceType
			if slices.ContainsFunc(entries, func(e *entry) bool { return e.form == f.form }) {
				subject += "_" + path
			}
			id := strings.NewReplacer("_", "-", ".", "-").Replace(strings.ToLower(subject)) + "-" + f.form
			entries = append(entries, &entry{flaw: f, ID: id, Type: resourceType, Paths: []string{path}})
		}
	}
	return entries
}

func (e *entry) covers(path string, f flaw) bool {
	return e.form == f.form && e.companions == f.companions && f.form != "set-later" && slices.ContainsFunc(e.Paths, func(outer string) bool { return isWithin(path, outer) })
}

// canTell joins different releases where the plan shows that it is made by an earlier one: then the latest of them will do.
func (e *entry) canTell(f flaw) bool {
	return e.flaw == f || e.form == f.form && e.companions == f.companions && (strings.HasSuffix(f.form, "-later") || f.form == "never-sent" || f.form == "misdirected")
}
