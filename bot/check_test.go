package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/replan-bot/replan/internal/standin"
)

func TestTheCheckFinishesWithoutAPlan(t *testing.T) {
	w := newWorld(t, shortGrace)
	w.awaitCheck(w.open(), "neutral", "edits this root module")
	w.awaitCheck(w.repo.Open(standin.Proposal{Changes: standin.Files{"README.md": "x"}}), "neutral", "saw no plan")

	linted := w.open()
	linted.StartRun("lint").Upload("coverage", standin.Files{"cover.out": "mode: set"}).Finish("success")
	w.awaitCheck(linted, "neutral", "found no plan")
	w.wantPosts(linted, 0, 0, 0)

	late := linted.StartRun("terraform")
	w.wantCheck(linted, inProgress)
	late.Upload("plan", planWith()).Finish("success")
	w.wantCheck(linted, "success")

	w.configure("fail_on_no_plan: true")
	w.awaitCheck(w.open(), "failure", "found no plan")
}

func TestTheCheckNamesAJobThatFailedBeforeItPlanned(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	pull.StartRun("terraform").Upload("staging", planWith()).
		AddJob(standin.Job{Name: "prod", Conclusion: "failure", Steps: []string{"terraform init", "terraform plan"}, FailedStep: "terraform init"}).
		AddJob(standin.Job{Name: "spelling", Conclusion: "failure", Steps: []string{"check"}, FailedStep: "check"}).
		Finish("failure")
	w.wantCheck(pull, "failure", "`prod`", "before it could plan", "!spelling")
}

func TestTheCheckSaysThatAPlanExpiredUnread(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	run := pull.StartRun("terraform").Upload("plan", planWith(anError()))
	run.Expire()
	run.Finish("success")
	w.wantCheck(pull, "failure", "expired", "Run it again")
}

func TestTheCheckDoesNotWaitForAnApplyThatWaitsForIt(t *testing.T) {
	w := newWorld(t, func(w *world) { w.tuning.Poll = 100 * time.Millisecond })
	pull := w.open()
	run := pull.StartRun("terraform")
	w.wantCheck(pull, inProgress)
	run.Upload("plan", planWith(anError())).AwaitApproval()
	w.awaitCheck(pull, "failure", "waits for an approval")
}

func TestTheCheckDoesNotWaitForEver(t *testing.T) {
	w := newWorld(t, shortGrace, func(w *world) { w.tuning.Poll, w.tuning.Patience = 100*time.Millisecond, 300*time.Millisecond })
	pull := w.open()
	pull.StartRun("stuck")
	w.await("the end of the bot's patience", func() bool { return strings.Contains(pull.Check().Summary, "stopped waiting") })
	w.awaitCheck(pull, "neutral", "`stuck`")
}

func TestARepositoryWithoutTerraformHearsNothing(t *testing.T) {
	w := newWorld(t, shortGrace)
	w.repo = w.account.Repo("website", standin.Files{"index.html": "<p>"})
	pull := w.repo.Open(standin.Proposal{Changes: standin.Files{"index.html": "<p>Hello"}})
	pull.StartRun("build").Upload("site", standin.Files{"index.html": "<p>Hello"}).Finish("success")
	w.command(pull, "maintainer", "/replan-help", "")
	w.wantPosts(pull, 0, 0, 0)
	if checks, reads := w.calls("check-runs"), w.calls("/actions/"); checks+reads > 0 {
		t.Errorf("%d requests about checks and %d about runs", checks, reads)
	}
}

func TestDeletingTheLastConfigurationIsReviewed(t *testing.T) {
	w := newWorld(t)
	pull := w.repo.Open(standin.Proposal{Changes: standin.Files{"main.tf": ""}})
	plan(pull, anError())
	w.wantCheck(pull, "failure")
}

func TestARunThatAMaintainerMustAllowMayStillPlan(t *testing.T) {
	w := newWorld(t, func(w *world) { w.tuning.Grace = 0 })
	pull := w.repo.Open(standin.Proposal{Changes: edits(), Fork: true})
	run := pull.StartRun("terraform")
	run.Finish("action_required")
	w.wantCheck(pull, inProgress)
	run.RerunFailed().Upload("plan", planWith()).Finish("success")
	w.wantCheck(pull, "success")
}

func TestAFileTooLargeForAPatchGetsAnAnnotation(t *testing.T) {
	w := newWorld(t)
	pull := w.repo.Open(standin.Proposal{Changes: standin.Files{"generated.tf": strings.Repeat("# "+strings.Repeat("x", 2000)+"\n", 600)}})
	f := anError()
	f.Location.Path = "generated.tf"
	plan(pull, f)
	w.wantPosts(pull, 0, 0, 1)
	if n := len(pull.Check().Annotations); n != 1 || w.calls(postReview) > 0 {
		t.Errorf("%d annotations after %d tries at a review", n, w.calls(postReview))
	}
}

func TestTheCheckNamesAWorkflowThatCouldNotStart(t *testing.T) {
	w := newWorld(t)
	pull := w.planned()
	pull.StartRun("spelling").Finish("startup_failure")
	w.wantCheck(pull, "success")
	pull.StartRun("terraform-prod").Finish("startup_failure")
	w.wantCheck(pull, "failure", "`terraform-prod`", "could not start")
}

func TestListsOfFilesThatAreCutShortStillGiveAReview(t *testing.T) {
	w := newWorld(t)
	w.repo.Commit("main", standin.Files{"a.md": "old"})
	w.repo.ListAtMost(1) // main.tf is then in neither the tree nor the diff
	changes := edits()
	changes["a.md"] = "new"
	pull := w.repo.Open(standin.Proposal{Changes: changes})
	plan(pull, anError())
	w.wantPosts(pull, 0, 0, 1)
	if annotations := pull.Check().Annotations; len(annotations) != 1 {
		t.Errorf("the annotations are %+v, want the finding", annotations)
	}
}
