package dispatch

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/replan-bot/replan/bot/internal/event"
	"github.com/replan-bot/replan/bot/internal/store"
	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/source"
	"github.com/replan-bot/replan/internal/source/hcp"
)

// task hands a run task to the sync of its pull request. One that has none is answered here, or its run would wait in vain.
func (d *Dispatcher) task(ctx context.Context, e event.Event) ([]store.Subject, error) {
	var t *hcp.Task
	if d.RunTasks != nil {
		t = d.RunTasks.Unseal(e.Task)
	}
	if t == nil {
		return nil, nil
	}
	answer := func(fails bool, why string) ([]store.Subject, error) {
		return nil, d.RunTasks.Answer(ctx, t, source.Verdict{Fails: fails, Title: "Not reviewed: " + why})
	}
	name, commit, found := t.Commit(d.App.URL())
	switch {
	case t.Stage != "post_plan":
		return answer(false, "replan reviews only the post-plan stage.")
	case t.CommitURL == "":
		return answer(false, "the run is of no commit.")
	case !found:
		return answer(true, "the commit is not on "+d.App.URL())
	}
	installation, repo, err := d.App.Find(ctx, name)
	if github.Status(err) == http.StatusNotFound {
		return answer(true, "replan's GitHub App is not installed on the repository.")
	} else if err != nil {
		return nil, fmt.Errorf("find the repository: %w", err)
	}
	e.Installation, e.RepoID, e.Repo, e.Commit = installation, repo.GetID(), repo.GetFullName(), commit
	subjects, err := d.openAt(ctx, e, "")
	if err != nil {
		return nil, err
	}
	if len(subjects) == 0 {
		return answer(false, "no open pull request is at the run's commit.")
	}
	// Of several at one commit, the one that the task names.
	subject := subjects[max(0, slices.IndexFunc(subjects, func(s store.Subject) bool { return strings.HasSuffix(t.PullURL, fmt.Sprint("/pull/", s.Pull)) }))]
	if err := d.Store.AddTask(ctx, subject, commit, t.ID, e.Task); err != nil {
		return nil, err
	}
	return []store.Subject{subject}, d.Store.Hint(ctx, subject, commit, hcp.Hint(t))
}
