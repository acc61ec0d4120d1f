package github

import (
	"context"

	gogithub "github.com/google/go-github/v60/github"
)

// Statuses returns all that were ever set on a commit, newest first.
func (r *Repo) Statuses(ctx context.Context, commit string) ([]*gogithub.RepoStatus, error) {
	return All(func(page gogithub.ListOptions) ([]*gogithub.RepoStatus, *gogithub.Response, error) {
		return r.Repositories.ListStatuses(ctx, r.Owner, r.Name, commit, &page)
	})
}

// Conversation returns the comments on a pull request that are not on its diff, oldest first.
func (r *Repo) Conversation(ctx context.Context, pull int) ([]*gogithub.IssueComment, error) {
	return All(func(page gogithub.ListOptions) ([]*gogithub.IssueComment, *gogithub.Response, error) {
		return r.Issues.ListComments(ctx, r.Owner, r.Name, pull, &gogithub.IssueListCommentsOptions{ListOptions: page})
	})
}
