package queue

import (
	"context"
	"database/sql"
	"sync"
	"time"

	"github.com/riverqueue/river"
)

// insertTimeout is how long GitHub waits for an answer.
const insertTimeout = 10 * time.Second

// batcher stores the jobs that arrive during one insert together in the next.
// Many cost about as much as one, so a burst of deliveries does not queue for the database.
type batcher struct {
	client *river.Client[*sql.Tx]
	turn   sync.Mutex // held during an insert

	mu   sync.Mutex
	next *batch
}

type batch struct {
	jobs []river.InsertManyParams
	// store runs once, and returns to every caller when the jobs are stored.
	store func() error
}

// insert does not end with ctx, since others wait for the same insert.
func (b *batcher) insert(ctx context.Context, args river.JobArgs) error {
	b.mu.Lock()
	if b.next == nil {
		b.next = &batch{store: sync.OnceValue(func() error { return b.flush(context.WithoutCancel(ctx)) })}
	}
	own := b.next
	own.jobs = append(own.jobs, river.InsertManyParams{Args: args})
	b.mu.Unlock()
	return own.store()
}

func (b *batcher) flush(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, insertTimeout)
	defer cancel()
	b.turn.Lock()
	defer b.turn.Unlock()

	b.mu.Lock()
	jobs := b.next.jobs
	b.next = nil
	b.mu.Unlock()
	_, err := b.client.InsertMany(ctx, jobs)
	return err
}
