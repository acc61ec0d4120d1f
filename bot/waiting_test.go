package bot

import (
	"net/http"
	"testing"
	"time"

	"github.com/replan-bot/replan/internal/standin"
)

func TestTheCheckWaitsOnlyForWhatMayPlan(t *testing.T) {
	for name, test := range map[string]struct {
		workflow string
		jobs     []standin.Job
		waits    bool
	}{
		"tests":                 {workflow: "jobs: {test: {steps: [{run: go test ./...}]}}"},
		"a wait for all checks": {workflow: "jobs: {gate: {steps: [{uses: upsidr/merge-gatekeeper@v1}]}}"},
		"a wait for this check": {workflow: "jobs: {gate: {steps: [{uses: lewagon/wait-on-check-action@v1, with: {check-name: replan}}]}}", jobs: []standin.Job{job("gate", "", "wait")}},
		"a merge after its own plan": {
			workflow: "jobs: {plan: {steps: [{run: terraform plan}]}, merge: {needs: plan, steps: [{run: gh pr checks --watch}]}}",
			jobs:     []standin.Job{planJob("plan", volumePlan("dev", grown)), job("merge", "", "Run gh pr checks --watch")},
		},
		"another repository's tests": {workflow: "jobs: {ci: {uses: acme/shared/.github/workflows/go.yml@v1}}", jobs: []standin.Job{job("ci / test", "", "Test")}},

		"a plan":                      {waits: true, workflow: "jobs: {infra: {steps: [{run: tofu plan}]}}"},
		"a plan before a merge":       {waits: true, workflow: "jobs: {infra: {steps: [{run: tofu plan}]}, merge: {steps: [{run: gh pr checks --watch}]}}"},
		"a plan in a called workflow": {waits: true, workflow: "jobs: {ci: {uses: ./.github/workflows/called.yml}}"},
		"another repository's plan":   {waits: true, workflow: "jobs: {ci: {uses: acme/shared/.github/workflows/go.yml@v1}}", jobs: []standin.Job{job("ci / infra", "", "Plan")}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			pull := w.volumes(map[string]string{"other": test.workflow, "called": "jobs: {a: {steps: [{run: terraform plan}]}}"}, map[string]int{"prod": grown})
			other := pull.StartRun("other")
			for _, j := range test.jobs {
				other.AddJob(j)
			}
			pull.StartRun("terraform").AddJob(planJob("plan", volumePlan("prod", grown))).Finish("success")
			if test.waits {
				w.wantCheck(pull, inProgress, "`other`")
				other.EndJobs("skipped")
				other.Finish("success")
			}
			w.wantCheck(pull, "success")
		})
	}
}

func TestAPlanThatNobodyAllowsDoesNotPassWithTime(t *testing.T) {
	w := newWorld(t, func(w *world) { w.tuning.Poll, w.tuning.Patience = 100*time.Millisecond, 300*time.Millisecond })
	pull := w.planned()
	pull.StartRun("terraform-prod").Finish("action_required")
	w.awaitCheck(pull, "failure", "stopped waiting")
}

func TestListsMayLagBehindTheEvent(t *testing.T) {
	w := newWorld(t)
	pull := w.volumes(nil, map[string]int{"dev": grown, "prod": shrunk})
	late := planJob("plan (prod)", volumePlan("prod", shrunk))
	late.Conclusion = ""
	run := pull.StartRun("terraform").AddJob(planJob("plan (dev)", volumePlan("dev", grown))).AddJob(late)
	run.Finish("success")
	w.wantCheck(pull, inProgress)
	run.EndJobs("success")
	w.awaitCheck(pull, "failure", "cannot shrink")
}

func TestARunThatIsNotListedYetCounts(t *testing.T) {
	w := newWorld(t)
	pull := w.planned()
	pull.StartRun("terraform-prod").Unlist().Upload("plan", planWith(anError())).Finish("success")
	w.wantCheck(pull, "failure", "gateway")
}

func TestARefusedDiffCostsOnlyDetail(t *testing.T) {
	for route, status := range map[string]int{
		"GET /repos/{owner}/{repo}/pulls/{pull_number}/files": http.StatusUnprocessableEntity,
		"GET /repos/{owner}/{repo}/compare/{basehead}":        http.StatusNotFound,
		"GET /repos/{owner}/{repo}/tarball/{ref}":             http.StatusNotFound,
	} {
		t.Run(route, func(t *testing.T) {
			w := newWorld(t)
			w.github.Break(standin.Fault{Route: route, Status: status})
			pull := w.volumes(nil, map[string]int{"prod": shrunk})
			pull.StartRun("terraform").AddJob(planJob("plan", volumePlan("prod", shrunk))).Finish("success")
			w.wantCheck(pull, "failure", "cannot shrink")
		})
	}
}

func TestAnEditInAFileThatIsReadGetsItsComment(t *testing.T) {
	w := newWorld(t)
	code := "resource \"aws_ebs_volume\" \"prod\" {\n  size = file(\"${path.module}/size.txt\")\n}\n"
	w.repo.Commit("main", standin.Files{"main.tf": code, "size.txt": "200"})
	pull := w.repo.Open(standin.Proposal{Changes: standin.Files{"size.txt": "100"}})
	pull.StartRun("terraform").Upload("plan", volumeJSON("prod", shrunk)).Finish("success")
	w.wantPosts(pull, 1, 1, 1)
	if path := pull.Inline()[0].Path; path != "size.txt" {
		t.Errorf("the comment stands in %s", path)
	}
}
