package queue

import (
	"context"
	"errors"
	"time"

	"github.com/riverqueue/river"
	"github.com/sirupsen/logrus"

	"github.com/replan-bot/replan/bot/internal/event"
	"github.com/replan-bot/replan/internal/github"
)

type eventArgs struct{ event.Event }

func (eventArgs) Kind() string { return "event" }

// Add stores an event. Once it returns, the event outlives the process.
func (q *Queue) Add(ctx context.Context, e event.Event) error {
	return q.batcher.insert(ctx, eventArgs{e})
}

type probeArgs struct{}

func (probeArgs) Kind() string { return "probe" }

// Probe fails if no event could be stored. Only a write finds a database that is full or read-only.
func (q *Queue) Probe(ctx context.Context) error { return q.batcher.insert(ctx, probeArgs{}) }

type eventWorker struct {
	river.WorkerDefaults[eventArgs]
	*Queue
}

func (*eventWorker) Timeout(*river.Job[eventArgs]) time.Duration { return time.Minute }

func (w *eventWorker) Work(ctx context.Context, job *river.Job[eventArgs]) error {
	e := job.Args.Event
	log := w.Log.WithFields(logrus.Fields{"delivery": e.Delivery, "event": e.Type, "installation": e.Installation, "repository": e.Repo})
	subjects, err := w.Dispatcher.Dispatch(ctx, e)
	switch until, limited := github.LimitedUntil(err); {
	case limited:
		log.WithError(err).Warn("put off an event")
		return snoozeUntil(until)
	case errors.Is(err, github.ErrNoAccess):
		log.WithError(err).Info("dropped an event")
		return nil
	case err != nil:
		log.WithError(err).WithField("attempt", job.Attempt).Error("failed on an event")
		return err
	}
	for _, subject := range subjects {
		if err := w.wake(ctx, syncArgs{subject.ID(), e.Delivery}); err != nil {
			return err
		}
	}
	return w.learnFrom(ctx, added(e))
}

func snoozeUntil(t time.Time) error { return river.JobSnooze(max(time.Until(t), 0)) }
