package analyzers

import (
	"github.com/replan-bot/replan/analyzers/internal/secret"
	"github.com/replan-bot/replan/analyzers/report"
)

// Secrets are those of all plans in one review: one unit's sensitive output is often another's unmarked input.
// It is safe for concurrent use.
type Secrets struct {
	// A function, so that printing Secrets with any verb shows no value.
	pool func() *secret.Pool
}

// NewSecrets returns an empty set. The key makes its fingerprints useless to whoever lacks it,
// and may be nil if they are not stored.
func NewSecrets(key []byte) *Secrets {
	pool := secret.NewPool(key)
	return &Secrets{pool: func() *secret.Pool { return pool }}
}

// Learn adds what a plan marks as sensitive. If the plan is from a log, then what stands in the place
// of its masks is secret in each plan that is explained later.
func (s *Secrets) Learn(p *Plan) { s.pool().Learn(p.model()) }

// Hide masks a report that was made before all secrets were known, or by an earlier version of replan.
// It reports whether the report has changed.
func (s *Secrets) Hide(r *report.Report) (changed bool) { return s.pool().Hide(r) }

// Fingerprints returns keyed hashes, by which the secrets can be found again but not read.
func (s *Secrets) Fingerprints() []byte { return s.pool().Fingerprints() }

// Add adds the fingerprints of secrets with the same key.
func (s *Secrets) Add(fingerprints []byte) error { return s.pool().Add(fingerprints) }

func (s *Secrets) shared() *secret.Pool {
	if s == nil {
		return nil
	}
	return s.pool()
}
