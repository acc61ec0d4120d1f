package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"github.com/hashicorp/hcl/v2/hclwrite"
)

//go:embed rules.tmpl
var templateText string

var rulesTemplate = template.Must(template.New("").Funcs(template.FuncMap{"join": strings.Join, "list": list, "minor": minor}).Parse(templateText))

func list(names []string) string {
	if len(names) == 1 {
		return strconv.Quote(names[0])
	}
	return `["` + strings.Join(names, `", "`) + `"]`
}

// minor leaves out the patch, so that the comparison with a version takes in its patches.
func minor(version string) string { return version[:strings.LastIndexByte(version, '.')] }

func render(repository string, releases []release, filter filter) ([]byte, error) {
	var text bytes.Buffer
	fmt.Fprintf(&text, "# Generated from the source of %s %s to %s. Do not edit: see ../generate/README.md.\n",
		repository, releases[0].version(), releases[len(releases)-1].version())
	for _, e := range allEntries(releases, filter) {
		last := releases[e.last]
		e.First, e.Last = releases[e.first].version(), last.version()
		file := last.types[e.Types[0]].updateFile
		if strings.HasSuffix(e.form, "-later") {
			file = last.types[e.Types[0]].file
		}
		if e.Source = fmt.Sprintf("https://github.com/%s/blob/%s/%s", repository, last.tag, file); len(e.Types) > 1 {
			e.Source = fmt.Sprintf("https://github.com/%s/tree/%s", repository, last.tag)
		}
		if err := rulesTemplate.ExecuteTemplate(&text, e.form, e); err != nil {
			return nil, err
		}
	}
	return hclwrite.Format(text.Bytes()), nil
}

// allEntries joins the types whose entries would be the same.
func allEntries(releases []release, filter filter) (all []*entry) {
	for _, name := range typeNames(releases) {
		flaws := typeFlaws(releases, name)
		for path := range flaws {
			flaws[path] = slices.DeleteFunc(flaws[path], func(f flaw) bool { return !filter.wants(name, path, f) })
		}
		for _, e := range entriesFor(name, flaws) {
			if i := slices.IndexFunc(all, func(other *entry) bool { return other.flaw == e.flaw && slices.Equal(other.Paths, e.Paths) }); i >= 0 {
				all[i].Types = append(all[i].Types, name)
			} else {
				all = append(all, e)
			}
		}
	}
	return all
}
