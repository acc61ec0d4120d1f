package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

// Subject is what a sync brings up to date: a pull request, a commit of the merge queue, or one that has landed.
type Subject struct {
	Installation, RepoID int64
	Repo                 string
	// Pull is the pull request. For a commit of the queue it is the last one that was added, or 0 if that is not known.
	Pull   int
	Queue  Queue
	Landed Landed
	// Round names the latest request to read the plans again. Empty leaves the stored one as it is.
	Round string
}

// Queue places a commit in the merge queue. It is zero for a pull request.
type Queue struct {
	// Parent is the commit ahead, if that is known, and Base the branch that both are bound for.
	Commit, Parent, Base string
}

// Landed is a commit on one of the repository's branches, whose applies are watched. It is zero for any other subject.
type Landed struct {
	// Default is the repository's default branch.
	Commit, Default string
}

// ID identifies the subject.
func (s Subject) ID() string {
	if s.Landed.Commit != "" {
		return fmt.Sprintf("%d!%s", s.RepoID, s.Landed.Commit)
	}
	if s.Queue.Commit != "" {
		return fmt.Sprintf("%d@%s", s.RepoID, s.Queue.Commit)
	}
	return fmt.Sprintf("%d#%d", s.RepoID, s.Pull)
}

const subjectColumns = `installation, repo_id, repo, pull, queue_commit, queue_parent, queue_base, landed_commit, default_branch, round`

// isOpen is true of a pull request that was open when last seen.
const isOpen = `(head <> '' AND queue_commit = '' AND landed_commit = '')`

func (s *Subject) columns() []any {
	return []any{&s.Installation, &s.RepoID, &s.Repo, &s.Pull, &s.Queue.Commit, &s.Queue.Parent, &s.Queue.Base,
		&s.Landed.Commit, &s.Landed.Default, &s.Round}
}

// Want records that a subject needs a sync.
func (s *Store) Want(ctx context.Context, subject Subject) error {
	return s.Transact(ctx, func(tx *sql.Tx) error { return want(ctx, tx, subject) })
}

func want(ctx context.Context, tx *sql.Tx, s Subject) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO subjects (`+subjectColumns+`, id, touched, wanted)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, TRUE)
		ON CONFLICT (id) DO UPDATE SET
			installation = excluded.installation, repo = excluded.repo, touched = excluded.touched, wanted = TRUE,
			round = COALESCE(NULLIF(excluded.round, ''), subjects.round)`,
		s.Installation, s.RepoID, s.Repo, s.Pull, s.Queue.Commit, s.Queue.Parent, s.Queue.Base, s.Landed.Commit, s.Landed.Default, s.Round,
		s.ID(), fromNow(0))
	return err
}

// At returns the subjects that share the check of a commit.
func (s *Store) At(ctx context.Context, repoID int64, commit string) ([]Subject, error) {
	return list(ctx, s, (*Subject).columns, `SELECT `+subjectColumns+` FROM subjects WHERE repo_id = $1 AND head = $2 AND landed_commit = ''`, repoID, commit)
}

// Opened returns the installation's pull requests that were open when last seen.
func (s *Store) Opened(ctx context.Context, installation int64) ([]Subject, error) {
	return list(ctx, s, (*Subject).columns, `
		SELECT `+subjectColumns+` FROM subjects WHERE installation = $1 AND `+isOpen, installation)
}

// Head is the commit at which a subject was last seen. It is zero for a closed pull request.
type Head struct {
	Commit string
	Seen   time.Time
	// Terraform is false if the repository has none.
	Terraform bool
	// Deaths counts the syncs in a row at this commit that died with their process.
	Deaths int
}

// Move records a new head, and forgets what was read at the old one.
func (s *Store) Move(ctx context.Context, id string, head Head) error {
	return s.Transact(ctx, func(tx *sql.Tx) error {
		for _, table := range []string{"memos", "verdicts"} {
			if _, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE subject = $1`, id); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `UPDATE subjects SET head = $2, head_seen = $3, terraform = $4, deaths = 0 WHERE id = $1`,
			id, head.Commit, head.Seen.UnixMilli(), head.Terraform)
		return err
	})
}
