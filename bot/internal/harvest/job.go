package harvest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/internal/github"
)

// job is a finished job that may have planned.
type job struct {
	*gogithub.WorkflowJob
	words words
	// planned is true once its log has shown a plan, and stumbled once it has shown an error in the place of one.
	planned, stumbled bool
}

// findJobs goes by the names of jobs and steps, and asks the workflow file only about jobs whose names say nothing.
func (h *harvest) findJobs(ctx context.Context) error {
	all, err := github.All(func(page gogithub.ListOptions) ([]*gogithub.WorkflowJob, *gogithub.Response, error) {
		opts := &gogithub.ListWorkflowJobsOptions{Filter: "all", ListOptions: page}
		list, response, err := h.repo.Actions.ListWorkflowJobs(ctx, h.repo.Owner, h.repo.Name, h.run.GetID(), opts)
		if err != nil {
			return nil, nil, err
		}
		return list.Jobs, response, nil
	})
	if err != nil {
		return err
	}
	h.atTerraform = mentionsTool(h.run.GetName())
	for _, found := range h.standing(all) {
		if found.GetStatus() != "completed" || found.GetConclusion() == "skipped" {
			continue
		}
		j := &job{WorkflowJob: found, words: wordsOf(found.GetName())}
		_, mapped := h.opts.Directories.Of(j.GetName())
		usesTool := j.mentions(mentionsTool)
		mayPlan := usesTool || mapped || j.mentions(mentionsPlan) || mentionsTool(h.run.GetName())
		if !mayPlan {
			definition, err := h.definition(ctx, j)
			if err != nil {
				return err
			}
			usesTool = definition.Mentions(mentionsTool)
			mayPlan = usesTool || definition.Mentions(mentionsPlan)
		}
		if mayPlan {
			h.jobs, h.atTerraform = append(h.jobs, j), h.atTerraform || usesTool
		}
	}
	slices.SortStableFunc(h.jobs, func(a, b *job) int { return cmp.Compare(a.GetName(), b.GetName()) })
	return nil
}

// standing drops the jobs that a later attempt has run again. GitHub does not promise to list the others under that attempt.
func (h *harvest) standing(all []*gogithub.WorkflowJob) []*gogithub.WorkflowJob {
	newest := map[string]int64{}
	for _, j := range all {
		newest[j.GetName()] = max(newest[j.GetName()], j.GetRunAttempt())
	}
	return slices.DeleteFunc(all, func(j *gogithub.WorkflowJob) bool {
		// A matrix that was cancelled before it began has another name than its jobs get later.
		superseded := j.GetConclusion() == "cancelled" && j.GetRunAttempt() < int64(h.run.GetRunAttempt())
		return superseded || j.GetRunAttempt() < newest[j.GetName()]
	})
}

func (j *job) mentions(word func(string) bool) bool {
	return word(j.GetName()) || slices.ContainsFunc(j.Steps, func(step *gogithub.TaskStep) bool { return word(step.GetName()) })
}

// planStep returns the first step that is named for a plan, or nil.
func (j *job) planStep() *gogithub.TaskStep {
	if i := slices.IndexFunc(j.Steps, func(step *gogithub.TaskStep) bool { return mentionsPlan(step.GetName()) }); i >= 0 {
		return j.Steps[i]
	}
	return nil
}

// triedToPlan tells a plan that failed at once from a failed `terraform init` or `validate`, whose errors look the same.
func (j *job) triedToPlan() bool {
	if step := j.planStep(); step != nil {
		return step.GetConclusion() != "skipped"
	}
	return mentionsPlan(j.GetName())
}

func (j *job) failedBeforePlan() bool {
	switch step := j.planStep(); {
	case j.stumbled:
		return true
	case j.planned, !slices.Contains([]string{"failure", "timed_out", "cancelled"}, j.GetConclusion()):
		return false
	case step != nil:
		return step.GetConclusion() != "success"
	}
	return mentionsPlan(j.GetName())
}

// logDelay is how long a finished job's log is expected to turn up yet.
const logDelay = 2 * time.Minute

// readLogs also reads the log of a job that uploaded a plan, since it may have printed others.
func (h *harvest) readLogs(ctx context.Context) error {
	for _, j := range h.jobs {
		in := input{name: j.GetName(), job: j, promised: true}
		if !h.mayDownload(in) {
			continue
		}
		switch err := h.readLog(ctx, in); {
		case errors.Is(err, errTooLarge):
			h.logTooLarge(in)
		case github.Status(err) == http.StatusGone:
			h.finds = append(h.finds, &find{input: in, expired: true})
		case github.Status(err) == http.StatusNotFound:
			cancelled := j.GetConclusion() == "cancelled"
			if !cancelled && time.Since(j.GetCompletedAt().Time) < logDelay {
				return err
			}
			if !j.failedBeforePlan() && (!cancelled || j.triedToPlan()) {
				h.finds = append(h.finds, &find{input: in, gap: say("GitHub had no log of the job `%s`. Re-run this check to ask again.", in.name)})
			}
		case err != nil:
			return err
		}
	}
	return nil
}

func (h *harvest) logTooLarge(in input) {
	cause := say("The log of the job `%s` is larger than %s, the most that replan downloads.", in.name, size(h.limits.log))
	if in.job.triedToPlan() {
		h.unreadable(in, cause)
	} else {
		h.finds = append(h.finds, &find{input: in, gap: cause})
	}
}

func (h *harvest) readLog(ctx context.Context, in input) error {
	log, err := h.download(ctx, in, fmt.Sprintf("actions/jobs/%d/logs", in.job.GetID()), h.limits.log)
	if err != nil {
		return err
	}
	defer log.discard()
	return h.guard(ctx, in, log.Size(), func(ctx context.Context) error { return h.read(ctx, in, log) })
}
