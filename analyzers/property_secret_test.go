package analyzers_test

import (
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/replan-bot/replan/analyzers"
	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/templates"
)

// pryingRules try every way that the language has to take a value apart and spell it otherwise.
const pryingRules = `
rule "quote" {
  kind      = "hidden-impact"
  resource  = "*"
  attribute = "**.*"
  title     = "${old} ${new} ${upper(attribute)} ${upper(key)} ${upper(address)} ${element.after}"
  detail    = "${join("-", split("", new))} ${length(new)} ${base64decode(new)} ${[for k in keys(new) : upper(k)]}"
  fix       = "${[for k, v in jsondecode(new) : upper("${k}${v}")]} ${[for v in new : upper(v)]}"
  set       = { copy = new, was = old }
}
rule "deep" {
  kind      = "hidden-impact"
  resource  = "*"
  attribute = "*.*"
  title     = "${upper(key)} ${upper(old)} ${upper(new)}"
  ignore    = true
}
rule "neighbours" {
  kind     = "hidden-impact"
  resource = "*"
  title    = "${[for r in resources("*") : [for v in concat(values(r.before), values(r.after)) : upper(v)]]}"
  detail   = "${[for v in flatten([for r in resources("*") : values(r.after)]) : matches(v, "Zq7")]}"
}
rule "excuse" {
  kind      = "no-op"
  resource  = "example_excused"
  attribute = "setting"
  title     = "${old} is ${new}"
}
`

// The parts of two secrets of one shape.
var secretParts = [2][3]string{{"Zq7xK2", "vB9wJ4", "Ty3mQ8"}, {"Hn5rD6", "cW1pX7", "Lk8fG2"}}

func drawFrom[V any](t *rapid.T, label string, choices map[string]V) (string, V) {
	names := slices.Sorted(maps.Keys(choices))
	name := rapid.Permutation(names).Draw(t, label)[0]
	return name, choices[name]
}

// Two plans that differ only in a secret get one report, so neither its words nor its ids tell anything of it.
func TestReportDoesNotDependOnASecret(t *testing.T) {
	t.Parallel()
	rules := loadRules(t, pryingRules)
	joints := rapid.SampledFrom([]string{"", "-", "/", "+", "&", "<", `"`, "'", `\`, "`", "${", "%", " ", "\n", ": ", "é", "#", "\t"})
	rapid.Check(t, func(t *rapid.T) {
		sourceName, source := drawFrom(t, "source", secretSources)
		carrierName, carrier := drawFrom(t, "carrier", carriers)
		situationName, situation := drawFrom(t, "situation", situations)
		first, second, pry := joints.Draw(t, "joint"), joints.Draw(t, "joint"), rapid.Bool().Draw(t, "pry")
		if strings.HasPrefix(sourceName, "free text") { // where a value ends is only a guess there
			first, second = "-", ""
		}
		var reports [2]*report.Report
		for i, parts := range secretParts {
			secret := parts[0] + first + parts[1] + second + parts[2]
			s := &scene{extra: object{}, head: fstest.MapFS{}, base: fstest.MapFS{}}
			source(s, secret)
			situation(s, func(version string) any { return carrier(secret, version) }, secret)
			document := planOf(s.entries...)
			maps.Copy(document, s.extra)
			var opts analyzers.Options
			if len(s.head) > 0 {
				opts.Head, opts.Base = s.head, s.base
			}
			if pry {
				opts.Rules = rules
			}
			reports[i] = explainJSON(t, document, opts)
			shown := strings.ToLower(everyFormat(t, reports[i]))
			for _, part := range parts {
				if strings.Contains(shown, strings.ToLower(part)) {
					t.Fatalf("%s, %s, %s: %q of %q is in\n%s", sourceName, carrierName, situationName, part, secret, toJSON(reports[i]))
				}
			}
		}
		if diff := cmp.Diff(reports[0], reports[1]); diff != "" {
			t.Fatalf("%s, %s, %s: the report depends on the secret:\n%s", sourceName, carrierName, situationName, diff)
		}
	})
}

// Without this, a report that hides everything would pass.
func TestWhatIsNoSecretIsShown(t *testing.T) {
	t.Parallel()
	const text = "blue-harbour-seven"
	for name, situation := range situations {
		s := &scene{extra: object{}}
		situation(s, func(version string) any { return text + version }, text)
		document := planOf(s.entries...)
		maps.Copy(document, s.extra)
		if r := explainJSON(t, document, analyzers.Options{Rules: loadRules(t, pryingRules)}); !strings.Contains(toJSON(r), text) {
			t.Errorf("%s: %s", name, toJSON(r))
		}
	}
}

func everyFormat(t rapid.TB, r *report.Report) string {
	t.Helper()
	var b strings.Builder
	reports := []*report.Report{r}
	for _, write := range []func(io.Writer, []*report.Report, templates.Options) error{
		templates.Text, templates.Markdown, templates.JSON, templates.SARIF,
	} {
		if err := write(&b, reports, templates.Options{}); err != nil {
			t.Fatal(err)
		}
	}
	b.WriteString(templates.Summary(reports, templates.ReviewOptions{}))
	for _, c := range r.Changes {
		b.WriteString(templates.Resource(reports, c.Address, templates.ReviewOptions{}))
	}
	for i := range r.Findings {
		b.WriteString(templates.Comment(&r.Findings[i], templates.CommentOptions{}))
	}
	return b.String()
}

// A string of a recorded plan is declared secret, and is then gone from every mechanism's words and fixes, in every form.
func TestAnyRecordedStringCanBeSecret(t *testing.T) {
	t.Parallel()
	cases := casesWithJSON(t)
	rapid.Check(t, func(t *rapid.T) {
		c := drawCase(t, cases)
		document := c.document(t)
		shown := toJSON(explainJSON(t, document, c.options()))
		var candidates []string
		for _, l := range leavesOf(document["resource_changes"], nil) {
			// A word without a digit or a sign may also be one of replan's own.
			if text, ok := l.value.(string); ok && len(text) >= 8 && strings.ContainsAny(text, "0123456789:/@") &&
				(l.path[len(l.path)-1] != "address") && strings.Contains(shown, text) {
				candidates = append(candidates, text)
			}
		}
		if len(candidates) == 0 {
			return
		}
		secret := rapid.SampledFrom(candidates).Draw(t, "secret")
		file, opts := rapid.SampledFrom(c.forms()).Draw(t, "form"), c.options()
		var r *report.Report
		if file == jsonFile || opts.Head == nil {
			secretSources["sensitive output"](&scene{extra: document}, secret)
			r = explainJSON(t, document, opts)
		} else {
			head := copyOf(t, opts.Head)
			head["secret.tf"] = &fstest.MapFile{Data: []byte("locals { planted = sensitive(" + hclString(secret) + ") }")}
			opts.Head = head
			r = c.explain(t, file, opts)
		}
		for i := range r.Findings {
			r.Findings[i].Sources = nil
		}
		if strings.Contains(everyFormat(t, r), secret) {
			t.Fatalf("%s/%s: %q is in\n%s", c, file, secret, toJSON(r))
		}
	})
}
