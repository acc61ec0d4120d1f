package secret

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"slices"
	"strings"
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Pool has the secrets of all plans of a review, as keyed hashes. It is safe for concurrent use, and a nil Pool is empty.
//
// Its secrets are masked where they are shown, but do not make the strings around them unknown to the analysis:
// logs often mask an account's number, which is in every id.
type Pool struct {
	mu    sync.RWMutex
	known values
	// logged has the resources of which a log has masked something, by their address or, if that is masked, their block's.
	logged map[plan.Address][]*plan.Resource
}

// NewPool returns an empty pool. Without the key, its fingerprints are no help in guessing a secret.
func NewPool(key []byte) *Pool {
	keyed := keyedMatcher(sha256.Sum256(append([]byte("replan secrets\x00"), key...)))
	return &Pool{known: values{keyed, keyed}, logged: map[plan.Address][]*plan.Resource{}}
}

// Learn adds what a plan marks, and notes where its log has masks.
func (p *Pool) Learn(from *plan.Plan) {
	k := p.NewKeeper()
	for _, v := range from.Secrets {
		k.Learn(v)
	}
	for _, r := range from.Resources {
		for _, side := range []plan.Value{r.Before, r.After} {
			side.Any(func(v plan.Value) bool {
				if v.IsSensitive() && isText(v) {
					k.learn(v, isPrivate)
				}
				return false
			})
		}
		p.noteLogged(r)
	}
	for _, o := range from.OutputChanges {
		p.noteLogged(outputAsResource(o))
	}
}

type fingerprints struct{ Exact, Loose []fingerprint }

// Fingerprints returns the secrets in a form that a pool with the same key can search for, and nobody can read.
func (p *Pool) Fingerprints() []byte {
	p.mu.RLock()
	defer p.mu.RUnlock()
	var b bytes.Buffer
	_ = gob.NewEncoder(&b).Encode(fingerprints{p.known.exact.prints, p.known.loose.prints}) // a buffer takes these types
	return b.Bytes()
}

// Add adds the secrets that [Pool.Fingerprints] returned.
func (p *Pool) Add(data []byte) error {
	if len(data) == 0 {
		return nil
	}
	var stored fingerprints
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&stored); err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, print := range stored.Exact {
		p.known.exact.insert(print)
	}
	for _, print := range stored.Loose {
		p.known.loose.insert(print)
	}
	return nil
}

func (p *Pool) add(secret string) {
	if p != nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.known.add(secret)
	}
}

var noValues values

// read returns the secrets, which stay as they are until done is called.
func (p *Pool) read() *values {
	if p == nil {
		return &noValues
	}
	p.mu.RLock()
	return &p.known
}

func (p *Pool) done() {
	if p != nil {
		p.mu.RUnlock()
	}
}

func (p *Pool) isEmpty() bool {
	known := p.read()
	defer p.done()
	return known.isEmpty()
}

func (p *Pool) in(text string) []occurrence {
	known := p.read()
	defer p.done()
	return known.in(text)
}

func (p *Pool) occursIn(text string) bool {
	known := p.read()
	defer p.done()
	return known.occursIn(text)
}

func (p *Pool) replace(text string) string {
	known := p.read()
	defer p.done()
	return known.replace(text, Mask)
}

// covers reports whether text is a secret, or has one of several lines, which a diff would take apart.
func (p *Pool) covers(text string) bool {
	if p == nil {
		return false
	}
	known := p.read()
	defer p.done()
	return known.exact.spells(text) || strings.Contains(text, "\n") &&
		slices.ContainsFunc(known.in(text), func(o occurrence) bool { return strings.Contains(text[o.start:o.end], "\n") })
}
