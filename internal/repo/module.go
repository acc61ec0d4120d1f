package repo

import (
	"context"
	"fmt"
	"slices"
	"time"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/internal/github"
)

const (
	maxModuleBytes   = 128 << 20 // unpacked
	maxCollaborators = 5_000
)

// Module returns the files of a commit that holds a remote module. The caller sees to it that it may read them.
// Any author may name any repository, so they are kept apart from those of pull requests, within smaller bounds.
func (c *Cache) Module(ctx context.Context, r *github.Repo, commit string) (*Tree, error) {
	return fetchTree(ctx, c.modules, r, commit, maxModuleBytes)
}

// Collaborators returns the sorted logins of those who have access to a repository, as they were within the last hour.
// affiliation is "all" or "outside".
func (c *Cache) Collaborators(ctx context.Context, r *github.Repo, affiliation string) ([]string, error) {
	hour := time.Now().Truncate(time.Hour)
	logins, err := c.collaborators.Get(ctx, key{r.URL(), fmt.Sprint(affiliation, hour.Unix())}, func() (logins []string, weight int64, err error) {
		_, err = github.All(func(page gogithub.ListOptions) ([]struct{}, *gogithub.Response, error) {
			users, response, err := r.Repositories.ListCollaborators(ctx, r.Owner, r.Name, &gogithub.ListCollaboratorsOptions{Affiliation: affiliation, ListOptions: page})
			for _, user := range users {
				logins = append(logins, user.GetLogin())
			}
			if err == nil && len(logins) > maxCollaborators {
				response.NextPage = 0
			}
			return nil, response, err
		})
		slices.Sort(logins)
		return logins, int64(10 + len(logins)), err
	})
	switch {
	case err != nil:
		return nil, err
	case len(logins) > maxCollaborators:
		return nil, fmt.Errorf("the repository has more than %d collaborators, %w", maxCollaborators, ErrTooLarge)
	}
	return logins, nil
}
