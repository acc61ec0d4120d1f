package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"log/slog"

	"github.com/riverqueue/river/rivermigrate"
)

// A migration's version is its place among these files. One that has been released never changes.
//
//go:embed migrations/*.sql
var migrations embed.FS

func (s *Store) migrate(ctx context.Context) error {
	unlock, err := s.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	migrator, err := rivermigrate.New(s.Driver, &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	if _, err := migrator.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
		return err
	}
	return s.Transact(ctx, func(tx *sql.Tx) error { return migrateOwn(ctx, tx) })
}

// lock keeps other processes from migrating too. SQLite takes its lock, for good, on entering WAL mode.
func (s *Store) lock(ctx context.Context) (unlock func(), err error) {
	if s.Exclusive() {
		return func() {}, s.exec(ctx, `PRAGMA journal_mode = WAL`)
	}
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	unlock = func() { _ = tx.Rollback() } // a lost connection unlocks too
	if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock(hashtext('replan migrations'))`); err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}

func migrateOwn(ctx context.Context, tx *sql.Tx) error {
	files, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)`); err != nil {
		return err
	}
	var version int
	if err := tx.QueryRowContext(ctx, `SELECT COALESCE(MAX(version), 0) FROM migrations`).Scan(&version); err != nil {
		return err
	}
	if version > len(files) {
		return fmt.Errorf("a newer replan has migrated it to version %d, and this one knows only version %d", version, len(files))
	}
	for ; version < len(files); version++ {
		text, err := migrations.ReadFile(files[version])
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, fmt.Sprintf("%s\nINSERT INTO migrations VALUES (%d)", text, version+1)); err != nil {
			return fmt.Errorf("%s: %w", files[version], err)
		}
	}
	return nil
}
