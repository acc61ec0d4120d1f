package queue

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/riverqueue/river"
	"github.com/sirupsen/logrus"

	"github.com/replan-bot/replan/bot/internal/reconcile"
	"github.com/replan-bot/replan/bot/internal/store"
	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/panics"
)

// reportedFailures is the number of failures in a row from which the check says so: about two minutes of trying.
const reportedFailures = 8

// afterword is the time for what follows a sync, which may have used up its own.
const afterword = 10 * time.Second

type syncWorker struct {
	river.WorkerDefaults[syncArgs]
	*Queue
}

func (w *syncWorker) Work(ctx context.Context, job *river.Job[syncArgs]) error {
	claim, err := w.Store.Claim(ctx, job.Args.Subject)
	if err != nil {
		return err
	} else if claim == nil {
		return w.finish(ctx, job, reconcile.Next{})
	}
	log := w.logFor(claim, job.Args.Delivery)
	start, result := time.Now(), "done"
	defer func() { w.Metrics.Syncs.WithLabelValues(result).Observe(time.Since(start).Seconds()) }()
	next, err := w.sync(ctx, job, claim, log)
	if errors.Is(ctx.Err(), context.Canceled) {
		result = "interrupted"
		return ctx.Err()
	}

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), afterword)
	defer cancel()
	if err := w.wakeAll(ctx, next.Wake, job.Args.Delivery); err != nil {
		return err
	}
	switch until, limited := github.LimitedUntil(err); {
	case err == nil:
		log.WithField("commit", claim.Head.Commit).Info("synced")
		return w.finish(ctx, job, next)
	case errors.Is(err, errNoPlace):
		result = "interrupted"
		return w.Store.Transact(ctx, func(tx *sql.Tx) error { return w.handOn(ctx, tx, job, &river.InsertOpts{Queue: largeQueue}) })
	case limited:
		result = "rate_limited"
		log.WithError(err).Warn("put off a sync")
		return snoozeUntil(until)
	case errors.Is(err, github.ErrNoAccess):
		// The data stays until an event says that the App or the repository is gone.
		result = "no_access"
		log.WithError(err).Info("dropped a sync")
		return errors.Join(w.Store.ForgetIfEmpty(ctx, claim.ID()), w.finish(ctx, job, reconcile.Next{}))
	default:
		result = "failed"
		return w.fail(ctx, job, claim, err, log)
	}
}

func (w *syncWorker) logFor(claim *store.Claim, delivery string) logrus.FieldLogger {
	log := w.Log.WithFields(logrus.Fields{"installation": claim.Installation, "repository": claim.Repo, "pull_request": claim.Pull})
	if delivery != "" {
		log = log.WithField("delivery", delivery)
	}
	if claim.Landed.Commit != "" {
		log = log.WithField("landed", claim.Landed.Commit)
	}
	if claim.Queue.Commit != "" {
		log = log.WithField("merge_group", claim.Queue.Commit)
	}
	return log
}

func (w *syncWorker) sync(ctx context.Context, job *river.Job[syncArgs], claim *store.Claim, log logrus.FieldLogger) (next reconcile.Next, err error) {
	ticket := &ticket{budget: w.budget, mayWait: job.Queue != syncQueue}
	defer ticket.leave()
	err = panics.Catch(func() (err error) {
		next, err = w.Syncer.Sync(ctx, claim, ticket.admit, log)
		return err
	})
	return next, err
}

// finish ends the job of a sync that has succeeded, and plans its next look.
func (w *syncWorker) finish(ctx context.Context, job *river.Job[syncArgs], next reconcile.Next) error {
	return w.Store.Release(ctx, job.Args.Subject, !next.Behind, func(tx *sql.Tx, wanted bool) error {
		switch {
		case wanted:
			return w.handOn(ctx, tx, job, &river.InsertOpts{})
		case next.Wait > 0:
			return w.handOn(ctx, tx, job, &river.InsertOpts{ScheduledAt: time.Now().Add(next.Wait)})
		}
		return w.handOn(ctx, tx, job, nil)
	})
}

// fail leaves the next try to River, unless an event has come meanwhile, which may be the cure.
func (w *syncWorker) fail(ctx context.Context, job *river.Job[syncArgs], claim *store.Claim, cause error, log logrus.FieldLogger) error {
	failures := len(job.Errors) + 1
	log.WithError(cause).WithField("attempt", failures).Error("failed on a sync")
	if failures >= reportedFailures {
		if err := w.Syncer.ReportFailure(ctx, claim, cause, log); err != nil {
			log.WithError(err).Error("could not say so on the check")
		}
	}
	return w.Store.Release(ctx, claim.ID(), false, func(tx *sql.Tx, wanted bool) error {
		if !wanted {
			return cause
		}
		return w.handOn(ctx, tx, job, &river.InsertOpts{})
	})
}
