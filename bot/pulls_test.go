package bot

import (
	"testing"

	"github.com/replan-bot/replan/internal/standin"
)

func TestAForksPullRequest(t *testing.T) {
	for name, start := range map[string]func(*standin.Pull, string) *standin.Run{
		"pull_request": (*standin.Pull).StartRun,
		"pull_request_target, listed on the base": (*standin.Pull).StartTargetRun,
		"pull_request_target, listed on the head": func(p *standin.Pull, workflow string) *standin.Run {
			return p.StartRunOn("pull_request_target", workflow)
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			other, pull := w.open(), w.repo.Open(standin.Proposal{Changes: edits(), Fork: true})
			w.settle()
			start(pull, "terraform").Upload("plan", planWith(anError())).Finish("success")
			w.wantCheck(pull, "failure")
			w.wantPosts(pull, 1, 1, 1)
			w.wantPosts(other, 0, 0, 0)
		})
	}
}

func TestPullRequestsOnOneCommitShareTheWorstCheck(t *testing.T) {
	w := newWorld(t)
	w.repo.Commit("release", nil)
	first := w.open()
	second := w.repo.Open(standin.Proposal{Twin: first, Base: "release"})
	plan(first, anError())
	w.wantPosts(first, 1, 1, 1)
	w.wantPosts(second, 1, 1, 1)

	w.command(first, "maintainer", accept(anError().ID), "+1")
	w.wantCheck(first, "failure", "the result of #2")
	second.Close()
	w.wantCheck(first, "success", "!#2")
}

func TestJobsAndWorkflowsShareOneSummary(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	network := pull.StartRun("network").Upload("plan", planWith(anError())).Upload("plan-staging", planWith())
	apps := pull.StartRun("apps").Upload("plan", planWith(aWarning()))
	network.Finish("success")
	w.wantCheck(pull, inProgress, "`apps`", "!gateway") // apps may yet mark a secret that network shows
	apps.Finish("success")
	w.wantCheck(pull, "failure", "1 error, 1 warning", "plan-staging", "5 to update")
	w.wantPosts(pull, 1, 2, 1)
}

func TestAPartialRerunKeepsTheOtherJobsPlans(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	run := pull.StartRun("terraform").Upload("prod", planWith(anError())).Upload("staging", planWith(aWarning()))
	run.Finish("failure")
	w.wantCheck(pull, "failure")
	run.RerunFailed()
	w.wantCheck(pull, inProgress)
	run.Upload("prod", planWith()).Finish("success")
	w.wantCheck(pull, "success", "cache", "!gateway")
}

func TestASkippedOrCancelledRunDoesNotHideAPlan(t *testing.T) {
	w := newWorld(t)
	pull := w.planned(anError())
	for _, conclusion := range []string{"skipped", "cancelled"} {
		pull.StartRun("terraform").Finish(conclusion)
		w.wantCheck(pull, "failure", "gateway")
	}
	w.wantPosts(pull, 1, 1, 1)
}

func TestAnOlderResultNeverOverwritesANewer(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	old := pull.Head()
	reading, release := w.github.Hold(getArtifact)
	oldRun := plan(pull, anError())
	<-reading
	push(pull)
	plan(pull, aWarning())
	release()
	w.wantCheck(pull, "success", "cache")

	oldRun.Finish("success") // a late delivery
	w.wantCheck(pull, "success", "cache", "!gateway")
	w.wantPosts(pull, 1, 1, 1)
	for _, check := range w.repo.Checks(old) {
		if check.Conclusion != "cancelled" {
			t.Errorf("the old commit's check is %q", check.Conclusion)
		}
	}
}

func TestAClosedPullRequestHearsNothingUntilItReopens(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	w.wantCheck(pull, inProgress)
	pull.Close()
	plan(pull, anError())
	w.command(pull, "maintainer", "/replan-help", "")
	w.wantCheck(pull, "cancelled")
	w.wantPosts(pull, 0, 0, 0)

	pull.Reopen()
	w.wantCheck(pull, "failure")
	w.wantPosts(pull, 1, 1, 1)
}

func TestAcceptancesCarryOverToTheMergeQueue(t *testing.T) {
	w := newWorld(t)
	accepted, honest := w.planned(anError()), w.planned()
	w.command(accepted, "maintainer", accept(anError().ID), "+1")
	ahead := accepted.Enqueue(nil)
	for _, c := range []struct {
		name  string
		group *standin.Group
		want  string
	}{
		{"the accepted pull request", ahead, "success"},
		{"one behind it", honest.Enqueue(ahead), "success"},
		{"one on its own", honest.Enqueue(nil), "failure"},
	} {
		c.group.StartRun("terraform").Upload("plan", planWith(anError())).Finish("success")
		w.settle()
		if checks := w.repo.Checks(c.group.Head()); len(checks) != 1 || checks[0].Conclusion != c.want {
			t.Errorf("%s has the checks %+v, want %s", c.name, checks, c.want)
		}
	}
	w.wantPosts(honest, 0, 0, 1)
}

func TestAPartialRerunKeepsTheOtherJobsLogs(t *testing.T) {
	w := newWorld(t)
	b := w.balancerIn(nil, ".")
	run := b.StartRun("terraform").AddJob(planJob("plan (prod)", b.text)).
		AddJob(standin.Job{Name: "plan (dev)", Conclusion: "failure", Steps: []string{"init", "plan"}, FailedStep: "init"}).
		AddJob(standin.Job{Name: "plan (${{ matrix.region }})", Conclusion: "cancelled"})
	run.Finish("failure")
	w.wantCheck(b.Pull, "failure", onePlan, "`plan (dev)`", "before it could plan")
	run.RerunFailed().AddJob(planJob("plan (dev)", b.text)).Finish("success")
	w.wantCheck(b.Pull, "failure", twoPlans, "!before it could plan")
}

func TestAFullRerunReplacesThePlans(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	run := plan(pull, anError())
	w.wantCheck(pull, "failure")
	run.RerunAll().Upload("plan-2", planWith()).Finish("success")
	w.wantCheck(pull, "success", "!gateway")
	w.wantPosts(pull, 1, 0, 1)
}

func TestAWorkflowThatRanForTwoTriggersGivesItsPlanOnce(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	for _, trigger := range []string{"push", "pull_request", "schedule"} {
		pull.StartRunOn(trigger, "terraform").Upload("plan", planWith()).Finish("success")
	}
	w.wantCheck(pull, "success", "1 to update")
	if n := w.calls(getArtifact); n != 2 {
		t.Errorf("%d downloads, want none for the scheduled run", n)
	}
}

func TestAMergeQueueWithoutAWorkflowGetsAFinishedCheck(t *testing.T) {
	w := newWorld(t, shortGrace)
	group := w.planned().Enqueue(nil)
	w.await("a neutral check", func() bool {
		checks := w.repo.Checks(group.Head())
		return len(checks) == 1 && checks[0].Conclusion == "neutral"
	})
}
