package queue

import (
	"context"
	"errors"

	"github.com/riverqueue/river"

	"github.com/replan-bot/replan/internal/source/hcp"
)

type choresArgs struct{}

func (choresArgs) Kind() string { return "chores" }

// chores is not retried, since its next turn does what this one left.
func (q *Queue) chores(ctx context.Context, _ *river.Job[choresArgs]) error {
	expireErr := errors.Join(q.Dispatcher.Expire(ctx, q.Retention), q.Store.ExpireHistory(ctx, q.HistoryRetention), q.Store.ExpireTasks(ctx, hcp.Lifetime))
	missed, err := q.Dispatcher.CatchUp(ctx)
	if missed > 0 {
		q.Metrics.Redeliveries.Add(float64(missed))
		q.Log.WithField("deliveries", missed).Info("asked for missed deliveries")
	}
	if err := errors.Join(expireErr, err); err != nil {
		q.Log.WithError(err).Error("failed on the chores")
	}
	return nil
}
