package store

import (
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	"github.com/replan-bot/replan/internal/history"
)

// Version is one state that the plans of a pull request have been in.
type Version struct {
	// Since is when it began, and Digest is the same for the same plans.
	Since        time.Time
	Head, Digest string
}

// Versions lists those of a pull request, oldest first.
func (s *Store) Versions(ctx context.Context, id string) ([]Version, error) {
	type row struct {
		Version
		time int64
	}
	rows, err := list(ctx, s, func(r *row) []any { return []any{&r.time, &r.Head, &r.Digest} },
		`SELECT time, head, digest FROM snapshots WHERE subject = $1 ORDER BY time`, id)
	versions := make([]Version, len(rows))
	for i, r := range rows {
		versions[i] = Version{time.UnixMilli(r.time), r.Head, r.Digest}
	}
	return versions, err
}

// SaveSnapshot adds a version, unless the last one is the same. It returns all versions.
func (s *Store) SaveSnapshot(ctx context.Context, id, head string, snapshot history.Snapshot) (_ []Version, added bool, err error) {
	data, err := pack(snapshot)
	if err != nil {
		return nil, false, err
	}
	now := Version{time.Now(), head, fmt.Sprintf("%x", sha256.Sum256(data))}
	versions, err := s.Versions(ctx, id)
	if n := len(versions); err != nil || n > 0 && versions[n-1].Head == head && versions[n-1].Digest == now.Digest {
		return versions, false, err
	}
	return append(versions, now), true, s.exec(ctx, `INSERT INTO snapshots VALUES ($1, $2, $3, $4, $5)`, id, now.Since.UnixMilli(), head, now.Digest, data)
}

// Snapshot returns the plans of a version.
func (s *Store) Snapshot(ctx context.Context, id string, v Version) (snapshot history.Snapshot, err error) {
	var data []byte
	if err := s.row(ctx, oneColumn(&data), `SELECT data FROM snapshots WHERE subject = $1 AND time = $2`, id, v.Since.UnixMilli()); err != nil {
		return nil, err
	}
	return snapshot, unpack(data, &snapshot)
}

// SaveFingerprints keeps those of the secrets in a pull request's plans, also once it is closed.
func (s *Store) SaveFingerprints(ctx context.Context, id string, fingerprints []byte) error {
	return s.exec(ctx, `UPDATE subjects SET fingerprints = $2 WHERE id = $1`, id, fingerprints)
}

// Fingerprints returns what [Store.SaveFingerprints] has kept, or nil.
func (s *Store) Fingerprints(ctx context.Context, id string) ([]byte, error) {
	found, err := list(ctx, s, oneColumn[[]byte], `SELECT fingerprints FROM subjects WHERE id = $1`, id)
	if len(found) == 0 {
		return nil, err
	}
	return found[0], err
}
