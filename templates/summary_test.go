package templates

import (
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/replan-bot/replan/analyzers/report"
)

func TestTitle(t *testing.T) {
	updates := report.Counts{Update: 2}
	for want, reports := range map[string][]*report.Report{
		"No plan was found":                    nil,
		"No changes":                           {idle("a"), idle("b")},
		"The plan is incomplete":               {{Errored: true, Outcome: report.OutcomeNoChanges}},
		"1 of 2 plans is incomplete":           {idle("a"), report.Unreadable("b", "Cut off.")},
		"The plan is incomplete · 2 to update": {{Errored: true, Outcome: report.OutcomeNoiseOnly, Counts: updates}},
		"2 to update, with no real effect":     {idle("a"), {Outcome: report.OutcomeNoiseOnly, Counts: updates}},
		"4 to update":                          {{Outcome: report.OutcomeNoiseOnly, Counts: updates}, {Outcome: report.OutcomeChanges, Counts: updates}},
		"1 to delete":                          {{Outcome: report.OutcomeNoChanges, Counts: report.Counts{Delete: 1}}},
		"1 output to change":                   {{Outcome: report.OutcomeChanges, Outputs: []string{"ip"}}},
		"Changes, but none to a resource":      {{Outcome: report.OutcomeChanges}},
	} {
		if got := Title(reports, ReviewOptions{}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMissingPlansAreNeverNoChanges(t *testing.T) {
	opts := ReviewOptions{Units: []Unit{{Name: "a", State: UnitRead}, {Name: "b", State: UnitNotVisible, Why: "Hidden."}, {Name: "c", State: UnitNotVisible, Why: "Hidden."}}}
	inOrder(t, Summary([]*report.Report{idle("a")}, opts), "### replan: 2 of 3 plans are missing\n", "`b`, `c`", "Hidden.")
	opts.Units = []Unit{{Name: "b", State: UnitPending}}
	inOrder(t, Title(nil, opts)+"; "+Title([]*report.Report{idle("a")}, opts), "Waiting for plans; No changes so far")
}

func TestErroredPlanIsNeverNoChanges(t *testing.T) {
	reports := []*report.Report{{Name: "a", Errored: true, Outcome: report.OutcomeNoChanges}}
	for _, got := range []string{
		written(Text, reports, Options{}), written(Markdown, reports, Options{}), written(SARIF, reports, Options{}),
		Summary(reports, ReviewOptions{}), Findings(reports, ReviewOptions{}), Resource(reports, "a.b", ReviewOptions{}),
	} {
		if strings.Contains(strings.ToLower(got), "no changes") || !strings.Contains(got, "incomplete") {
			t.Errorf("got\n%s", got)
		}
	}
}

func TestCrowdIsListedWorstFirstOrCounted(t *testing.T) {
	reports := crowd(5000)
	more := regexp.MustCompile(`for ([\d,]+) more findings`)
	for name, got := range map[string]string{"summary": Summary(reports, ReviewOptions{}), "findings": Findings(reports, ReviewOptions{})} {
		counted, _ := strconv.Atoi(strings.ReplaceAll(more.FindStringSubmatch(got)[1], ",", ""))
		errors, notes := strings.Count(got, "\n❌ **`qua-b2b`"), strings.Count(got, "\nℹ️ **`qua-b2b`")
		if len(got) > defaultBudget || errors < 50 || errors < 100 && notes > 0 || errors+notes+counted != 5000 {
			t.Errorf("%s has %d bytes, lists %d errors and %d notes, and counts %d findings", name, len(got), errors, notes, counted)
		}
	}
	if got := strings.Count(Summary(reports, ReviewOptions{}), "**Delete**"); got != 100 {
		t.Errorf("the findings leave room for %d of 100 deletes", got)
	}
}

func TestCrowdHidesNoLoneDelete(t *testing.T) {
	r := &report.Report{Outcome: report.OutcomeDestroys}
	for i := range 500 {
		r.Changes = append(r.Changes, report.Change{Address: fmt.Sprintf(`module.m%d.aws_route.r%[1]d["10.%[1]d.0.0/16"]`, i), Action: report.ActionDelete})
	}
	r.Changes = append(r.Changes, report.Change{Address: "module.z.aws_db_instance.main", Action: report.ActionDelete})
	unfolded, _, _ := strings.Cut(Summary([]*report.Report{r}, ReviewOptions{}), "<details>")
	if !strings.Contains(unfolded, "aws_db_instance.main") {
		t.Errorf("got\n%s", unfolded)
	}
}

func TestOnlyLongCodeIsFolded(t *testing.T) {
	for lines, folded := range map[int]bool{20: false, 21: true} {
		f := listShift()
		f.Fix.Code, f.Sources = strings.Repeat("moved {}\n", lines), nil
		got := Comment(&f, CommentOptions{})
		if strings.Contains(got, "<details>") != folded || !strings.Contains(got, f.Fix.Code) {
			t.Errorf("%d lines give\n%s", lines, got)
		}
		checkInert(t, got)
	}
}

func TestOneFindingInManyPlansIsOne(t *testing.T) {
	reports := crowd(200)
	for _, r := range reports {
		r.Findings[0].Signature = "same"
	}
	got := Summary(reports, ReviewOptions{})
	if strings.Count(got, "only move up") != 1 || !strings.Contains(got, "replan: 1 error ·") || !strings.Contains(got, "in all 200 plans") {
		t.Errorf("got\n%s", got)
	}
}

func TestBudgetsHoldForHugeStrings(t *testing.T) {
	reports := run()
	huge := strings.Repeat("|é&", 4000)
	poison(reflect.ValueOf(reports), func() string { return huge + "x" })
	f := &reports[2].Findings[0]
	for range 500 {
		f.Table.Rows = append(f.Table.Rows, f.Table.Rows[0])
	}
	for _, budget := range []int{-1, 1, 100, 5000, defaultBudget} {
		opts := ReviewOptions{Budget: budget}
		for i, got := range []string{
			Comment(f, CommentOptions{Budget: budget}), Summary(reports, opts), Findings(reports, opts),
			Resource(reports, f.Address, opts), Resource(reports, huge, opts),
		} {
			if len(got) > max(budget, 0) || (got == "" && budget >= 100) {
				t.Errorf("body %d has %d bytes for a budget of %d", i, len(got), budget)
			}
			checkInert(t, got)
		}
	}
	title, message := Annotation(f)
	if len(title) > 255 || len(message) > 64<<10 || !utf8.ValidString(title+message) {
		t.Errorf("the annotation has %d and %d bytes", len(title), len(message))
	}
}

func TestSuggestionIsExactOrAbsent(t *testing.T) {
	for text, want := range map[string]string{
		"  a = 1\n\tb = 2":         "```suggestion\n  a = 1\n\tb = 2\n```",
		"":                         "```suggestion\n```",
		"a = <<E\n```\nE":          "````suggestion\na = <<E\n```\nE\n````",
		`a = "<!-- x -->"`:         "",
		"a = <<E\n::1\nE":          "",
		"a = \"\u202e\"":           "",
		strings.Repeat("a\n", 4e4): "",
	} {
		f := needlessReplace()
		f.Fix.Edits = []report.Edit{{Path: "main.tf", StartLine: 1, EndLine: 1, Text: text}}
		got := Comment(&f, CommentOptions{Suggestion: &f.Fix.Edits[0]})
		if !strings.Contains(got, want) || strings.Contains(got, "suggestion") != (want != "") {
			t.Errorf("for %.40q, got\n%s", text, got)
		}
	}
}

func TestChains(t *testing.T) {
	chain := func(n int) *report.Finding {
		f := cascade()
		f.Chain = nil
		for i := range n { // a ring
			f.Chain = append(f.Chain, report.Link{From: fmt.Sprint("a.n", i), To: fmt.Sprint("a.n", (i+1)%n)})
		}
		return &f
	}
	if got := Comment(chain(3), CommentOptions{}); strings.Contains(got, "mermaid") || strings.Count(got, "→") != 3 {
		t.Errorf("three links give\n%s", got)
	}
	reports := []*report.Report{{Findings: []report.Finding{*chain(1000)}}}
	if got := Findings(reports, ReviewOptions{}); strings.Count(got, "-->") != maxGraphLinks || !strings.Contains(got, "970 more steps") {
		t.Errorf("a thousand links give\n%s", got)
	}
	if got := len(tree(chain(1000).Chain)); got != 1001 {
		t.Errorf("the tree has %d lines, want the cause and each link once", got)
	}
}
