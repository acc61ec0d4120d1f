package bot

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/replan-bot/replan/internal/standin"
)

// No rule knows the provider acme, so all that is said of its queues comes from history.

const refusal = "TierChangeNotAllowed: a tier is fixed at creation"

func queueTF(env, tier string) standin.Files {
	return standin.Files{"envs/" + env + "/main.tf": fmt.Sprintf("resource \"acme_queue\" \"jobs\" {\n  name = \"jobs-%s\"\n  tier = %q\n}\n", env, tier)}
}

func updateText(address, attribute string, before, after any) string {
	kind, name, _ := strings.Cut(address, ".")
	return fmt.Sprintf(`Terraform will perform the following actions:

  # %s will be updated in-place
  ~ resource %q %q {
        id = "x"
      ~ %s = %#v -> %#v
    }

Plan: 0 to add, 1 to change, 0 to destroy.
`, address, kind, name, attribute, before, after)
}

func tierText(before, after string) string {
	return updateText("acme_queue.jobs", "tier", before, after)
}

// applyText is that of an update, which fails if there is a message.
func applyText(address, message string) string {
	text := address + ": Modifying... [id=x]\n"
	if message != "" {
		return text + "\nError: " + message + "\n\n  with " + address + ",\n  on main.tf line 1:\n\n##[error]Process completed with exit code 1.\n"
	}
	return text + address + ": Modifications complete after 2s [id=x]\n\nApply complete! Resources: 0 added, 1 changed, 0 destroyed.\n"
}

func queues(w *world) {
	w.repo = w.account.Repo(fmt.Sprint("queues-", w.repo.ID()), queueTF("dev", "basic"))
	w.repo.Commit("main", queueTF("prod", "basic"))
	w.repo.Permit("maintainer", "write")
}

func terraformJob(command, env, output string) standin.Job {
	job := standin.Job{
		Name: command + " (" + env + ")", Conclusion: "success", Steps: []string{"Terraform " + command},
		Log: standin.StepLog("terraform -chdir=envs/"+env+" "+command, output),
	}
	if strings.Contains(output, "Error: ") {
		job.Conclusion, job.FailedStep = "failure", job.Steps[0]
	}
	return job
}

func (w *world) finish(run *standin.Run, job standin.Job) *standin.Run {
	run.AddJob(job).Finish(job.Conclusion)
	w.settle()
	return run
}

func (w *world) propose(changes standin.Files, env, planned string) *standin.Pull {
	pull := w.repo.Open(standin.Proposal{Changes: changes})
	w.finish(pull.StartRun("terraform"), terraformJob("plan", env, planned))
	return pull
}

func (w *world) deploy(env, output string) *standin.Run {
	return w.finish(w.repo.StartRun("push", "main", "deploy").By("maintainer"), terraformJob("apply", env, output))
}

func (w *world) promote(env string) *standin.Pull {
	return w.propose(queueTF(env, "premium"), env, tierText("basic", "premium"))
}

func said(pull *standin.Pull) (text string) {
	for _, c := range byBot(pull.Comments()) {
		text += c.Body + "\n"
	}
	return text
}

func TestAFailedApplyIsToldOnceAndWarnsTheNextPullRequest(t *testing.T) {
	w := newWorld(t, queues)
	dev, early := w.promote("dev"), w.promote("prod")
	dev.Merge()
	w.github.Break(standin.Fault{Route: postComment, Times: 1, Status: http.StatusBadGateway, Lands: true})
	failure := applyText("acme_queue.jobs", refusal+", at amqp://app:Zq81kdm2Zq81@q.example.com")
	run := w.deploy("dev", failure) // of a saved plan, which it does not print
	run.Finish("failure")
	w.wantPosts(dev, 0, 0, 2)
	w.wantText("the comments", said(dev), "the apply failed", refusal, "envs/dev/main.tf:1", run.URL(), "!Zq81")

	for _, prod := range []*standin.Pull{early, w.promote("prod")} {
		w.wantPosts(prod, 1, 1, 1)
		if c := prod.Inline()[0]; c.Path != "envs/prod/main.tf" || c.Line != 3 {
			t.Errorf("the warning is on %s:%d", c.Path, c.Line)
		}
		w.wantText("the warning", prod.Inline()[0].Body, "failed in `envs/dev`", refusal, run.URL(), "!Zq81")
		w.wantCheck(prod, "success")
	}

	w.finish(run.RerunFailed(), terraformJob("apply", "dev", applyText("acme_queue.jobs", "")))
	w.wantPosts(dev, 0, 0, 2)
	w.wantText("the comments", said(dev), "has succeeded since", "!"+refusal)
	w.wantPosts(early, 1, 0, 1)
}

func TestAMergedPullRequestHearsOnlyOfWhatWasNotReviewed(t *testing.T) {
	w := newWorld(t, queues)
	const destroy = "acme_store.orders: Destroying... [id=s]\nacme_store.orders: Destruction complete after 1s\n"
	dev := w.promote("dev")
	dev.Merge()
	w.deploy("dev", tierText("basic", "premium")+applyText("acme_queue.jobs", ""))
	w.finish(w.repo.StartRun("workflow_dispatch", "main", "deploy"), terraformJob("apply", "dev", destroy+applyText("acme_queue.jobs", "Later")))
	w.wantPosts(dev, 0, 0, 1)

	prod := w.promote("prod")
	prod.Merge()
	w.deploy("prod", destroy+applyText("acme_queue.jobs", ""))
	w.wantText("the comments", said(prod), "did more than was reviewed", "delete `acme_store.orders`")
	if checks := w.repo.Checks(w.repo.Head("main")); len(checks) > 0 {
		t.Errorf("the merged commit has the check %q", checks[0].Title)
	}
}

func TestAStreamedApplyIsMaskedAndLearnedWithThePullRequestsPlan(t *testing.T) {
	const (
		secret = "plain old words"
		side   = `{"id": "x", "name": "jobs-dev", "tier": %q, "motto": "` + secret + `"}`
		queue  = `"resource": {"addr": "acme_queue.jobs", "resource": "acme_queue.jobs", "resource_type": "acme_queue", "resource_name": "jobs"}, "action": "update"`
		start  = `{"@level": "info", "@message": "", "@module": "terraform.ui", `
		stream = start + `"terraform": "1.9.8", "type": "version", "ui": "1.2"}
` + start + `"change": {` + queue + `}, "type": "planned_change"}
` + start + `"hook": {` + queue + `}, "type": "apply_start"}
` + start + `"hook": {` + queue + `, "elapsed_seconds": 1}, "type": "apply_errored"}
` + start + `"diagnostic": {"severity": "error", "summary": "` + refusal + ` for ` + secret + `", "address": "acme_queue.jobs"}, "type": "diagnostic"}
`
	)
	w := newWorld(t, queues)
	dev := w.repo.Open(standin.Proposal{Changes: queueTF("dev", "premium")})
	dev.StartRun("terraform").Upload("plan-dev", standin.Files{"plan.json": fmt.Sprintf(`{"format_version": "1.2", "terraform_version": "1.9.8", "resource_changes": [{
		"address": "acme_queue.jobs", "mode": "managed", "type": "acme_queue", "name": "jobs", "change": {"actions": ["update"],
		"before": `+side+`, "after": `+side+`, "before_sensitive": {"motto": true}, "after_sensitive": {"motto": true}}}]}`, "basic", "premium")}).Finish("success")
	w.settle()
	dev.Merge()
	w.deploy("dev", stream)
	w.wantText("the comments", said(dev), "the apply failed", refusal, "!"+secret)
	w.wantCheck(w.promote("prod"), "success", "failed in `envs/dev`", refusal, "!"+secret)
}

func TestWhoseAppliesTeach(t *testing.T) {
	failure := terraformJob("apply", "dev", tierText("basic", "premium")+applyText("acme_queue.jobs", refusal))
	open := func(w *world, fork bool) *standin.Pull {
		return w.repo.Open(standin.Proposal{Changes: queueTF("dev", "premium"), Fork: fork})
	}
	for name, c := range map[string]struct {
		start   func(*world) *standin.Run
		teaches bool
	}{
		"before the merge": {func(w *world) *standin.Run { return open(w, false).StartRun("terraform").By("maintainer") }, true},
		"on closing": {func(w *world) *standin.Run {
			pull := open(w, false)
			pull.Merge()
			return pull.StartRun("terraform").By("maintainer")
		}, true},
		"by a merge queue": {func(w *world) *standin.Run {
			return w.repo.StartRun("push", "main", "deploy").By("github-merge-queue[bot]")
		}, true},
		"by a reader":            {func(w *world) *standin.Run { return open(w, false).StartRun("terraform").By("stranger") }, false},
		"of a fork":              {func(w *world) *standin.Run { return open(w, true).StartRun("terraform").By("maintainer") }, false},
		"of a fork, as the base": {func(w *world) *standin.Run { return open(w, true).StartTargetRun("terraform").By("maintainer") }, false},
		"by a comment": {func(w *world) *standin.Run {
			return w.repo.StartRun("issue_comment", "main", "deploy").By("maintainer")
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, queues)
			w.finish(c.start(w), failure)
			if got := said(w.promote("prod")); strings.Contains(got, refusal) != c.teaches {
				t.Errorf("the next pull request reads:\n%s", got)
			}
			queues(w) // another repository
			w.wantText("another repository's summary", said(w.promote("prod")), "!"+refusal)
		})
	}
}

func TestOnlyAnApplyOfMergedCodeStopsARuleFromBlocking(t *testing.T) {
	w := newWorld(t)
	volume := func(env string, size int) standin.Files {
		return standin.Files{"envs/" + env + "/main.tf": fmt.Sprintf("resource \"aws_ebs_volume\" \"data\" {\n  size = %d\n}\n", size)}
	}
	w.repo = w.account.Repo("volumes", volume("dev", 200))
	w.repo.Commit("main", volume("prod", 200))
	w.repo.Permit("maintainer", "write")
	shrink := updateText("aws_ebs_volume.data", "size", 200, 100)
	dev := w.propose(volume("dev", 100), "dev", shrink)
	w.finish(dev.StartRun("try").By("maintainer"), terraformJob("apply", "dev", shrink+applyText("aws_ebs_volume.data", "")))
	prod := w.propose(volume("prod", 100), "prod", shrink)
	w.wantCheck(prod, "failure")
	w.deploy("dev", shrink+applyText("aws_ebs_volume.data", "")) // as a tag with the branch's name would
	w.wantCheck(prod, "failure")

	dev.Merge()
	run := w.deploy("dev", shrink+applyText("aws_ebs_volume.data", ""))
	w.wantCheck(prod, "success", "it was applied in `envs/dev`", run.URL())
	w.wantCheck(w.propose(volume("prod", 50), "prod", updateText("aws_ebs_volume.data", "size", 200, 50)), "failure")
}

func TestADiffThatComesBackIsPerpetual(t *testing.T) {
	w := newWorld(t, queues)
	stuck := tierText("legacy", "basic")
	older := w.propose(standin.Files{"README.md": "one"}, "dev", stuck)
	run := w.deploy("dev", stuck+applyText("acme_queue.jobs", ""))
	w.wantCheck(w.propose(standin.Files{"README.md": "two"}, "dev", stuck), "success", "has come back", run.URL(), "ignore_changes = [tier]")
	w.wantCheck(w.propose(standin.Files{"README.md": "three"}, "prod", stuck), "success", "!has come back")
	w.command(older, "maintainer", "/replan-refresh", "+1")
	w.wantCheck(older, "success", "!has come back")
}

func TestTheSummaryTellsWhatChangedSinceTheApproval(t *testing.T) {
	for _, withEvent := range []bool{true, false} { // an App from an older manifest gets none
		t.Run(fmt.Sprint(withEvent), func(t *testing.T) {
			w := newWorld(t, queues)
			pull := w.promote("dev")
			replan := func(tier string) {
				pull.Push(queueTF("dev", tier))
				w.finish(pull.StartRun("terraform"), terraformJob("plan", "dev", tierText("basic", tier)))
			}
			if !withEvent {
				w.await("the first look for missed deliveries", func() bool { return w.calls("GET /app/hook/deliveries") > 0 })
				w.github.SendWebhooksTo("")
			}
			pull.Approve("maintainer")
			if w.github.SendWebhooksTo(w.url + "/webhook"); !withEvent {
				time.Sleep(1100 * time.Millisecond) // only the time tells, in seconds
			}
			replan("gold")
			w.wantText("the summary", said(pull), "changed since `maintainer` approved", "gained:\n\n- update `acme_queue.jobs`: `tier` `\"basic\"` → `\"gold\"`", "lost")
			replan("premium")
			w.wantText("the summary", said(pull), "!approved")
			replan("gold")
			pull.Approve("maintainer")
			w.settle()
			w.wantText("the summary", said(pull), "!approved")
		})
	}
}

func TestLearningLeavesHalfOfTheRateLimit(t *testing.T) {
	w := newWorld(t, queues)
	reset := time.Now().Add(2 * time.Second).Truncate(time.Second)
	w.github.Break(standin.Fault{Route: "GET /repos/{owner}/{repo}", Times: 1, Status: http.StatusBadGateway, Header: http.Header{
		"X-Ratelimit-Limit": {"5000"}, "X-Ratelimit-Remaining": {"2499"}, "X-Ratelimit-Reset": {fmt.Sprint(reset.Unix())},
	}})
	w.account.Select(w.repo)
	w.await("the list of runs", func() bool { return w.calls("/actions/runs") > 0 })
	for _, call := range w.github.Calls() {
		if strings.HasSuffix(call.Route, "/actions/runs") && call.At.Before(reset) {
			t.Error("learning went on while requests were scarce")
		}
	}
}

func TestANewRepositoryIsLearnedFromWithoutPosting(t *testing.T) {
	w := newWorld(t, queues)
	w.await("the first look for missed deliveries", func() bool { return w.calls("GET /app/hook/deliveries") > 0 })
	w.github.SendWebhooksTo("")
	dev := w.promote("dev")
	dev.Merge()
	w.deploy("dev", applyText("acme_queue.jobs", refusal))
	w.github.SendWebhooksTo(w.url + "/webhook")
	w.account.Select(w.repo)
	w.wantPosts(dev, 0, 0, 0)
	w.wantCheck(w.promote("prod"), "success", refusal)

	w.stop()
	w.config.Retention = time.Millisecond
	w.github.Break(standin.Fault{Route: "POST /app/hook/deliveries/{delivery_id}/attempts", Status: http.StatusUnprocessableEntity})
	for _, want := range []string{refusal, "!" + refusal} {
		chores := w.calls("GET /app/hook/deliveries")
		w.start()
		w.await("the chores", func() bool { return w.calls("GET /app/hook/deliveries") > chores })
		w.wantCheck(w.promote("prod"), "success", want)
		w.stop()
		w.config.HistoryRetention = time.Millisecond
	}
}
