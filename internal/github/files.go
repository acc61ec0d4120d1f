package github

import (
	"context"
	"net/http"

	gogithub "github.com/google/go-github/v60/github"
)

// PullFiles returns the first 3,000 files that a pull request changes, or none if GitHub finds its diff too large.
func (r *Repo) PullFiles(ctx context.Context, pull int) ([]*gogithub.CommitFile, error) {
	files, err := All(func(page gogithub.ListOptions) ([]*gogithub.CommitFile, *gogithub.Response, error) {
		return r.PullRequests.ListFiles(ctx, r.Owner, r.Name, pull, &page)
	})
	if status := Status(err); status == http.StatusUnprocessableEntity || status == http.StatusNotAcceptable {
		return nil, nil
	}
	return files, err
}
