package queue

import (
	"context"
	"crypto/rand"
	"database/sql"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/rivertype"

	"github.com/replan-bot/replan/bot/internal/store"
)

type syncArgs struct {
	Subject string `json:"subject" river:"unique"`
	// Delivery is the one that led here, for the log.
	Delivery string `json:"delivery,omitempty"`
}

func (syncArgs) Kind() string { return "sync" }

func (syncArgs) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: syncQueue, UniqueOpts: river.UniqueOpts{ByArgs: true, ByState: []rivertype.JobState{
		rivertype.JobStateAvailable, rivertype.JobStatePending, rivertype.JobStateRetryable, rivertype.JobStateRunning, rivertype.JobStateScheduled,
	}}}
}

// wake makes a subject's job run now. One that is running learns at its end that the subject is wanted.
func (q *Queue) wake(ctx context.Context, args syncArgs) error {
	return q.Store.Transact(ctx, func(tx *sql.Tx) error {
		inserted, err := q.river.InsertTx(ctx, tx, args, nil)
		if err == nil && inserted.UniqueSkippedAsDuplicate {
			_, err = q.river.JobRetryTx(ctx, tx, inserted.Job.ID)
		}
		return err
	})
}

func (q *Queue) wakeAll(ctx context.Context, subjects []store.Subject, delivery string) error {
	for _, subject := range subjects {
		subject.Round = "" // it may be out of date
		// Without a hint, its sync could take it that nothing has happened.
		if err := q.Store.Hint(ctx, subject, "", "pull/woken/"+rand.Text()); err != nil {
			return err
		}
		if err := q.wake(ctx, syncArgs{subject.ID(), delivery}); err != nil {
			return err
		}
	}
	return nil
}

// handOn completes a job, and inserts its successor unless next is nil.
// A snooze would do the same outside the transaction, where an event could find the job still running and be missed.
func (q *Queue) handOn(ctx context.Context, tx *sql.Tx, job *river.Job[syncArgs], next *river.InsertOpts) error {
	if _, err := river.JobCompleteTx[riverdriver.Driver[*sql.Tx]](ctx, tx, job); err != nil || next == nil {
		return err
	}
	_, err := q.river.InsertTx(ctx, tx, job.Args, next)
	return err
}
