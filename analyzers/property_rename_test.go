package analyzers_test

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/replan-bot/replan/analyzers/report"
)

// renaming puts a prefix before the name of every resource and module, which also changes their order.
type renaming uint64

var (
	// The name is the second group, in an address or a reference, and in the head of a block.
	namePatterns = []*regexp.Regexp{
		regexp.MustCompile(`\b((?:module|(?:aws|azurerm|azuread|google|random|null|terraform|time|tls|local|helm|kubernetes|github|gitlab|keycloak|vault|oci|grafana|postgresql|kubectl|azapi|datadog)_\w+)\.)([a-zA-Z_][\w-]*)`),
		regexp.MustCompile(`(?m)^( *(?:module|(?:resource|data) +"\w+") +")([\w-]+)`),
	}
	namePrefix = regexp.MustCompile(`[a-z]zq_`)
)

func (r renaming) name(name string) string {
	return fmt.Sprintf("%czq_%s", 'a'+sha256.Sum256(fmt.Append(nil, r, name))[0]%26, name)
}

func (r renaming) text(text string) string {
	for _, pattern := range namePatterns {
		text = pattern.ReplaceAllStringFunc(text, func(match string) string {
			groups := pattern.FindStringSubmatch(match)
			return groups[1] + r.name(groups[2])
		})
	}
	return text
}

func (r renaming) plan(v any) any {
	switch v := v.(type) {
	case string:
		return r.text(v)
	case list:
		for i := range v {
			v[i] = r.plan(v[i])
		}
	case object:
		for name := range v {
			v[name] = r.plan(v[name])
		}
		if name, ok := v["name"].(string); ok && (v["mode"] == "managed" || v["mode"] == "data") {
			v["name"] = r.name(name)
		}
		if calls, ok := v["module_calls"].(object); ok {
			renamed := object{}
			for name, call := range calls {
				renamed[r.name(name)] = call
			}
			v["module_calls"] = renamed
		}
	}
	return v
}

func (r renaming) files(t rapid.TB, fsys fs.FS) fs.FS {
	if fsys == nil {
		return nil
	}
	renamed := copyOf(t, fsys)
	for _, file := range renamed {
		file.Data = []byte(r.text(string(file.Data)))
	}
	return renamed
}

// namelessVerdicts leaves out what follows from the order of names, such as which of its resources a finding stands on.
func namelessVerdicts(r *report.Report) []string {
	original := func(address string) string { return namePrefix.ReplaceAllString(address, "") }
	lines := []string{string(r.Outcome)}
	for _, c := range r.Changes {
		lines = append(lines, fmt.Sprint(c.Action, " ", original(c.Address), " ", c.Effect))
	}
	for _, f := range r.Findings {
		addresses := strings.Split(original(strings.Join(append(f.Related, f.Address), "\n")), "\n")
		slices.Sort(addresses)
		lines = append(lines, fmt.Sprint(f.Severity, " ", f.Rule, " ", addresses))
	}
	slices.Sort(lines)
	return lines
}

func TestNamesOfResourcesChangeNoVerdict(t *testing.T) {
	t.Parallel()
	cases := casesWithJSON(t)
	rapid.Check(t, func(t *rapid.T) {
		c, rename := drawCase(t, cases), renaming(rapid.Uint64().Draw(t, "renaming"))
		document, opts := c.document(t), c.options()
		want := explainJSON(t, document, opts)
		opts.Head, opts.Base, opts.Cache = rename.files(t, opts.Head), rename.files(t, opts.Base), nil
		got := explainJSON(t, rename.plan(document).(object), opts)
		for _, change := range got.Changes {
			if !namePrefix.MatchString(change.Address) {
				t.Fatalf("%s: %s is not renamed", c, change.Address)
			}
		}
		if diff := cmp.Diff(namelessVerdicts(want), namelessVerdicts(got)); diff != "" {
			t.Fatalf("%s (-recorded +renamed):\n%s", c, diff)
		}
	})
}
