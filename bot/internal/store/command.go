package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/replan-bot/replan/bot/internal/command"
)

// StrangersPerDay is how many commands one pull request takes from all who lack write permission together.
const StrangersPerDay = 5

var errNotRecorded = errors.New("the command is not recorded")

// Record stores a command and wants its subject, unless it is one too many from strangers. One that is known already is not stored again.
func (s *Store) Record(ctx context.Context, subject Subject, c command.Command) (recorded bool, err error) {
	err = s.Transact(ctx, func(tx *sql.Tx) error {
		// This locks the subject's row, so that replicas count in turn.
		if err := want(ctx, tx, subject); err != nil {
			return err
		}
		var strangers, twins int
		err := tx.QueryRowContext(ctx, `
			SELECT COUNT(*) FILTER (WHERE NOT trusted AND received > $2), COUNT(*) FILTER (WHERE comment = $3 AND thread = $4)
			FROM commands WHERE subject = $1`, subject.ID(), fromNow(-24*time.Hour), c.Comment, c.Thread).Scan(&strangers, &twins)
		if err != nil {
			return err
		}
		if twins > 0 {
			return nil
		}
		if !c.Trusted && strangers >= StrangersPerDay {
			return errNotRecorded
		}
		_, err = tx.ExecContext(ctx, `INSERT INTO commands VALUES ($1, $2, $3, $4, $5, $6, $7, $8, FALSE)`,
			subject.ID(), c.Comment, c.Thread, c.Login, string(c.Verb), c.Argument, c.Trusted, fromNow(0))
		return err
	})
	if errors.Is(err, errNotRecorded) {
		return false, nil
	}
	return err == nil, err
}

// Unanswered lists the oldest first.
func (s *Store) Unanswered(ctx context.Context, id string) ([]command.Command, error) {
	columns := func(c *command.Command) []any {
		return []any{&c.Comment, &c.Thread, &c.Login, &c.Verb, &c.Argument, &c.Trusted}
	}
	return list(ctx, s, columns, `
		SELECT comment, thread, login, verb, argument, trusted FROM commands WHERE subject = $1 AND NOT answered ORDER BY comment`, id)
}

// Answered records that a command is done with.
func (s *Store) Answered(ctx context.Context, id string, c command.Command) error {
	return s.exec(ctx, `UPDATE commands SET answered = TRUE WHERE subject = $1 AND comment = $2 AND thread = $3`, id, c.Comment, c.Thread)
}
