package store

import (
	"context"
	"database/sql"
)

// SaveEdits replaces the keys of the edits that stand in a pull request's plans.
func (s *Store) SaveEdits(ctx context.Context, id string, edits []string) error {
	return s.Transact(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM edits WHERE subject = $1`, id); err != nil {
			return err
		}
		for _, edit := range edits {
			if _, err := tx.ExecContext(ctx, `INSERT INTO edits VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, edit); err != nil {
				return err
			}
		}
		return nil
	})
}

// Elsewhere returns, for each of a pull request's edits, the first two other pull requests of the repository that have it.
// One at the same commit does not count.
func (s *Store) Elsewhere(ctx context.Context, id string) (map[string][]int, error) {
	type row struct {
		edit string
		pull int
	}
	rows, err := list(ctx, s, func(r *row) []any { return []any{&r.edit, &r.pull} }, `
		SELECT edit, pull FROM (
			SELECT mine.edit, other.pull, ROW_NUMBER() OVER (PARTITION BY mine.edit ORDER BY other.pull) AS place
			FROM subjects self
			JOIN edits mine ON mine.subject = self.id
			JOIN edits theirs ON theirs.edit = mine.edit
			JOIN subjects other ON other.id = theirs.subject AND other.repo_id = self.repo_id AND other.head <> self.head
			WHERE self.id = $1
		) AS shared WHERE place <= 2 ORDER BY pull`, id)
	pulls := map[string][]int{}
	for _, r := range rows {
		pulls[r.edit] = append(pulls[r.edit], r.pull)
	}
	return pulls, err
}
