package templates

import (
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/replan-bot/replan/analyzers/report"
)

var rewrite = flag.Bool("update", false, "rewrite the golden files")

type writeFunc func(io.Writer, []*report.Report, Options) error

// written returns what a format writes, or its error.
func written(write writeFunc, reports []*report.Report, opts Options) string {
	var b strings.Builder
	if err := write(&b, reports, opts); err != nil {
		return err.Error()
	}
	return b.String()
}

func TestGolden(t *testing.T) {
	alone := []*report.Report{prod()}
	shift, replace, chain := listShift(), needlessReplace(), cascade()
	bot := ReviewOptions{
		Commands: true,
		Accepted: map[string]Acceptance{"replace": {By: "octocat", Reason: "restored from a snapshot, see #12"}},
		FilesURL: "https://github.com/o/r/blob/abc",
		Notices:  []report.Text{"`.github/replan.yml` has a mistake on line 2."},
		Units: []Unit{
			{Name: "envs/prod", State: UnitRead, URL: "https://github.com/o/r/actions/runs/1/job/2"},
			{Name: "envs/qa", State: UnitNeverMade, URL: "https://github.com/o/r/actions/runs/1/job/3", Why: "Its job failed.", Cure: "Run it again."},
		},
	}
	title, message := Annotation(&shift)
	for name, got := range map[string]string{
		"plan.txt":              written(Text, alone, Options{SuggestDir: true}),
		"plan-color.txt":        written(Text, alone, Options{Color: true, Width: 60}),
		"run.txt":               written(Text, run(), Options{}),
		"run.md":                written(Markdown, run(), Options{}),
		"plan.json":             written(JSON, alone, Options{}),
		"plan.sarif":            written(SARIF, []*report.Report{prod(), report.Unreadable("edge", "The plan is encrypted.")}, Options{Dir: "envs/prod", Version: "v1.0.0"}),
		"resource.txt":          written(Text, run(), Options{Address: "azurerm_lb.service"}),
		"resource.md":           Resource(alone, "aws_db_instance.main", bot),
		"comment.md":            Comment(&shift, CommentOptions{Commands: true, Plans: []string{"envs/prod", "envs/staging"}}),
		"comment-suggestion.md": Comment(&replace, CommentOptions{Suggestion: &replace.Fix.Edits[0]}),
		"comment-graph.md":      Comment(&chain, CommentOptions{}),
		"summary.md":            Summary(run(), bot),
		"summary-plan.md":       Summary(alone, ReviewOptions{}),
		"summary-crowd.md":      Summary(crowd(500), ReviewOptions{Budget: 4000}),
		"findings.md":           Findings(run(), bot),
		"annotation.txt":        title + "\n" + message,
	} {
		t.Run(name, func(t *testing.T) {
			file := filepath.Join("testdata", name)
			if *rewrite {
				if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(string(want), got); diff != "" {
				t.Errorf("output differs; run with -update if it should (-want +got):\n%s", diff)
			}
		})
	}
}
