package actions

import (
	"context"
	"fmt"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/internal/github"
)

// lists is what GitHub lists of a run, in all its attempts. Reviews share it, so it is never changed.
type lists struct {
	allJobs   []*gogithub.WorkflowJob
	artifacts []*gogithub.Artifact
	// request is the comment that started the run, and foreign is true if such a run is not about the commit.
	request string
	foreign bool
}

// list asks once for the lists of a run that ended a while ago.
func (r *run) list(ctx context.Context) (err error) {
	if !r.finished() || r.sinceEnd() < listLag {
		r.lists, err = r.fetchLists(ctx)
	} else {
		key := fmt.Sprintln(r.search.Repo.URL(), r.search.SHA, r.search.Pull.GetNumber(), r.GetID(), r.GetRunAttempt(), r.GetUpdatedAt(), r.search.Round)
		r.lists, err = r.search.lists.Get(ctx, key, func() (lists, int64, error) {
			l, err := r.fetchLists(ctx)
			return l, int64(1 + len(l.allJobs) + len(l.artifacts)), err
		})
	}
	r.describeJobs()
	return err
}

func (r *run) fetchLists(ctx context.Context) (l lists, err error) {
	repo := r.search.Repo
	l.allJobs, err = github.All(func(page gogithub.ListOptions) ([]*gogithub.WorkflowJob, *gogithub.Response, error) {
		list, response, err := repo.Actions.ListWorkflowJobs(ctx, repo.Owner, repo.Name, r.GetID(), &gogithub.ListWorkflowJobsOptions{Filter: "all", ListOptions: page})
		if err != nil {
			return nil, nil, err
		}
		return list.Jobs, response, nil
	})
	if err != nil {
		return l, err
	}
	l.artifacts, err = github.All(func(page gogithub.ListOptions) ([]*gogithub.Artifact, *gogithub.Response, error) {
		list, response, err := repo.Actions.ListWorkflowRunArtifacts(ctx, repo.Owner, repo.Name, r.GetID(), &page)
		if err != nil {
			return nil, nil, err
		}
		return list.Artifacts, response, nil
	})
	if err == nil && r.onRequest() {
		return r.verify(ctx, l)
	}
	return l, err
}
