package review

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/repo"
	"github.com/replan-bot/replan/internal/source"
)

// Landed returns a commit that is on one of the repository's branches, for [Run] to find its applies.
// pull is the merged pull request that it is the result or the head of. It may be nil.
func Landed(client *github.Repo, files *repo.Cache, sha, defaultBranch string, pull *gogithub.PullRequest) *source.Commit {
	return &source.Commit{
		Repo: client, SHA: sha, Pull: pull, Landed: true, Default: defaultBranch,
		Revision: &repo.Revision{Repo: client, Cache: files, Head: sha, Base: pull.GetBase().GetSHA()},
	}
}

// Merged returns the last commit of a merged pull request, for [Run] to review it as it stood.
func Merged(client *github.Repo, files *repo.Cache, defaultBranch string, pull *gogithub.PullRequest) *source.Commit {
	commit := Landed(client, files, pull.GetHead().GetSHA(), defaultBranch, pull)
	commit.Landed, commit.Branch = false, pull.GetBase().GetRef()
	return commit
}

// MergedAt returns the pull request to give [Landed], or nil.
func MergedAt(ctx context.Context, client *github.Repo, sha string) (*gogithub.PullRequest, error) {
	pulls, _, err := client.PullRequests.ListPullRequestsWithCommit(ctx, client.Owner, client.Name, sha, &gogithub.ListOptions{PerPage: 100})
	if status := github.Status(err); err != nil && status != http.StatusNotFound && status != http.StatusUnprocessableEntity {
		return nil, fmt.Errorf("find the commit's pull request: %w", err)
	}
	i := slices.IndexFunc(pulls, func(p *gogithub.PullRequest) bool {
		return p.MergedAt != nil && (p.GetMergeCommitSHA() == sha || p.GetHead().GetSHA() == sha)
	})
	if i < 0 {
		return nil, nil
	}
	return pulls[i], nil
}
