package intake

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

const cases = "../../../testdata/cases"

// secret is a sensitive variable's value in the recordings.
const secret = "cedar-harbor-7302"

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func contentOf(path string) string { return string(must(os.ReadFile(path))) }

// recorded returns a file of the recording from the newest Terraform.
func recorded(file string) string { return contentOf("testdata/terraform-1.15/" + file) }

func mustRead(tb testing.TB, input string) []*plan.Plan {
	tb.Helper()
	plans, err := Read(strings.NewReader(input))
	if err != nil {
		tb.Fatal(err)
	}
	return plans
}

func readOne(tb testing.TB, input string) *plan.Plan {
	tb.Helper()
	plans := mustRead(tb, input)
	if len(plans) != 1 {
		tb.Fatalf("%d plans, want 1", len(plans))
	}
	return plans[0]
}

// describe spells out, a line each, what the JSON and the binary form both record, apart from sensitive marks.
func describe(p *plan.Plan) []string {
	lines := []string{fmt.Sprint("problems ", p.Problems, " checks ", p.FailedChecks)}
	add := func(place string, v plan.Value) {
		lines = append(lines, fmt.Sprint(place, " ", v.Kind(), " ", v.Text()))
	}
	for _, output := range p.OutputChanges {
		visit(fmt.Sprint("output.", output.Name, output.Action), plan.ListOf(output.Before, output.After), add)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Variables)) {
		visit("var."+name, p.Variables[name], add)
	}
	for _, r := range p.Resources {
		lines = append(lines, fmt.Sprint(r.Address, r.Action, r.Reason, r.MovedFrom, r.Deposed, r.CreateFirst, r.Importing, r.ReplacePaths))
		visitResource(r, add)
	}
	return lines
}

func visitResource(r *plan.Resource, each func(place string, v plan.Value)) {
	visit(r.Address.String()+" before", r.Before, each)
	visit(r.Address.String()+" after", r.After, each)
	if r.Drift != nil {
		visit(r.Address.String()+" recorded", r.Drift.Recorded, each)
		visit(r.Address.String()+" found", r.Drift.Found, each)
	}
}

func visit(place string, v plan.Value, each func(string, plan.Value)) {
	each(place, v)
	for i, member := range v.Elements() {
		if v.Kind() == plan.Object {
			visit(place+"/"+v.Names()[i], member, each)
		} else {
			visit(fmt.Sprint(place, "/", i), member, each)
		}
	}
}

func gzipped(content string) string {
	var b bytes.Buffer
	w := must(gzip.NewWriterLevel(&b, gzip.BestSpeed))
	must(io.WriteString(w, content))
	must(0, w.Close())
	return b.String()
}

// zipped and tarred take the name and the content of each file in turn.
func zipped(files ...string) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for file := range slices.Chunk(files, 2) {
		must(io.WriteString(must(w.Create(file[0])), file[1]))
	}
	must(0, w.Close())
	return b.String()
}

func tarred(files ...string) string {
	var b bytes.Buffer
	w := tar.NewWriter(&b)
	for file := range slices.Chunk(files, 2) {
		must(0, w.WriteHeader(&tar.Header{Name: file[0], Size: int64(len(file[1]))}))
		must(io.WriteString(w, file[1]))
	}
	must(0, w.Close())
	return b.String()
}

// prefixed puts a prefix before each line.
func prefixed(prefix, text string) string {
	return prefix + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+prefix) + "\n"
}

func logged(text string) string { return prefixed("2026-01-02T03:04:05.6789012Z ", text) }

func indented(text string) string {
	var b bytes.Buffer
	must(0, json.Indent(&b, []byte(text), "", "  "))
	return b.String()
}
