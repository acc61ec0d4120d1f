// Package store keeps the bot's state in SQLite or PostgreSQL, with the same statements for both.
// It is given no secret: of a plan it sees only the masked report.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river/riverdriver"
	"modernc.org/sqlite"
	sqlitelib "modernc.org/sqlite/lib"
)

// Store is an open database whose tables are up to date.
type Store struct {
	// Driver lets River keep its jobs in the same database.
	Driver riverdriver.Driver[*sql.Tx]

	db   *sql.DB
	pool *pgxpool.Pool // nil for SQLite
	// turns admits fewer statements than there are connections, or one. database/sql serves
	// those who wait in random order, so a delivery would otherwise wait behind every worker.
	turns chan struct{}
}

// Open opens PostgreSQL by a URL or a connection string, or else an SQLite file, which it creates if need be.
func Open(ctx context.Context, address string) (*Store, error) {
	s, err := connect(ctx, address)
	if err != nil {
		return nil, err
	}
	if err = s.migrate(ctx); err == nil && s.Exclusive() {
		err = s.exec(ctx, `DELETE FROM river_leader`) // River would wait for the last process's term to end
	}
	if err != nil {
		s.Close()
		if failure, ok := errors.AsType[*sqlite.Error](err); ok && failure.Code() == sqlitelib.SQLITE_BUSY {
			return nil, fmt.Errorf("another process is using %s; replicas need PostgreSQL", address)
		}
		return nil, err
	}
	return s, nil
}

// Exclusive reports whether no other process can be using the database.
func (s *Store) Exclusive() bool { return s.pool == nil }

// Close closes the database.
func (s *Store) Close() error {
	err := s.db.Close()
	if s.pool != nil {
		s.pool.Close()
	}
	return err
}
