package store

import (
	"context"
	"time"
)

// Forget deletes all that is stored about a repository, or with 0 about all of the installation.
func (s *Store) Forget(ctx context.Context, installation, repoID int64) error {
	for _, table := range []string{"subjects", "history"} {
		if err := s.exec(ctx, `DELETE FROM `+table+` WHERE installation = $1 AND (repo_id = $2 OR $2 = CAST(0 AS BIGINT))`, installation, repoID); err != nil {
			return err
		}
	}
	return nil
}

// ForgetIfEmpty deletes a subject that holds only its repository's name, as one does that a late delivery made.
func (s *Store) ForgetIfEmpty(ctx context.Context, id string) error {
	return s.exec(ctx, `DELETE FROM subjects WHERE id = $1 AND head_seen = 0 AND NOT EXISTS (SELECT 1 FROM commands WHERE subject = $1)`, id)
}

// Idle returns the pull requests that were open when last seen, and have had no event for so long.
func (s *Store) Idle(ctx context.Context, age time.Duration) ([]Subject, error) {
	return list(ctx, s, (*Subject).columns, `
		SELECT `+subjectColumns+` FROM subjects WHERE touched < $1 AND `+isOpen, fromNow(-age))
}

// Keep counts as an event for [Store.Idle] and [Store.Expire].
func (s *Store) Keep(ctx context.Context, id string) error {
	return s.exec(ctx, `UPDATE subjects SET touched = $2 WHERE id = $1`, id, fromNow(0))
}

// Expire deletes all that is stored about subjects that have had no event for so long, except open pull requests.
func (s *Store) Expire(ctx context.Context, age time.Duration) error {
	return s.exec(ctx, `DELETE FROM subjects WHERE touched < $1 AND NOT `+isOpen, fromNow(-age))
}
