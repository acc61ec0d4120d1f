package intake

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/schema"
	"github.com/replan-bot/replan/analyzers/report"
)

var extensions = map[report.Form]string{report.FormBinary: ".tfplan", report.FormText: ".txt", report.FormStream: ".stream"}

// forEachRecording compares each recorded plan in a form with the same plan as JSON.
func forEachRecording(t *testing.T, form report.Form, compare func(t *testing.T, want, got *plan.Plan)) {
	t.Helper()
	pairs := map[string]string{}
	for _, path := range must(filepath.Glob("testdata/*-*/*" + extensions[form])) {
		if !strings.Contains(path, "apply") {
			pairs[path] = stem(path) + ".json"
		}
	}
	if file := map[report.Form]string{report.FormBinary: "tfplan", report.FormText: "plan.txt"}[form]; file != "" {
		for _, path := range must(filepath.Glob(cases + "/*/plan.json")) {
			pairs[filepath.Join(filepath.Dir(path), file)] = path
		}
	}
	if len(pairs) == 0 {
		t.Fatal("no recordings")
	}
	for path, reference := range pairs {
		t.Run(filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path), func(t *testing.T) {
			want, got := readOne(t, contentOf(reference)), readOne(t, contentOf(path))
			if want.Form != report.FormJSON || got.Form != form {
				t.Errorf("the forms are %s and %s", want.Form, got.Form)
			}
			compare(t, want, got)
		})
	}
}

func TestBinaryFormGivesTheSameModel(t *testing.T) {
	forEachRecording(t, report.FormBinary, func(t *testing.T, want, got *plan.Plan) {
		if diff := cmp.Diff(describe(want), describe(got)); diff != "" {
			t.Errorf("(-JSON +binary):\n%s", diff)
		}
	})
}

func TestTextAndStreamGiveTheSameActions(t *testing.T) {
	for _, form := range []report.Form{report.FormText, report.FormStream} {
		actions := func(p *plan.Plan) []string {
			lines := []string{fmt.Sprint("incomplete ", len(p.Problems) > 0), p.Fingerprint()}
			for _, r := range p.Resources {
				if r.Action != plan.NoOp || r.Importing || r.MovedFrom != nil {
					// The stream does not tell the order of a replacement.
					lines = append(lines, fmt.Sprint(r.Address, r.Action, r.MovedFrom, r.Deposed, r.Importing, r.CreateFirst && form == report.FormText))
				}
			}
			slices.Sort(lines)
			return lines
		}
		forEachRecording(t, form, func(t *testing.T, want, got *plan.Plan) {
			if diff := cmp.Diff(actions(want), actions(got)); diff != "" {
				t.Errorf("(-JSON +%s):\n%s", form, diff)
			}
		})
	}
}

// What the JSON form marks, the binary form must mark too, unless the schema index does.
func TestBinaryFormLosesNoSecret(t *testing.T) {
	secrets := func(p *plan.Plan, bySchema bool) map[string]bool {
		places := map[string]bool{}
		note := func(place string, v plan.Value) {
			if v.IsSensitive() && v.IsScalar() {
				places[place] = true
			}
		}
		for name, v := range p.Variables {
			visit("var."+name, v, note)
		}
		for _, r := range p.Resources {
			node := schema.Lookup(r.Address.Type, r.Address.Data)
			visitResource(r, func(place string, v plan.Value) {
				if bySchema && (node == nil || isSensitiveIn(node, strings.TrimPrefix(place, r.Address.String()))) {
					v = v.AsSensitive()
				}
				note(place, v)
			})
		}
		for _, value := range p.Secrets {
			visit("", value, func(_ string, v plan.Value) { note("secret "+v.Text(), v) })
		}
		return places
	}
	forEachRecording(t, report.FormBinary, func(t *testing.T, want, got *plan.Plan) {
		marked := secrets(got, got.MarksMayLack)
		for place := range secrets(want, false) {
			if !marked[place] {
				t.Errorf("%s is not marked", place)
			}
		}
	})
}

func isSensitiveIn(node *schema.Node, place string) bool {
	for _, step := range strings.Split(place, "/")[1:] {
		if _, err := strconv.Atoi(step); err != nil && !node.IsSensitive() {
			node = node.Child(step)
		}
	}
	return node.IsSensitive()
}
