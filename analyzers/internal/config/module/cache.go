package module

import (
	"bytes"
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/config/syntax"
)

// maxCachedTokens bounds what a Cache holds.
const maxCachedTokens = 1_000_000

// Cache spares parsing a file again for each revision and each root module that has it.
// The zero Cache is empty, and a nil one keeps nothing. It is safe for concurrent use.
type Cache struct {
	mu     sync.Mutex
	files  map[string][]parsed // by name
	tokens int
}

type parsed struct {
	source []byte
	tokens int
	body   *syntax.Node
}

func (c *Cache) find(name string, source []byte) (parsed, bool) {
	if c == nil {
		return parsed{}, false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, p := range c.files[name] {
		if bytes.Equal(p.source, source) {
			return p, true
		}
	}
	return parsed{}, false
}

func (c *Cache) keep(name string, p parsed) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.tokens += p.tokens; c.files == nil || c.tokens > maxCachedTokens {
		c.files, c.tokens = map[string][]parsed{}, p.tokens
	}
	c.files[name] = append(c.files[name], p)
}
