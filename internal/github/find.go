package github

import (
	"context"
	"strings"

	gogithub "github.com/google/go-github/v60/github"
)

// URL returns the address of the site that the App is on.
func (a *App) URL() string { return a.site.URL() }

// Find returns a repository and the App's installation on it. Without one, the error's [Status] is 404.
func (a *App) Find(ctx context.Context, fullName string) (installation int64, repo *gogithub.Repository, err error) {
	owner, name, _ := strings.Cut(fullName, "/")
	found, _, err := a.Client().Apps.FindRepositoryInstallation(ctx, owner, name)
	if err != nil {
		return 0, nil, err
	}
	repo, _, err = a.scoped(scope{installation: found.GetID(), name: fullName}).Repositories.Get(ctx, owner, name)
	return found.GetID(), repo, err
}
