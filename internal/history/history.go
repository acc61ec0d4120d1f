// Package history learns from a repository's applies, and says on later plans what they have shown.
//
// It works on masked reports alone, and keeps nothing itself: [Teach] puts records into a [Store],
// [Keys] names those that concern some plans, and [Annotate] takes them as plain data.
package history

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Key finds the records about one thing, such as one attribute of one resource. It never depends on a secret.
type Key string

// Record is one thing that was seen. Of those with the same Key and Slot, only the latest is kept.
type Record struct {
	Key  Key    `json:"-"`
	Slot string `json:"-"`
	Moment
	// Unit is the name of what was applied, URL leads to the job, and Pull is the pull request if that is known.
	Unit string `json:"unit,omitempty"`
	URL  string `json:"url,omitempty"`
	Pull int    `json:"pull,omitempty"`

	// Commit is the one that was planned or applied.
	Commit  string `json:"commit,omitempty"`
	Address string `json:"address,omitempty"`
	// Parts are the keys of the parts of the edit that the record is about.
	Parts   []string `json:"parts,omitempty"`
	Error   string   `json:"error,omitempty"`
	Seconds int      `json:"seconds,omitempty"`
}

// Moment orders plans and applies. GitHub tells only seconds, so within one the runs' order decides.
type Moment struct {
	At      time.Time `json:"-"`
	Run     string    `json:"run,omitempty"`
	Attempt int       `json:"attempt,omitempty"`
}

// After reports whether m is later than other.
func (m Moment) After(other Moment) bool { return m.Compare(other) > 0 }

// Compare is for sorting.
func (m Moment) Compare(other Moment) int {
	return cmp.Or(m.At.Compare(other.At), len(m.Run)-len(other.Run), cmp.Compare(m.Run, other.Run), m.Attempt-other.Attempt)
}

// Store keeps the history of one repository.
type Store interface {
	// Add keeps the records, except where a later one has their place.
	Add(context.Context, []Record) error
	// Find returns the records with any of the keys.
	Find(context.Context, []Key) (History, error)
}

// History holds records by their key. It is also a [Store] in memory.
type History map[Key][]Record

// Add implements [Store].
func (h History) Add(_ context.Context, records []Record) error {
	for _, r := range records {
		h.put(r)
	}
	return nil
}

// Find implements [Store].
func (h History) Find(context.Context, []Key) (History, error) { return h, nil }

func (h History) put(r Record) {
	switch i := slices.IndexFunc(h[r.Key], func(old Record) bool { return old.Slot == r.Slot }); {
	case i < 0:
		h[r.Key] = append(h[r.Key], r)
	case !h[r.Key][i].After(r.Moment):
		h[r.Key][i] = r
	}
}

// one returns the record of a key that has no slots, or nil.
func (h History) one(key Key) *Record {
	if len(h[key]) == 0 {
		return nil
	}
	return &h[key][0]
}

// keyOf is part of the database's format, and so is what its callers give it.
func keyOf(parts ...string) Key {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return Key(hex.EncodeToString(sum[:12]))
}

func digest(parts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return hex.EncodeToString(sum[:])
}
