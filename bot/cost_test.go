package bot

import (
	"fmt"
	"net/http"
	"runtime"
	"strings"
	"testing"

	"github.com/replan-bot/replan/internal/standin"
)

const getTarball = "GET /repos/{owner}/{repo}/tarball/{ref}"

// cost counts what the bot asks of GitHub while something happens.
func (w *world) cost(happen func()) (downloads, others int) {
	count := func() (downloads, all int) {
		return w.calls(getLog) + w.calls(getArtifact) + w.calls(getTarball), w.calls("/repos/") + w.calls("access_tokens")
	}
	downloadsBefore, before := count()
	happen()
	w.settle()
	downloads, all := count()
	return downloads - downloadsBefore, all - before - (downloads - downloadsBefore)
}

// matrixCost pushes to a repository with a matrix of 50 jobs and five other workflows, and then runs one job again.
// The bot is done with each event before the next, which is the costliest way.
func (w *world) matrixCost(plansFirst bool) (push, rerun [2]int) {
	w.Helper()
	const jobs = 50
	others := []string{"lint", "tests", "docs", "images", "licences"}
	before, after := standin.Files{".github/replan.yml": "fail_on: error"}, standin.Files{}
	before[".github/workflows/terraform.yml"] = "jobs: {plan: {steps: [{run: terraform plan}]}}"
	for _, name := range others {
		before[".github/workflows/"+name+".yml"] = "jobs: {check: {steps: [{run: make}]}}"
	}
	for i := range jobs {
		env := fmt.Sprint("e", i)
		before["envs/"+env+"/main.tf"], after["envs/"+env+"/main.tf"] = volume(env, 200), volume(env, shrunk)
	}
	w.repo = w.account.Repo("matrix", before)
	pull := w.repo.Open(standin.Proposal{Changes: standin.Files{"README.md": "A start."}})
	w.settle()

	planEnv := func(run *standin.Run, i, size int) {
		env := fmt.Sprint("e", i)
		run.AddJob(planJob("plan ("+env+")", volumePlan(env, size))).Upload("tfplan-"+env, volumeJSON(env, size))
	}
	var matrix *standin.Run
	push[0], push[1] = w.cost(func() {
		pull.Push(after)
		var runs []*standin.Run
		for _, name := range append(others, "terraform") {
			w.settle()
			runs = append(runs, pull.StartRun(name))
		}
		matrix = runs[len(others)]
		for i := range jobs {
			planEnv(matrix, i, shrunk)
		}
		if plansFirst {
			runs[0], runs[len(others)] = matrix, runs[0]
		}
		for _, run := range runs {
			w.settle()
			run.Finish("success")
		}
	})
	w.wantCheck(pull, "failure", "50 to update")
	rerun[0], rerun[1] = w.cost(func() {
		matrix.RerunFailed()
		w.settle()
		planEnv(matrix, 7, shrunk)
		matrix.CarryOver().Finish("success")
	})
	w.wantCheck(pull, "failure", "50 to update")
	return push, rerun
}

func TestAPushAndARerunKeepWithinTheirRequests(t *testing.T) {
	for _, plansFirst := range []bool{true, false} {
		t.Run(fmt.Sprint("plans first: ", plansFirst), func(t *testing.T) {
			push, rerun := newWorld(t).matrixCost(plansFirst)
			t.Log(push, rerun)
			if push[0] > 102 || push[1] > 30 || rerun[0] != 2 || rerun[0]+rerun[1] > 15 {
				t.Errorf("downloads and other requests: %v for the push, and %v for the re-run", push, rerun)
			}
		})
	}
}

func TestACommitIsDownloadedOnce(t *testing.T) {
	w := newWorld(t)
	first := w.open()
	for _, pull := range []*standin.Pull{first, first, w.open()} {
		plan(pull)
		w.wantCheck(pull, "success")
	}
	w.command(first, "maintainer", "/replan-refresh", "+1")
	if n := w.calls(getTarball); n != 3 {
		t.Errorf("%d downloads of two heads and one base", n)
	}
}

func TestAFailedDownloadCostsOnlyItself(t *testing.T) {
	w := newWorld(t)
	pull := w.volumes(nil, map[string]int{"dev": grown, "prod": shrunk})
	w.github.Break(standin.Fault{Route: getArtifact, Status: http.StatusBadGateway})
	pull.StartRun("terraform").AddJob(planJob("plan (prod)", volumePlan("prod", shrunk))).
		AddJob(planJob("plan (dev)", "")).Upload("tfplan-dev", volumeJSON("dev", grown)).Finish("success")
	w.await("the other plan", func() bool { return strings.Contains(pull.Check().Summary, "cannot shrink") })
	w.wantText("the check", pull.Check().Status+pull.Check().Summary, "in_progress", "`tfplan-dev`")
	w.github.Heal()
	w.awaitCheck(pull, "failure", "2 to update")
	if n := w.calls(getLog); n != 2 {
		t.Errorf("%d downloads of two logs", n)
	}
}

// BenchmarkRequests counts the requests for a push, and for running one of its jobs again.
func BenchmarkRequests(b *testing.B) {
	var push, rerun [2]int
	for b.Loop() {
		w := newWorld(b)
		push, rerun = w.matrixCost(false)
		w.stop()
	}
	b.ReportMetric(float64(push[0]), "push-downloads")
	b.ReportMetric(float64(push[1]), "push-others")
	b.ReportMetric(float64(rerun[0]), "rerun-downloads")
	b.ReportMetric(float64(rerun[1]), "rerun-others")
}

// BenchmarkMonorepo reviews 16 pull requests at once in a repository with 5,000 .tf files.
// The stand-in shares the process, so the memory includes its own.
func BenchmarkMonorepo(b *testing.B) {
	var queues strings.Builder
	for i := range 120 {
		fmt.Fprintf(&queues, "resource \"aws_sqs_queue\" \"q%d\" {\n  name = \"q%[1]d\"\n}\n", i)
	}
	files := standin.Files{"envs/prod/main.tf": volume("prod", 200)}
	for i := range 5000 {
		files[fmt.Sprintf("stacks/s%d/f%d.tf", i/5, i%5)] = queues.String()
	}
	for b.Loop() {
		w := newWorld(b)
		w.repo = w.account.Repo("monorepo", files)
		var pulls []*standin.Pull
		for i := range workers {
			pulls = append(pulls, w.repo.Open(standin.Proposal{Changes: standin.Files{"envs/prod/main.tf": volume("prod", grown+i)}}))
		}
		for i, pull := range pulls {
			pull.StartRun("terraform").AddJob(planJob("plan (prod)", volumePlan("prod", grown+i))).Finish("success")
		}
		for _, pull := range pulls {
			w.wantCheck(pull, "success")
		}
		w.stop()
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys>>20), "peak-MiB")
}
