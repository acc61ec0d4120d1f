package actions

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/review"
	"github.com/replan-bot/replan/internal/standin"
)

// The tests of package bot follow everything else to the check. These limits are too high to reach there.
func TestALimitIsRefusedInAReport(t *testing.T) {
	text, err := os.ReadFile(casesDir + "/core-lb-frontend-removed/plan.txt")
	if err != nil {
		t.Fatal(err)
	}
	g := newGitHub(t)
	pull := g.open("infra", standin.Files{"main.tf": "#"}, standin.Files{"main.tf": "##"})
	pull.StartRun("terraform").Upload("plan-dev", standin.Files{"plan.txt": string(text)}).
		AddJob(standin.Job{Name: "plan (dev)", Conclusion: "success"}).
		AddJob(standin.Job{Name: "plan (prod)", Conclusion: "success", Log: string(text)}).Finish("success")

	for want, lower := range map[string]func(*limits){
		"at most 2 files":                  func(l *limits) { l.downloads = 2 },
		"and 0 MiB of one run":             func(l *limits) { l.total = 0 },
		"The log is larger":                func(l *limits) { l.log = 100 },
		"unpacks to more than 10000 files": func(l *limits) { l.index = 10 },
		"The artifact unpacks to more":     func(l *limits) { l.unpacked = 100 },
	} {
		r := g.review(pull, lower)
		names := func(r *report.Report) bool { return r.Errored && strings.Contains(string(r.Problems[0]), want) }
		if len(r.Reports) < 2 || !slices.ContainsFunc(r.Reports, names) || r.Conclusion() != review.Failure {
			t.Errorf("got %s with the units %+v, want a failure that says %q", r.Conclusion(), r.Units, want)
		}
	}
}

func TestOtherArtifactsDoNotUseUpTheLimitsOfPlans(t *testing.T) {
	text, err := os.ReadFile(casesDir + "/core-lb-frontend-removed/plan.txt")
	if err != nil {
		t.Fatal(err)
	}
	g := newGitHub(t)
	pull := g.open("infra", standin.Files{"main.tf": "#"}, standin.Files{"main.tf": "##"})
	run := pull.StartRun("terraform").AddJob(standin.Job{Name: "plan", Conclusion: "success", Log: string(text)})
	for _, name := range []string{"coverage-1", "coverage-2", "coverage-3"} {
		run.Upload(name, standin.Files{"cover.out": "mode: set"})
	}
	run.Finish("success")
	result := g.review(pull, func(l *limits) { l.downloads = 1 })
	if len(result.Reports) != 1 || result.Reports[0].Errored || len(result.Notices) != 1 || !strings.Contains(string(result.Notices[0]), "`coverage-2` and 1 more") {
		t.Errorf("got %d reports and the notices %q, want the log's plan and what was passed over", len(result.Reports), result.Notices)
	}
}
