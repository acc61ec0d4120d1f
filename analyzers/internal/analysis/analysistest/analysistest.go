// Package analysistest runs one analyzer on small plans that tests write by hand.
package analysistest

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// Case is a plan, and what an analyzer must find in it.
type Case struct {
	Plan []*plan.Resource
	// Head and Base are the main.tf of each revision, if there is one.
	Head, Base string
	// Want has a pattern for each finding, the worst first. "…" stands for any text. A finding reads:
	// SEVERITY KIND ADDRESS: TITLE | DETAIL | WARNING | FIX CODE COMMANDS
	Want []string
}

// Check runs the analyzer on each case.
func Check(t *testing.T, a *analysis.Analyzer, cases map[string]Case) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			var got []string
			for _, f := range c.Report(t, a).Findings {
				fix := cmp.Or(f.Fix, &report.Fix{})
				got = append(got, fmt.Sprintf("%s %s %s: %s | %s | %s | %s %s %s",
					f.Severity, f.Kind, f.Address, f.Title, f.Detail, f.Warning, fix.Summary, fix.Code, strings.Join(fix.Commands, "; ")))
			}
			if !slices.EqualFunc(got, c.Want, matches) {
				t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(c.Want, "\n"))
			}
		})
	}
}

func matches(finding, pattern string) bool {
	return regexp.MustCompile("(?s)^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), "…", ".*")).MatchString(finding)
}

// Report returns the report that has only the findings of the given analyzers.
func (c Case) Report(t *testing.T, analyzers ...*analysis.Analyzer) *report.Report {
	t.Helper()
	r, err := analysis.NewDriver(c.Model(t)).Report(t.Context(), "", analyzers)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// Model builds the case's model. The plan counts as printed if it hides anything.
func (c Case) Model(t *testing.T) *model.Model {
	t.Helper()
	hides := slices.ContainsFunc(c.Plan, func(r *plan.Resource) bool { return r.Current().Any(plan.Value.IsPartial) })
	m, err := model.Build(t.Context(), model.Input{
		Plan:     &plan.Plan{Resources: c.Plan, ListsUnchanged: !hides},
		Revision: config.Revision{Head: load(t, c.Head), Base: load(t, c.Base), Changed: func() []string { return []string{"main.tf"} }},
		Catalog:  knowledge.NewCatalog(knowledge.Set{}, nil),
	})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func load(t *testing.T, source string) *config.Config {
	t.Helper()
	if source == "" {
		return nil
	}
	c, err := config.Load(fstest.MapFS{"main.tf": {Data: []byte(source)}}, ".")
	if err != nil || len(c.Notes()) > 0 {
		t.Fatal(err, c.Notes())
	}
	return c
}
