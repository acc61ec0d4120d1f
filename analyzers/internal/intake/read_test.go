package intake

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

var archives = map[string]func(string) string{
	"gzip": gzipped,
	"zip":  func(s string) string { return zipped("README.md", "# Plans", "empty", "", "envs/prod/plan", s) },
	"tar": func(s string) string {
		return tarred("./terraform.tfstate", contentOf("testdata/refused/state.json"), "./plan", s)
	},
	"tar in a zip": func(s string) string { return zipped("plans.tgz", gzipped(tarred("plan", s))) },
}

func encoded(e encoding.Encoding) func(string) string {
	return func(s string) string { return must(e.NewEncoder().String(s)) }
}

var savings = map[string]func(string) string{
	"BOM":         encoded(unicode.UTF8BOM),
	"UTF-16LE":    encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
	"UTF-16BE":    encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
	"CRLF":        func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
	"blank lines": func(s string) string { return strings.Repeat(" \n", 5000) + s + "\n\n" },
	"log":         logged,
	"JSON before": func(s string) string { return `{"terraform_version":"1.15.5"}` + "\n" + s },
	"wrapper": func(s string) string {
		escaped := strings.ReplaceAll(s, "\n", "%0A")
		return "[command]/tmp/terraform-bin show tfplan\n" + s + "::debug::stdout: " + escaped + "\n::set-output name=stdout::" + escaped + "\n"
	},
}

func TestAPlanStaysTheSameHoweverItIsSaved(t *testing.T) {
	forms := map[string]string{"indented JSON": indented(recorded("changes.json"))}
	for _, file := range []string{"changes.json", "changes.txt", "changes.stream", "changes.tfplan"} {
		forms[file] = recorded(file)
	}
	for form, content := range forms {
		want := readOne(t, content)
		check := func(ways map[string]func(string) string) {
			for name, save := range ways {
				t.Run(form+"/"+name, func(t *testing.T) {
					got := readOne(t, save(content))
					if diff := cmp.Diff(describe(want), describe(got)); diff != "" || got.Form != want.Form || got.Name != "" {
						t.Errorf("read as %s, named %q (-want +got):\n%s", got.Form, got.Name, diff)
					}
				})
			}
		}
		if check(archives); form != "changes.tfplan" {
			check(savings)
		}
	}
}

func TestSeveralPlans(t *testing.T) {
	json, text, binary, stream := recorded("changes.json"), recorded("changes.txt"), recorded("changes.tfplan"), recorded("changes.stream")
	destroy, encrypted := recorded("destroy.json"), contentOf("testdata/refused/encrypted.tfplan")
	unit := func(name, s string) string { return prefixed("11:04:53.070 STDOUT ["+name+"] terraform: ", s) }
	for name, c := range map[string]struct{ input, want string }{
		"documents in a row":       {json + json + strings.TrimSpace(destroy) + json, "json, json, json, json"},
		"lines between documents":  {json + "a warning\n" + destroy, "json, json"},
		"the last is cut off":      {json + destroy[:900], "json, incomplete"},
		"one plan in every form":   {zipped("plan.txt", text, "out", stream, "tfplan", binary, "plan.json", json), "json"},
		"environments alike":       {zipped("dev.json", json, "prod.json", json, "prod.txt", text), "dev.json json, prod.json json"},
		"one more as text":         {zipped("dev.txt", text, "prod.txt", text, "prod.json", json), "dev.txt text, prod.json json"},
		"forms in other folders":   {tarred("a/plan", json, "b/plan", binary), "a/plan json, b/plan binary"},
		"a path that climbs":       {tarred("../../a", json, "/b", destroy), "a json, b json"},
		"encrypted with its text":  {zipped("tfplan", encrypted, "tfplan.txt", text), "text"},
		"encrypted beside another": {zipped("dev.tfplan", encrypted, "prod.txt", text), "prod.txt text, dev.tfplan incomplete"},
		"encrypted namesake":       {zipped("tfplan.dev", encrypted, "tfplan.prod", binary), "tfplan.prod binary, tfplan.dev incomplete"},
		"errored beside unchanged": {zipped("a", recorded("unchanged.json"), "b", "Planning failed. Terraform encountered an error while generating this plan.\n"), "a json, b text incomplete"},
		"a log with text and JSON": {logged(text + json + json), "json"},
		"a log that broke JSON":    {logged(text + strings.ReplaceAll(json, "true", "***")), "text"},
		"a stream and its apply":   {stream + recorded("apply.stream"), "stream"},
		"Terragrunt's units":       {unit("a", json) + unit("b", json) + unit("c", stream), "a json, b json, c stream"},
	} {
		t.Run(name, func(t *testing.T) {
			var got []string
			for _, p := range mustRead(t, c.input) {
				words := fmt.Sprint(p.Name, " ", p.Form, strings.Repeat(" incomplete", len(p.Problems)))
				got = append(got, strings.Join(strings.Fields(words), " "))
			}
			if strings.Join(got, ", ") != c.want {
				t.Errorf("got %q, want %s", got, c.want)
			}
		})
	}
}

func TestAValueMaskedInALogEqualsNothing(t *testing.T) {
	p := readOne(t, logged(strings.NewReplacer(`"1.5"`, `"***"`, `"1.6"`, `"***"`).Replace(recorded("changes.json"))))
	r := p.Resources[slices.IndexFunc(p.Resources, func(r *plan.Resource) bool { return r.Address.Name == "updated" })]
	if plan.Equal(r.Before.Get("input").Get("version"), r.After.Get("input").Get("version")) {
		t.Error("two masked values are equal")
	}
}

func TestTheReadersErrorIsNotBlamedOnThePlan(t *testing.T) {
	broken := errors.New("the connection broke")
	json := recorded("changes.json")
	for _, content := range []string{json, json + json, gzipped(json), tarred("a", json), recorded("changes.txt"), recorded("changes.tfplan")} {
		r := io.MultiReader(strings.NewReader(content[:len(content)/2]), iotest.ErrReader(broken))
		if _, err := Read(r); !errors.Is(err, broken) {
			t.Errorf("%.10q: %v", content, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	const (
		json   = `{"format_version":"1.2","resource_changes":[{"address":"a_b.c","change":{"actions":["create"],"after":{"d":"***"}}}]}` + "\n"
		text   = "  # a_b.c will be created\n  + resource \"a_b\" \"c\" {\n    }\n\nPlan: 1 to add, 0 to change, 0 to destroy.\n"
		stream = `{"@level":"","type":"planned_change","change":{"resource":{"addr":"a_b.c"},"action":"create"}}` + "\n"
	)
	f.Add(recorded("unchanged.tfplan"))
	f.Add(logged(indented(json) + text + stream))
	f.Add(zipped("a.json", json, "a.txt", text))
	f.Add(gzipped(tarred("a/b", json+json)))
	f.Add(tarred("a", stream, "b", json[:50]))
	f.Add(savings["UTF-16LE"](json + text))
	f.Fuzz(func(t *testing.T, input string) {
		if plans, err := Read(strings.NewReader(input)); (err == nil) == (len(plans) == 0) {
			t.Errorf("%d plans, and the error %v", len(plans), err)
		}
	})
}
