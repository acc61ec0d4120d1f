package queue

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/riverqueue/river"
	"github.com/sirupsen/logrus"

	"github.com/replan-bot/replan/bot/internal/panics"
	"github.com/replan-bot/replan/bot/internal/reconcile"
	"github.com/replan-bot/replan/bot/internal/store"
	"github.com/replan-bot/replan/internal/github"
)

// reportedFailures is the number of failures in a row from which the check says so: about two minutes of trying.
const reportedFailures = 8

type syncArgs struct {
	Subject string `json:"subject"`
	// Delivery is the one that led here, for the log.
	Delivery string `json:"delivery,omitempty"`
}

func (syncArgs) Kind() string { return "sync" }

func (q *Queue) nudge(ctx context.Context, args syncArgs) error {
	return q.batcher.insert(ctx, args, &river.InsertOpts{Queue: syncQueue, MaxAttempts: 1})
}

type syncWorker struct {
	river.WorkerDefaults[syncArgs]
	*Queue
}

func (*syncWorker) Timeout(*river.Job[syncArgs]) time.Duration { return 30 * time.Minute }

func (w *syncWorker) Work(ctx context.Context, job *river.Job[syncArgs]) error {
	claim, err := w.Store.Claim(ctx, job.Args.Subject)
	if claim == nil {
		return err
	}
	log := w.logFor(claim, job.Args.Delivery)
	next := w.sync(ctx, claim, log)

	// Even a sync that was cut short hands its subject on.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), store.Lease)
	defer cancel()
	if err := w.handOn(ctx, claim, next, job.Args); err != nil && !errors.Is(err, store.ErrLeaseLost) {
		log.WithError(err).Error("could not record the end of a sync")
	}
	return nil
}

func (w *syncWorker) logFor(claim *store.Claim, delivery string) logrus.FieldLogger {
	log := w.Log.WithFields(logrus.Fields{"installation": claim.Installation, "repository": claim.Repo, "pull_request": claim.Pull})
	if delivery != "" {
		log = log.WithField("delivery", delivery)
	}
	if claim.Queue.Commit != "" {
		log = log.WithField("merge_group", claim.Queue.Commit)
	}
	return log
}

// sync runs one sync under its lease, and decides what follows from how it ended.
func (w *syncWorker) sync(ctx context.Context, claim *store.Claim, log logrus.FieldLogger) (next reconcile.Next) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go w.renew(ctx, claim, cancel)

	start, result := time.Now(), "done"
	err := panics.Catch(func() (err error) {
		next, err = w.Syncer.Sync(ctx, claim, log)
		return err
	})
	switch until, limited := github.LimitedUntil(err); {
	case err == nil:
		claim.Failures, claim.Crashes = 0, 0
		log.WithField("commit", claim.Head.Commit).Info("synced")
	case limited:
		result, next.Wait = "rate_limited", max(time.Until(until), w.Pace.Tick)
		log.WithError(err).Warn("put off a sync")
	case errors.Is(ctx.Err(), context.Canceled):
		result, next.Wait = "interrupted", w.Pace.Tick
	case errors.Is(err, github.ErrNoAccess):
		result, next = "no_access", reconcile.Next{}
		w.lockedOut(ctx, claim, err, log)
	default:
		result, next.Wait = "failed", w.failed(ctx, claim, err, log)
	}
	if err != nil {
		claim.Failures = max(claim.Failures, 1) // it is not up to date, even if that has not cost it a try
	}
	w.Metrics.Syncs.WithLabelValues(result).Observe(time.Since(start).Seconds())
	return next
}

// renew keeps the lease until ctx ends. It stops the sync before another can have begun.
func (w *syncWorker) renew(ctx context.Context, claim *store.Claim, stop func()) {
	expiry := time.AfterFunc(store.Lease, stop)
	defer expiry.Stop()
	for ticks := time.Tick(store.Lease / 4); ; {
		select {
		case <-ctx.Done():
			return
		case start := <-ticks:
			if err := w.Store.Renew(ctx, claim); err == nil {
				expiry.Reset(store.Lease - time.Since(start))
			} else if errors.Is(err, store.ErrLeaseLost) {
				stop()
			}
		}
	}
}

// lockedOut keeps the subjects of a suspended installation, and forgets a repository that the App has lost.
func (w *syncWorker) lockedOut(ctx context.Context, claim *store.Claim, cause error, log logrus.FieldLogger) {
	log.WithError(cause).Info("dropped a sync")
	if github.Status(cause) == http.StatusForbidden {
		return
	}
	if err := w.Store.Forget(ctx, claim.Installation, claim.RepoID); err != nil {
		log.WithError(err).Error("could not delete a repository's data")
	}
}

// failed returns the wait until the next try, or 0 after the last.
func (w *syncWorker) failed(ctx context.Context, claim *store.Claim, cause error, log logrus.FieldLogger) time.Duration {
	claim.Failures++
	log.WithError(cause).WithField("attempt", claim.Failures).Error("failed on a sync")
	if claim.Failures >= reportedFailures {
		// The sync may have failed by using up its time.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), store.Lease/2)
		defer cancel()
		if err := w.Syncer.ReportFailure(ctx, claim, cause, log); err != nil {
			log.WithError(err).Error("could not say so on the check")
		}
	}
	if claim.Failures >= maxFailures {
		return 0
	}
	return w.Pace.backoff(claim.Failures)
}

func (w *syncWorker) handOn(ctx context.Context, claim *store.Claim, next reconcile.Next, args syncArgs) error {
	for _, subject := range next.Wake {
		subject.Round = "" // it may be out of date
		if err := w.Store.Want(ctx, subject); err != nil {
			return err
		}
	}
	wanted, err := w.Store.Release(ctx, claim, next.Wait)
	if err != nil {
		return err
	}
	if wanted {
		next.Wake = append(next.Wake, claim.Subject)
	}
	return w.nudgeAll(ctx, next.Wake, args.Delivery)
}
