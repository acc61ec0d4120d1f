package dispatch

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/replan-bot/replan/bot/internal/store"
	"github.com/replan-bot/replan/internal/github"
)

// Expire deletes the subjects that have had no event for so long. It keeps the pull requests that GitHub says are open,
// or their errors and acceptances would vanish with age.
func (d *Dispatcher) Expire(ctx context.Context, retention time.Duration) error {
	idle, err := d.Store.Idle(ctx, retention)
	for _, subject := range idle {
		err = errors.Join(err, d.keepIfOpen(ctx, subject))
	}
	return errors.Join(err, d.Store.Expire(ctx, retention))
}

func (d *Dispatcher) keepIfOpen(ctx context.Context, s store.Subject) error {
	repo := d.App.Repo(s.Installation, s.RepoID, s.Repo)
	pull, _, err := repo.PullRequests.Get(ctx, repo.Owner, repo.Name, s.Pull)
	switch gone := errors.Is(err, github.ErrNoAccess) || github.Status(err) == http.StatusNotFound; {
	case err != nil && !gone:
		return err
	case pull.GetState() == "open":
		return d.Store.Keep(ctx, s.ID())
	}
	return d.Store.Move(ctx, s.ID(), store.Head{Seen: time.Now()})
}
