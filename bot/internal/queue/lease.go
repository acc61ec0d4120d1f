package queue

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

// River takes a job for dead only once its timeout has passed, which for a sync is half an hour.
// So a running job keeps writing the time to its output, and one that has stopped doing so is revived.

var errLeaseLost = errors.New("the job could give no sign of life")

// keepAlive stops a job whose signs of life do not reach the database, before another process can revive it.
func (q *Queue) keepAlive(ctx context.Context, job *rivertype.JobRow, work func(context.Context) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	expiry := time.AfterFunc(q.Pace.Lease, func() { stop(errLeaseLost) })
	defer expiry.Stop()
	go func() {
		for ticks := time.Tick(q.Pace.Lease / 4); ; {
			select {
			case <-ctx.Done():
				return
			case now := <-ticks:
				// Cancelling a statement can cost SQLite its one connection.
				if _, err := q.river.JobUpdate(context.WithoutCancel(ctx), job.ID, &river.JobUpdateParams{Output: now}); err == nil && ctx.Err() == nil {
					expiry.Reset(q.Pace.Lease - time.Since(now))
				}
			}
		}
	}()
	return work(ctx)
}

// revive makes the running jobs available again that have been silent for so long.
func (q *Queue) revive(ctx context.Context, silence time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	running, err := q.river.JobList(ctx, river.NewJobListParams().States(rivertype.JobStateRunning).First(10_000))
	if err != nil {
		return err
	}
	for _, job := range running.Jobs {
		if silence > 0 && time.Since(lastSign(job)) < silence {
			continue
		}
		var args syncArgs
		_ = json.Unmarshal(job.EncodedArgs, &args) // a job of another kind has no subject
		if deaths := job.Attempt - len(job.Errors); args.Subject != "" && deaths >= 2 {
			job.Queue = suspectQueue
		}
		if err := q.Store.Revive(ctx, job.ID, job.Attempt, job.Queue, args.Subject); err != nil {
			return err
		}
	}
	return nil
}

func lastSign(job *rivertype.JobRow) time.Time {
	var sign time.Time
	if json.Unmarshal(job.Output(), &sign) != nil || sign.Before(*job.AttemptedAt) {
		return *job.AttemptedAt
	}
	return sign
}
