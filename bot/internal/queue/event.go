package queue

import (
	"context"
	"errors"
	"time"

	"github.com/riverqueue/river"
	"github.com/sirupsen/logrus"

	"github.com/replan-bot/replan/bot/internal/event"
	"github.com/replan-bot/replan/bot/internal/store"
	"github.com/replan-bot/replan/internal/github"
)

type eventArgs struct{ event.Event }

func (eventArgs) Kind() string { return "event" }

// Add stores an event. Once it returns, the event outlives the process.
func (q *Queue) Add(ctx context.Context, e event.Event) error {
	return q.batcher.insert(ctx, eventArgs{e}, nil)
}

type eventWorker struct {
	river.WorkerDefaults[eventArgs]
	*Queue
}

func (w *eventWorker) NextRetry(job *river.Job[eventArgs]) time.Time {
	return time.Now().Add(w.Pace.backoff(job.Attempt))
}

func (w *eventWorker) Work(ctx context.Context, job *river.Job[eventArgs]) error {
	e := job.Args.Event
	log := w.Log.WithFields(logrus.Fields{"delivery": e.Delivery, "event": e.Type, "installation": e.Installation, "repository": e.Repo})
	subjects, err := w.Dispatcher.Dispatch(ctx, e)
	if until, limited := github.LimitedUntil(err); limited {
		log.WithError(err).Warn("put off an event")
		return river.JobSnooze(max(time.Until(until), 0))
	}
	if errors.Is(err, github.ErrNoAccess) {
		log.WithError(err).Info("dropped an event")
		return nil
	}
	if err != nil {
		log.WithError(err).WithField("attempt", job.Attempt).Error("failed on an event")
		return err
	}
	return w.nudgeAll(ctx, subjects, e.Delivery)
}

func (q *Queue) nudgeAll(ctx context.Context, subjects []store.Subject, delivery string) error {
	for _, subject := range subjects {
		if err := q.nudge(ctx, syncArgs{subject.ID(), delivery}); err != nil {
			return err
		}
	}
	return nil
}
