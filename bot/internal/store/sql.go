package store

import (
	"context"
	"database/sql"
	"time"
)

// turn waits for a turn, and returns what ends it. If ctx ends first, the statement fails by itself.
func (s *Store) turn(ctx context.Context) (end func()) {
	select {
	case s.turns <- struct{}{}:
		return func() { <-s.turns }
	case <-ctx.Done():
		return func() {}
	}
}

// row runs a statement that returns one row.
func (s *Store) row(ctx context.Context, columns []any, statement string, args ...any) error {
	defer s.turn(ctx)()
	return s.db.QueryRowContext(ctx, statement, args...).Scan(columns...)
}

func (s *Store) exec(ctx context.Context, statement string, args ...any) error {
	defer s.turn(ctx)()
	_, err := s.db.ExecContext(ctx, statement, args...)
	return err
}

// Transact commits what work does, unless that fails. work must use only tx.
func (s *Store) Transact(ctx context.Context, work func(*sql.Tx) error) error {
	defer s.turn(ctx)()
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it fails after a commit
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// list runs a query. columns says where in an item each column goes.
func list[T any](ctx context.Context, s *Store, columns func(*T) []any, query string, args ...any) ([]T, error) {
	defer s.turn(ctx)()
	rows, err := s.db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var items []T
	for rows.Next() {
		var item T
		if err := rows.Scan(columns(&item)...); err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, rows.Err()
}

func oneColumn[T any](item *T) []any { return []any{item} }

func fromNow(d time.Duration) int64 { return time.Now().Add(d).UnixMilli() }
