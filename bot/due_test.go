package bot

import (
	"cmp"
	"fmt"
	"maps"
	"testing"

	"github.com/replan-bot/replan/internal/standin"
)

// The tests of the check use a volume of 200 GiB in each of two environments. Less is an error, and more is harmless.
const shrunk, grown = 100, 300

func volume(env string, size int) string {
	return fmt.Sprintf("resource \"aws_ebs_volume\" %q {\n  availability_zone = \"eu-west-1a\"\n  size              = %d\n}\n", env, size)
}

func volumePlan(env string, size int) string {
	return fmt.Sprintf(`Terraform will perform the following actions:

  # aws_ebs_volume.%s will be updated in-place
  ~ resource "aws_ebs_volume" %[1]q {
        id   = "vol-1"
      ~ size = 200 -> %d
        # (2 unchanged attributes hidden)
    }

Plan: 0 to add, 1 to change, 0 to destroy.
`, env, size)
}

func volumeJSON(env string, size int) standin.Files {
	return standin.Files{"plan.json": fmt.Sprintf(`{"format_version": "1.2", "terraform_version": "1.9.8", "planned_values": {}, "resource_changes": [{
		"address": "aws_ebs_volume.%s", "mode": "managed", "type": "aws_ebs_volume", "name": %[1]q, "provider_name": "registry.terraform.io/hashicorp/aws",
		"change": {"actions": ["update"], "before": {"id": "vol-1", "size": 200}, "after": {"id": "vol-1", "size": %d}, "before_sensitive": {}, "after_sensitive": {}}
	}]}`, env, size)}
}

// volumes opens a pull request that resizes the volumes of some environments, in a repository with these workflows.
func (w *world) volumes(workflows map[string]string, sizes map[string]int) *standin.Pull {
	before, after := standin.Files{"envs/dev/main.tf": volume("dev", 200), "envs/prod/main.tf": volume("prod", 200)}, standin.Files{}
	for name, text := range workflows {
		before[".github/workflows/"+name+".yml"] = text
	}
	for env, size := range sizes {
		after["envs/"+env+"/main.tf"] = volume(env, size)
	}
	w.repo = w.account.Repo("volumes", before)
	w.repo.Permit("maintainer", "write")
	return w.repo.Open(standin.Proposal{Changes: after})
}

func job(name, conclusion string, steps ...string) standin.Job {
	return standin.Job{Name: name, Conclusion: conclusion, Steps: steps}
}

func stoppedIn(step string, j standin.Job) standin.Job {
	j.FailedStep, j.Log = step, j.Log+"##[error]Process completed with exit code 1.\n"
	return j
}

func printing(output string, j standin.Job) standin.Job {
	j.Log = standin.StepLog("./run", output)
	return j
}

const filtered = `
name: Infrastructure
jobs:
  changes: {steps: [{uses: dorny/paths-filter@v3}]}
  spelling: {steps: [{run: codespell}]}
  dev:
    needs: changes
    steps: [{uses: hashicorp/setup-terraform@v3}, {name: Check, run: terraform -chdir=envs/dev plan}]
  prod:
    needs: [changes]
    if: needs.changes.outputs.prod == 'true'
    steps: [{name: Check, run: "cd envs/prod\nterraform init && terraform plan -out=tfplan"}, {name: Post the plan, run: gh pr comment -F plan.txt}]
  deploy:
    needs: [spelling, prod]
    if: github.ref == 'refs/heads/main'
    steps: [{run: terraform plan -out=tfplan && terraform apply tfplan}]
`

// In each story dev's plan is harmless, and something becomes of prod's.
func TestEveryPlanThatWasDueIsAccountedFor(t *testing.T) {
	dev, prod := planJob("plan (dev)", volumePlan("dev", grown)), planJob("plan (prod)", volumePlan("prod", grown))
	checkedDev := printing(volumePlan("dev", grown), job("dev", "success", "Check"))
	changes := job("changes", "success", "Run dorny/paths-filter@v3")
	for name, test := range map[string]struct {
		workflow   string
		onlyDev    bool
		jobs       []standin.Job
		end        string
		conclusion string
		says       []string
	}{
		"cancelled while queued": {jobs: []standin.Job{dev, job("plan (prod)", "cancelled")}, end: "cancelled",
			conclusion: "failure", says: []string{"`plan (prod)`", "was cancelled", "Run it again"}},
		"cancelled in a matrix whose name says nothing": {jobs: []standin.Job{planJob("stack (dev)", volumePlan("dev", grown)), job("stack (prod)", "cancelled")}, end: "cancelled",
			conclusion: "failure", says: []string{"`stack (prod)`"}},
		"failed in set-up": {jobs: []standin.Job{dev, stoppedIn("Set up job", job("terraform (prod)", "failure", "Set up job"))}, end: "failure",
			conclusion: "failure", says: []string{"`terraform (prod)`", "failed before it could plan"}},
		"timed out in its plan": {jobs: []standin.Job{dev, stoppedIn("Plan", job("prod", "cancelled", "Plan"))}, end: "cancelled", conclusion: "failure"},
		"its step was skipped after a failure": {end: "failure", conclusion: "failure",
			jobs: []standin.Job{stoppedIn("Log in", printing(volumePlan("dev", grown), job("terraform", "failure", "Plan dev", "Log in", "Plan prod")))}},
		"skipped after what it needs failed": {workflow: filtered, end: "failure", conclusion: "failure", says: []string{"`prod`", "was skipped", "!`deploy`"},
			jobs: []standin.Job{stoppedIn("filter", job("changes", "failure", "filter")), checkedDev, job("prod", "skipped"), job("deploy", "skipped")}},
		"failed in a matrix that plans within a script": {onlyDev: true, end: "failure", conclusion: "failure", says: []string{"`stack (prod)`"}, jobs: []standin.Job{
			printing(volumePlan("dev", grown), job("stack (dev)", "success", "Log in", "Run ./ci.sh")), stoppedIn("Log in", job("stack (prod)", "failure", "Log in", "Run ./ci.sh")),
		}},
		"cancelled, with nothing but the edit to tell": {end: "cancelled", conclusion: "failure", says: []string{"`envs/prod`", "did not finish"},
			jobs: []standin.Job{printing(volumePlan("dev", grown), job("dev", "success", "Run ./ci.sh")), job("prod", "cancelled")}},
		"cancelled in a called workflow": {onlyDev: true, end: "cancelled", conclusion: "failure",
			jobs: []standin.Job{planJob("infra (dev) / run", volumePlan("dev", grown)), job("infra (prod) / run", "cancelled")}},
		"never listed in a cancelled run": {workflow: filtered, jobs: []standin.Job{changes, checkedDev}, end: "cancelled", conclusion: "failure"},

		"redirected to a file": {jobs: []standin.Job{dev, planJob("plan (prod)", "")},
			conclusion: "neutral", says: []string{"`plan (prod)`", "masked report", "!root module"}},
		"its step printed nothing": {conclusion: "neutral",
			jobs: []standin.Job{printing(volumePlan("dev", grown), job("terraform", "success", "Plan dev", "Plan prod"))}, onlyDev: true},
		"cancelled, beside an edit in no workflow": {jobs: []standin.Job{job("plan (prod)", "cancelled")}, end: "cancelled",
			conclusion: "failure", says: []string{"`plan (prod)`", "`envs/dev`", "!`envs/prod`"}},
		"edited, and in no workflow": {jobs: []standin.Job{dev}, conclusion: "neutral", says: []string{"`envs/prod`", "edits this root module"}},

		"skipped by a path filter": {workflow: filtered, onlyDev: true, conclusion: "success",
			jobs: []standin.Job{changes, checkedDev, job("prod", "skipped"), job("deploy", "skipped")}},
		"skipped by a path filter, beside an unrelated failure": {workflow: filtered, onlyDev: true, end: "failure", conclusion: "success",
			jobs: []standin.Job{changes, checkedDev, stoppedIn("Run codespell", job("spelling", "failure", "Run codespell")), job("prod", "skipped"), job("deploy", "skipped")}},
		"its step was skipped by a path filter": {onlyDev: true, conclusion: "success",
			jobs: []standin.Job{dev, {Name: "plan (prod)", Conclusion: "success", Steps: []string{"filter", "Plan"}, Skipped: []string{"Plan"}, Log: "no change"}}},
		"planned, and then its job failed": {end: "failure", conclusion: "success",
			jobs: []standin.Job{dev, stoppedIn("Upload the plan", printing(volumePlan("prod", grown), job("prod", "failure", "Plan", "Analyze plan", "Upload the plan", "Checkov on plan")))}},
		"planned with an exit status for changes": {end: "failure", conclusion: "success",
			jobs: []standin.Job{dev, stoppedIn("Plan", printing(volumePlan("prod", grown), job("prod", "failure", "Plan")))}},
		"beside jobs that do not plan": {end: "failure", conclusion: "success", jobs: []standin.Job{
			dev, prod, job("tflint", "success"), job("apply", "failure"), job("terraform docs", "cancelled"),
			stoppedIn("terraform validate", printing("Error: Unsupported argument\n", job("terraform", "failure", "terraform validate"))),
		}},
		"printed again by later jobs": {conclusion: "success", says: []string{"2 to update"}, jobs: []standin.Job{
			dev, prod, printing(volumePlan("dev", grown)+volumePlan("prod", grown), job("notify", "success", "Show the plans")),
		}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			sizes := map[string]int{"dev": grown, "prod": grown}
			maps.DeleteFunc(sizes, func(env string, _ int) bool { return test.onlyDev && env != "dev" })
			pull := w.volumes(map[string]string{"terraform": test.workflow}, sizes)
			run := pull.StartRun("terraform")
			for _, j := range test.jobs {
				run.AddJob(j)
			}
			run.Finish(cmp.Or(test.end, "success"))
			w.wantCheck(pull, test.conclusion, test.says...)
			w.wantText("the check's link", pull.Check().DetailsURL, run.URL())
		})
	}
}

func TestACancelledRunIsAGapUnlessATwinDidItsWork(t *testing.T) {
	w := newWorld(t)
	pull := w.volumes(map[string]string{"infra": filtered}, map[string]int{"dev": grown})
	pull.StartRunOn("push", "infra").AddJob(job("changes", "cancelled")).AddJob(job("dev", "cancelled")).AddJob(job("prod", "cancelled")).Finish("cancelled")
	w.wantCheck(pull, "failure", "`dev`", "`prod`", "was cancelled")

	pull.StartRun("infra").AddJob(printing(volumePlan("dev", grown), job("dev", "success", "Check"))).AddJob(job("prod", "skipped")).Finish("success")
	w.wantCheck(pull, "success", "!cancelled")

	// This twin was in the middle of prod's plan, which no other has made.
	pull.StartRun("infra").AddJob(stoppedIn("Check", job("prod", "cancelled", "Check"))).Finish("cancelled")
	w.wantCheck(pull, "failure", "`prod`", "!`dev`.")
}

func TestATwinThatSkipsThePlanOfAnEditIsNoExcuse(t *testing.T) {
	w := newWorld(t)
	pull := w.volumes(map[string]string{"infra": filtered}, map[string]int{"prod": shrunk})
	pull.StartRun("infra").Finish("cancelled")
	pull.StartRun("infra").AddJob(job("dev", "skipped")).AddJob(job("prod", "skipped")).Finish("success") // as for a new label
	w.wantCheck(pull, "failure", "`envs/prod`", "did not finish")
}

func TestAPlanMadeAgainstAnotherBaseDoesNotPass(t *testing.T) {
	w := newWorld(t)
	pull := w.planned()
	w.repo.Commit("release", nil)
	pull.Retarget("release")
	w.wantCheck(pull, "neutral", "while the base was `main`")
	push(pull)
	plan(pull)
	w.wantCheck(pull, "success")
}

func TestOnlyThePullRequestThatMendsAMistakePasses(t *testing.T) {
	w := newWorld(t)
	propose := func(settings string) *standin.Pull {
		pull := w.open()
		pull.Push(standin.Files{".github/replan.yml": settings})
		plan(pull)
		return pull
	}
	w.wantCheck(propose("failon: never"), "failure", "mistake", "with this pull request")
	w.configure("observe_only: true\nfailon: never")
	w.wantCheck(w.planned(), "failure", "mistake", "on the base branch")
	w.configure("failon: never")
	w.wantCheck(propose("fail_on: never"), "success", "!mistake")
}
