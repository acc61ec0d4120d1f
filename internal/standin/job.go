package standin

import (
	"net/http"
	"strings"

	gogithub "github.com/google/go-github/v60/github"
)

func init() {
	handle("GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs", "actions=read", onRun(listJobs))
	handle("GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs", "actions=read", downloadLog)
}

// Job is a finished job of a run.
type Job struct {
	Name, Conclusion string
	// Steps names the steps. If the job failed, it did so in FailedStep, and skipped the rest.
	Steps      []string
	FailedStep string
	Log        string
	LogExpired bool

	id, attempt int64
}

// AddJob records a job of the current attempt.
func (r *Run) AddJob(job Job) *Run {
	r.repo.server.mu.Lock()
	defer r.repo.server.mu.Unlock()
	job.id, job.attempt = r.repo.server.nextID(), int64(r.attempt)
	r.jobs = append(r.jobs, &job)
	return r
}

// listJobs takes the less helpful of the two ways that are reported: an attempt has only the jobs that it ran itself.
func listJobs(c *call, r *Run) reply {
	var list []*gogithub.WorkflowJob
	for _, j := range r.jobs {
		if j.attempt != int64(r.attempt) && c.query("filter") != "all" {
			continue
		}
		job := &gogithub.WorkflowJob{ID: &j.id, RunID: &r.id, Name: &j.Name, Status: gogithub.String("completed"), Conclusion: &j.Conclusion}
		job.RunAttempt, job.CompletedAt = &j.attempt, &gogithub.Timestamp{Time: r.started}
		rest := "success"
		for _, name := range j.Steps {
			conclusion := rest
			if name == j.FailedStep {
				conclusion, rest = "failure", "skipped"
			}
			job.Steps = append(job.Steps, &gogithub.TaskStep{Name: &name, Status: job.Status, Conclusion: &conclusion})
		}
		list = append(list, job)
	}
	return ok(map[string]any{"total_count": len(list), "jobs": page(c, list)})
}

// StepLog returns what the runner logs of a step that runs a script.
func StepLog(script, output string) string {
	var log strings.Builder
	lines := "##[group]Run " + script + "\n\x1b[36;1m" + script + "\x1b[0m\nshell: /usr/bin/bash -e {0}\n##[endgroup]\n" + output
	for line := range strings.Lines(lines) {
		log.WriteString("2026-01-02T03:04:05.1234567Z " + strings.TrimSuffix(line, "\n") + "\n")
	}
	return log.String()
}

// downloadLog leads to no blob for a job that was cancelled before it logged anything.
func downloadLog(c *call) reply {
	for _, r := range c.repo.runs {
		for _, j := range r.jobs {
			switch {
			case j.id != c.id("job_id"):
			case j.LogExpired:
				return refuse(http.StatusGone, "Gone")
			case j.Conclusion == "cancelled" && j.Log == "":
				return c.redirect("text/plain", nil)
			default:
				return c.redirect("text/plain", []byte("\ufeff"+j.Log))
			}
		}
	}
	return notFound
}
