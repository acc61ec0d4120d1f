package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/replan-bot/replan/internal/history"
)

// History is the history of one repository, as a [history.Store].
type History struct {
	store                *Store
	installation, repoID int64
}

// History returns that of a subject's repository.
func (s *Store) History(of Subject) History { return History{s, of.Installation, of.RepoID} }

// perStatement bounds a statement's parameters, since SQLite's driver takes quadratic time to bind them.
const perStatement = 200

// Find implements [history.Store].
func (h History) Find(ctx context.Context, keys []history.Key) (history.History, error) {
	type row struct {
		history.Record
		time int64
		data []byte
	}
	found := history.History{}
	for some := range slices.Chunk(keys, perStatement) {
		args := []any{h.repoID}
		for _, key := range some {
			args = append(args, string(key))
		}
		rows, err := list(ctx, h.store, func(r *row) []any { return []any{&r.Key, &r.Slot, &r.time, &r.data} },
			`SELECT topic, slot, time, data FROM history WHERE repo_id = $1 AND topic IN (`+parameters(2, len(some))+`) ORDER BY topic, slot`, args...)
		if err != nil {
			return nil, err
		}
		for _, r := range rows {
			if err := json.Unmarshal(r.data, &r.Record); err != nil {
				return nil, err
			}
			r.At = time.UnixMilli(r.time)
			found[r.Key] = append(found[r.Key], r.Record)
		}
	}
	return found, nil
}

// Add implements [history.Store]. No two of the records may have one place.
func (h History) Add(ctx context.Context, records []history.Record) error {
	const perTransaction = 2000 // so that a large apply holds up no delivery
	for some := range slices.Chunk(inOrder(records), perTransaction) {
		if err := h.store.Transact(ctx, func(tx *sql.Tx) error { return h.add(ctx, tx, some) }); err != nil {
			return err
		}
	}
	return nil
}

// Replace makes the records the only ones in their slot.
func (h History) Replace(ctx context.Context, slot string, records []history.Record) error {
	return h.store.Transact(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM history WHERE repo_id = $1 AND slot = $2 AND slot <> ''`, h.repoID, slot); err != nil {
			return err
		}
		return h.add(ctx, tx, inOrder(records))
	})
}

// inOrder makes two writers lock rows in the same order, and drops twins, which PostgreSQL refuses in one statement.
func inOrder(records []history.Record) []history.Record {
	byPlace := func(a, b history.Record) int { return strings.Compare(string(a.Key)+a.Slot, string(b.Key)+b.Slot) }
	return slices.CompactFunc(slices.SortedFunc(slices.Values(records), byPlace), func(a, b history.Record) bool { return byPlace(a, b) == 0 })
}

func (h History) add(ctx context.Context, tx *sql.Tx, records []history.Record) error {
	const columns = 4
	for some := range slices.Chunk(records, perStatement/columns) {
		args, rows := []any{h.repoID, h.installation}, make([]string, len(some))
		for i, r := range some {
			data, err := json.Marshal(r)
			if err != nil {
				return err
			}
			rows[i] = "($1, $2, " + parameters(len(args)+1, columns) + ")"
			args = append(args, string(r.Key), r.Slot, r.At.UnixMilli(), string(data))
		}
		//nolint:gosec // only the numbers of parameters are joined
		_, err := tx.ExecContext(ctx, `INSERT INTO history (repo_id, installation, topic, slot, time, data) VALUES `+strings.Join(rows, ", ")+`
			ON CONFLICT (repo_id, topic, slot) DO UPDATE SET installation = excluded.installation, time = excluded.time, data = excluded.data
			WHERE excluded.time >= history.time`, args...)
		if err != nil {
			return err
		}
	}
	return nil
}

// parameters returns n of them, such as "$2, $3".
func parameters(first, n int) string {
	all := make([]string, n)
	for i := range all {
		all[i] = fmt.Sprint("$", first+i)
	}
	return strings.Join(all, ", ")
}

// ExpireHistory deletes the records that are so old.
func (s *Store) ExpireHistory(ctx context.Context, age time.Duration) error {
	return s.exec(ctx, `DELETE FROM history WHERE time < $1`, fromNow(-age))
}
