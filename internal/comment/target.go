package comment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/internal/github"
)

// event is what replan needs of the event that started the workflow.
type event struct {
	name        string
	PullRequest *gogithub.PullRequest `json:"pull_request"`
	MergeGroup  *gogithub.MergeGroup  `json:"merge_group"`
	WorkflowRun *gogithub.WorkflowRun `json:"workflow_run"`
	Repository  *gogithub.Repository
	// Ref and After are a push's.
	Ref, After string
}

func readEvent(name, file string) (event, error) {
	e := event{name: name}
	data, err := os.ReadFile(file)
	if err != nil {
		return e, err
	}
	if github.Unmarshal(data, &e) != nil {
		return e, errors.New("it is not the JSON of a GitHub event")
	}
	return e, nil
}

// target is where a review belongs.
type target struct {
	// pull is nil for a commit of the merge queue, and if there is nowhere to publish.
	pull *gogithub.PullRequest
	// commit was planned, and is to be merged into the branch base.
	commit, base string
	// nowhere says why only the step's summary is written.
	nowhere string
}

// findTarget goes by GitHub's word alone. A plan or an artifact never names the pull request.
func findTarget(ctx context.Context, repo *github.Repo, e event) (target, error) {
	switch run := e.WorkflowRun; {
	case e.PullRequest != nil:
		return target{pull: e.PullRequest, commit: e.PullRequest.GetHead().GetSHA(), base: e.PullRequest.GetBase().GetRef()}, nil
	case e.MergeGroup != nil:
		return target{commit: e.MergeGroup.GetHeadSHA(), base: branch(e.MergeGroup.GetBaseRef())}, nil
	case run.GetEvent() == "merge_group":
		queued, _ := github.ParseQueueBranch(run.GetHeadBranch())
		return target{commit: run.GetHeadSHA(), base: cmp.Or(queued.Base, e.Repository.GetDefaultBranch())}, nil
	case run != nil:
		// The run's own list of pull requests is empty for a fork.
		head := run.GetHeadRepository()
		return pullAt(ctx, repo, head.GetOwner().GetLogin()+":"+run.GetHeadBranch(), head.GetID(), run.GetHeadSHA())
	case e.name == "push":
		return pullAt(ctx, repo, repo.Owner+":"+branch(e.Ref), 0, e.After)
	}
	return target{nowhere: fmt.Sprintf("the event %s belongs to no commit of a pull request", e.name)}, nil
}

func branch(ref string) string { return strings.TrimPrefix(ref, "refs/heads/") }

// pullAt takes a head as "owner:branch", and the id of its repository or 0 for the base's.
func pullAt(ctx context.Context, repo *github.Repo, head string, repoID int64, commit string) (target, error) {
	pulls, _, err := repo.PullRequests.List(ctx, repo.Owner, repo.Name, &gogithub.PullRequestListOptions{State: "open", Head: head})
	for _, pull := range pulls {
		if pull.GetHead().GetSHA() == commit && pull.GetHead().GetRepo().GetID() == cmp.Or(repoID, pull.GetBase().GetRepo().GetID()) {
			return target{pull: pull, commit: commit, base: pull.GetBase().GetRef()}, nil
		}
	}
	return target{commit: commit, nowhere: "no open pull request is at the planned commit"}, err
}

func pullNumbered(ctx context.Context, repo *github.Repo, address Address) (target, error) {
	pull, _, err := repo.PullRequests.Get(ctx, repo.Owner, repo.Name, address.Pull)
	t := target{pull: pull, commit: strings.ToLower(address.Commit), base: pull.GetBase().GetRef()}
	if head := pull.GetHead().GetSHA(); strings.HasPrefix(head, t.commit) {
		t.commit = head
	} else {
		t.commit, t.pull, t.nowhere = "", nil, "--commit is not the pull request's head, which is "+head
	}
	return t, err
}

// confirm keeps a slow or repeated run from overwriting the review of a newer commit.
func (t *target) confirm(ctx context.Context, repo *github.Repo) error {
	if t.pull == nil {
		return nil
	}
	now, _, err := repo.PullRequests.Get(ctx, repo.Owner, repo.Name, t.pull.GetNumber())
	switch {
	case err != nil:
		return err
	case now.GetState() != "open":
		t.nowhere = "the pull request is closed"
	case now.GetHead().GetSHA() != t.commit:
		t.nowhere = "the pull request has a newer commit"
	}
	return nil
}

func (t *target) isFork() bool {
	return t.pull.GetHead().GetRepo().GetID() != t.pull.GetBase().GetRepo().GetID()
}
