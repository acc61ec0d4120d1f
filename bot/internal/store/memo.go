package store

import "context"

// Memos returns, by name, what syncs have saved since the subject came to its head.
func (s *Store) Memos(ctx context.Context, id string) (map[string][]byte, error) {
	type row struct {
		name string
		data []byte
	}
	rows, err := list(ctx, s, func(r *row) []any { return []any{&r.name, &r.data} }, `SELECT name, data FROM memos WHERE subject = $1`, id)
	if err != nil {
		return nil, err
	}
	memos := make(map[string][]byte, len(rows))
	for _, r := range rows {
		if memos[r.name], err = decompress(r.data); err != nil {
			return nil, err
		}
	}
	return memos, nil
}

// SaveMemo takes the place of an earlier memo of that name. The data must hold no secret.
func (s *Store) SaveMemo(ctx context.Context, id, name string, data []byte) error {
	return s.exec(ctx, `INSERT INTO memos VALUES ($1, $2, $3) ON CONFLICT (subject, name) DO UPDATE SET data = excluded.data`,
		id, name, compress(data))
}
