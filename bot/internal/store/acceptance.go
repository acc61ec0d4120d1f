package store

import (
	"context"

	"github.com/replan-bot/replan/templates"
)

// Accept takes the place of an earlier acceptance of the same finding.
func (s *Store) Accept(ctx context.Context, id, signature string, a templates.Acceptance) error {
	return s.exec(ctx, `
		INSERT INTO acceptances VALUES ($1, $2, $3, $4)
		ON CONFLICT (subject, signature) DO UPDATE SET login = excluded.login, reason = excluded.reason`, id, signature, a.By, a.Reason)
}

// Acceptances returns them by their finding's signature. A commit of the merge queue
// has those of its own pull request and of those ahead, whose changes it holds too.
func (s *Store) Acceptances(ctx context.Context, id string) (map[string]templates.Acceptance, error) {
	type row struct {
		signature string
		templates.Acceptance
	}
	rows, err := list(ctx, s, func(r *row) []any { return []any{&r.signature, &r.By, &r.Reason} }, `
		WITH RECURSIVE line (repo_id, pull, parent, place) AS (
			SELECT repo_id, pull, queue_parent, 1 FROM subjects WHERE id = $1
			UNION ALL
			SELECT ahead.repo_id, ahead.pull, ahead.queue_parent, place + 1
			FROM line JOIN subjects ahead ON ahead.id = line.repo_id || '@' || line.parent
			WHERE place < 100
		)
		SELECT signature, login, reason FROM line JOIN acceptances ON subject = line.repo_id || '#' || line.pull
		ORDER BY place DESC`, id)
	accepted := map[string]templates.Acceptance{}
	for _, r := range rows {
		accepted[r.signature] = r.Acceptance
	}
	return accepted, err
}
