package store

import (
	"context"
	"database/sql"
	"time"
)

// AddTask wants a subject, and keeps a request for a result on its head. It does nothing more for a repeated request.
func (s *Store) AddTask(ctx context.Context, subject Subject, head, id string, sealed []byte) error {
	return s.Transact(ctx, func(tx *sql.Tx) error {
		if err := want(ctx, tx, subject); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO tasks VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`, id, subject.ID(), head, fromNow(0), sealed)
		return err
	})
}

// Tasks returns those of a pull request's commit, oldest first.
func (s *Store) Tasks(ctx context.Context, repoID int64, pull int, commit string) ([][]byte, error) {
	subject := Subject{RepoID: repoID, Pull: pull}
	return list(ctx, s, oneColumn[[]byte], `SELECT sealed FROM tasks WHERE subject = $1 AND head = $2 ORDER BY received, id`, subject.ID(), commit)
}

// DropTask deletes one.
func (s *Store) DropTask(ctx context.Context, id string) error {
	return s.exec(ctx, `DELETE FROM tasks WHERE id = $1`, id)
}

// ExpireTasks deletes those that came so long ago.
func (s *Store) ExpireTasks(ctx context.Context, age time.Duration) error {
	return s.exec(ctx, `DELETE FROM tasks WHERE received < $1`, fromNow(-age))
}
