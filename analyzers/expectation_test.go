package analyzers_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/report"
)

// expectation is the expect block of a case.json.
type expectation struct {
	Effects          map[string]oneOf
	Findings         []wantedFinding
	Never            []report.Kind
	Secrets, Forbids []string
	Errored          bool
	isHonest         bool
}

type wantedFinding struct {
	Kind     oneOf
	Address  string
	Mentions []string
	Elements map[string]int
	Line     string
}

// oneOf is a string, or a list of acceptable ones.
type oneOf []string

func (o *oneOf) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		data = []byte("[" + string(data) + "]")
	}
	return json.Unmarshal(data, (*[]string)(o))
}

func (c recordedCase) expectation(t testing.TB) expectation {
	t.Helper()
	data, err := os.ReadFile(c.path("case.json"))
	if err != nil {
		t.Fatal(err)
	}
	var file struct{ Expect expectation }
	if err := json.Unmarshal(data, &file); err != nil {
		t.Fatal(err)
	}
	file.Expect.isHonest = strings.HasSuffix(string(c), "-control")
	return file.Expect
}

// judge returns the truths that a report misses, and what it says that is false or secret.
func (e expectation) judge(r *report.Report) (missed, wrong []string) {
	effects := map[string]string{}
	for _, c := range r.Changes {
		if effects[c.Address] = string(c.Effect); c.Effect == report.EffectNone && e.Effects[c.Address] == nil {
			wrong = append(wrong, c.Address+" is called harmless")
		}
	}
	for address, allowed := range e.Effects {
		switch problem := fmt.Sprintf("%s has the effect %q, not %q", address, effects[address], allowed); {
		case slices.Contains(allowed, effects[address]):
		case effects[address] == string(report.EffectReal):
			missed = append(missed, problem)
		default:
			wrong = append(wrong, problem)
		}
	}
	for _, wanted := range e.Findings {
		if r.Form == report.FormText && slices.Contains(wanted.Kind, string(report.KindDriftRevert)) { // text seldom shows drift
			wanted.Kind = append(slices.Clip(wanted.Kind), string(report.KindPreExisting))
		}
		if !slices.ContainsFunc(r.Findings, wanted.matches) {
			missed = append(missed, fmt.Sprintf("no finding like %+v", wanted))
		}
	}
	for _, f := range r.Findings {
		if slices.Contains(e.Never, f.Kind) || e.isHonest && f.Severity == report.SeverityError {
			wrong = append(wrong, fmt.Sprintf("false %s: %s", f.Kind, f.Title))
		}
	}
	if r.Errored != e.Errored {
		wrong = append(wrong, fmt.Sprintf("errored is %t", r.Errored))
	}
	if slices.ContainsFunc(e.Secrets, func(secret string) bool { return strings.Contains(wordsOf(r), secret) }) {
		wrong = append(wrong, "a secret is in the report")
	}
	for _, words := range e.Forbids {
		if strings.Contains(wordsOf(r), words) {
			wrong = append(wrong, fmt.Sprintf("it says %q", words))
		}
	}
	return missed, wrong
}

func (w wantedFinding) matches(f report.Finding) bool {
	words := strings.ToLower(wordsOf(f))
	counts := map[string]int{}
	if e := f.Elements; e != nil {
		counts = map[string]int{"added": len(e.Added), "removed": len(e.Removed), "changed": len(e.Changed)}
	}
	for how, n := range w.Elements {
		if counts[how] != n {
			return false
		}
	}
	return slices.Contains(w.Kind, string(f.Kind)) && (f.Address == w.Address || slices.Contains(f.Related, w.Address)) &&
		!slices.ContainsFunc(w.Mentions, func(mention string) bool { return !strings.Contains(words, strings.ToLower(mention)) }) &&
		(w.Line == "" || f.Location != nil && w.Line == fmt.Sprintf("%s:%d", f.Location.Path, f.Location.Line))
}

// wordsOf returns every string in a report or a finding, without the names of fields.
func wordsOf[T *report.Report | report.Finding](v T) string {
	data, _ := json.Marshal(v) // plain data
	var tree any
	_ = json.Unmarshal(data, &tree)
	var b strings.Builder
	var walk func(any)
	walk = func(node any) {
		switch node := node.(type) {
		case map[string]any:
			for _, member := range node {
				walk(member)
			}
		case []any:
			for _, member := range node {
				walk(member)
			}
		default:
			fmt.Fprintln(&b, node)
		}
	}
	walk(tree)
	return b.String()
}
