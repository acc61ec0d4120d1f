package secret

import (
	"crypto/sha256"
	"encoding/binary"
	"iter"
	"slices"
)

// minLength is the shortest secret that is searched by value. Shorter ones would hide common words.
const minLength = 8

// matcher finds any of many strings in a text, in time that does not grow with their number.
type matcher struct {
	// With a key, it keeps hashes in the place of strings. Those can be stored.
	key  string
	salt uint64
	// secrets leads from a spelling to its secret.
	secrets map[string]string
	// lengths holds, for the first minLength bytes of secrets, how long they are, longest first.
	lengths map[string][]int
	// starts rules most positions out without a look into the maps.
	starts *startSet
	// prints is kept only with a key.
	prints []fingerprint
}

// startSet has a bit for each hash, so that it fits the processor's nearest cache.
type startSet [1 << 16 / 64]uint64

func (s *startSet) add(hash uint16)      { s[hash/64] |= 1 << (hash % 64) }
func (s *startSet) has(hash uint16) bool { return s[hash/64]&(1<<(hash%64)) != 0 }

// fingerprint is all that a matcher needs of a spelling.
type fingerprint struct {
	Start                    uint16
	Length                   int
	Prefix, Spelling, Secret string
}

func keyedMatcher(key [sha256.Size]byte) matcher {
	salt := sha256.Sum256(key[:])
	return matcher{key: string(key[:]), salt: binary.LittleEndian.Uint64(salt[:])}
}

func (m *matcher) seal(s string) string {
	if m.key == "" {
		return s
	}
	sum := sha256.Sum256([]byte(m.key + s))
	return string(sum[:sha256.Size/2])
}

func (m *matcher) isEmpty() bool { return m.secrets == nil }

func (m *matcher) add(s, secret string) {
	if len(s) >= minLength {
		m.insert(fingerprint{m.startHash(s), len(s), m.seal(s[:minLength]), m.seal(s), m.seal(secret)})
	}
}

func (m *matcher) insert(p fingerprint) {
	if m.secrets[p.Spelling] != "" {
		return
	}
	if m.secrets == nil {
		m.secrets, m.lengths, m.starts = map[string]string{}, map[string][]int{}, new(startSet)
	}
	if m.key != "" {
		m.prints = append(m.prints, p)
	}
	m.secrets[p.Spelling] = p.Secret
	m.starts.add(p.Start)
	lengths := m.lengths[p.Prefix]
	if i, found := slices.BinarySearchFunc(lengths, p.Length, func(a, b int) int { return b - a }); !found {
		m.lengths[p.Prefix] = slices.Insert(lengths, i, p.Length)
	}
}

func (m *matcher) startHash(s string) uint16 {
	return m.hash(binary.LittleEndian.Uint64([]byte(s[:minLength])))
}

func (m *matcher) hash(start uint64) uint16 {
	return uint16((start ^ m.salt) * 0x9E3779B97F4A7C15 >> 48)
}

// all yields the longest secret that begins at each position of text. They may overlap.
func (m *matcher) all(text string) iter.Seq[occurrence] {
	return func(yield func(occurrence) bool) {
		for i := m.candidate(text, 0); i >= 0; i = m.candidate(text, i+1) {
			if n, secret := m.at(text[i:]); n > 0 && !yield(occurrence{i, i + n, secret}) {
				return
			}
		}
	}
}

// candidate returns the next position at which a secret may begin, or -1.
func (m *matcher) candidate(text string, from int) int {
	if starts := m.starts; starts != nil {
		for rest := text[from:]; len(rest) >= minLength; rest = rest[1:] {
			if starts.has(m.startHash(rest)) {
				return len(text) - len(rest)
			}
		}
	}
	return -1
}

func (m *matcher) at(text string) (length int, secret string) {
	for _, n := range m.lengths[m.seal(text[:minLength])] {
		if n > len(text) {
			continue
		}
		if secret := m.secrets[m.seal(text[:n])]; secret != "" {
			return n, secret
		}
	}
	return 0, ""
}

// spells reports whether all of text is one of the strings.
func (m *matcher) spells(text string) bool {
	return len(text) >= minLength && m.starts != nil && m.starts.has(m.startHash(text)) && m.secrets[m.seal(text)] != ""
}

func (m *matcher) occursIn(text string) bool {
	for range m.all(text) {
		return true
	}
	return false
}
