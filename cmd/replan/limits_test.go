package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"strings"
	"testing"
)

const million = 1_000_000

// spaces never ends.
type spaces struct{}

func (spaces) Read(p []byte) (int, error) { return copy(p, strings.Repeat(" ", 4096)), nil }

func bombs(t *testing.T) (zipped, gzipped string) {
	var z, g bytes.Buffer
	archive, stream := zip.NewWriter(&z), gzip.NewWriter(&g)
	member, err := archive.Create("plan")
	if err == nil {
		_, err = io.CopyN(io.MultiWriter(member, stream), spaces{}, 64<<20)
	}
	if err != nil || archive.Close() != nil || stream.Close() != nil {
		t.Fatal("cannot pack:", err)
	}
	return z.String(), g.String()
}

func TestPastALimitComesARefusalThatNamesIt(t *testing.T) {
	brackets := strings.Repeat("[", million)
	zipped, gzipped := bombs(t)
	inFolder(t, map[string]string{
		"plan.json": createPlan, "bomb.zip": zipped, "bomb.gz": gzipped,
		"deep.json":    strings.Replace(createPlan, `"x"`, brackets, 1),
		"deep.txt":     "# t_x.a will be created\n+ resource \"t_x\" \"a\" {\n+ a = [\n" + strings.Repeat("+ [\n", million),
		"deep/main.tf": "a = " + brackets,
		"self/main.tf": `module "m" { source = "./" }`,
	})
	for arguments, want := range map[string]string{
		"bomb.zip": "400 times its size", "bomb.gz": "400 times its size",
		"deep.json": "200 levels deep", "deep.txt": "99 brackets deep",
		"--dir deep plan.json": "500 levels deep", "--dir self plan.json": "calls itself",
	} {
		if status, _, stderr := runLine(t, "explain "+arguments, ""); status != 2 || !strings.Contains(stderr, want) {
			t.Errorf("%s: got status %d and %q, want %q", arguments, status, stderr, want)
		}
	}
}

func TestADeepDocumentInAStringIsComparedAsText(t *testing.T) {
	for _, prefix := range []string{"", `a: `} {
		deep := prefix + strings.Repeat("[", million) + "1" + strings.Repeat("]", million)
		update := strings.NewReplacer(`"create"`, `"update"`, "null", `{"input": "`+deep+`"}`, `"x"`, `"`+strings.Replace(deep, "1", "2", 1)+`"`)
		if status, stdout, stderr := runLine(t, "explain --format json -", update.Replace(createPlan)); status != 0 || !strings.Contains(stdout, `"real"`) {
			t.Errorf("%q: got status %d, %q and %.500q", prefix, status, stderr, stdout)
		}
	}
}

func TestAnEndlessReportIsRefused(t *testing.T) {
	var stderr strings.Builder
	run(t.Context(), []string{"explain", "-"}, io.MultiReader(strings.NewReader(`{"format_version": 1, "plans": [`), spaces{}), io.Discard, &stderr)
	if !strings.Contains(stderr.String(), "larger than 256 MiB") {
		t.Errorf("got %s", &stderr)
	}
}
