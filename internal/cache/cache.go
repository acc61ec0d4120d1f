// Package cache keeps values that are costly to fetch, up to a total weight.
package cache

import (
	"container/list"
	"context"
	"sync"
	"time"
)

// lifetime is how long a value that nobody asks for is kept.
const lifetime = time.Hour

// Cache drops the value that was used least recently. It is safe for concurrent use.
type Cache[K comparable, V any] struct {
	most int64

	mu      sync.Mutex
	entries map[K]*entry[K, V]
	byUse   list.List
	weight  int64
}

type entry[K comparable, V any] struct {
	key    K
	value  V
	weight int64
	// loading is closed when the load has ended. The rest is set only if it succeeded.
	loading chan struct{}
	use     *list.Element
	expiry  *time.Timer
}

// New returns a cache whose values weigh at most so much together.
func New[K comparable, V any](most int64) *Cache[K, V] {
	return &Cache[K, V]{most: most, entries: map[K]*entry[K, V]{}}
}

// Get returns the value of a key, and loads it if it is missing. Callers that ask at once share a load, but not its error.
func (c *Cache[K, V]) Get(ctx context.Context, key K, load func() (value V, weight int64, err error)) (value V, err error) {
	for {
		c.mu.Lock()
		e, found := c.entries[key]
		switch {
		case !found:
			e = &entry[K, V]{key: key, loading: make(chan struct{})}
			c.entries[key] = e
			c.mu.Unlock()
			return c.fill(e, load)
		case e.use != nil:
			c.byUse.MoveToFront(e.use)
			e.expiry.Reset(lifetime)
			c.mu.Unlock()
			return e.value, nil
		}
		c.mu.Unlock()
		select {
		case <-e.loading:
		case <-ctx.Done():
			return value, ctx.Err()
		}
	}
}

// Put takes the place of any value of the key.
func (c *Cache[K, V]) Put(key K, value V, weight int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.keep(&entry[K, V]{key: key, value: value, weight: weight})
}

// Take removes the value of a key and returns it, or the zero value.
func (c *Cache[K, V]) Take(key K) (value V) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if e := c.entries[key]; e != nil && e.use != nil {
		value = e.value
		c.drop(e)
	}
	return value
}

func (c *Cache[K, V]) fill(e *entry[K, V], load func() (V, int64, error)) (V, error) {
	loaded := false
	defer func() { // also after a panic
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.drop(e); loaded {
			c.keep(e)
		}
		close(e.loading)
	}()
	value, weight, err := load()
	e.value, e.weight, loaded = value, weight, err == nil
	return value, err
}

func (c *Cache[K, V]) keep(e *entry[K, V]) {
	if old := c.entries[e.key]; old != nil {
		c.drop(old)
	}
	c.entries[e.key], e.use = e, c.byUse.PushFront(e)
	e.expiry = time.AfterFunc(lifetime, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.drop(e)
	})
	for c.weight += e.weight; c.weight > c.most && c.byUse.Len() > 1; {
		c.drop(c.byUse.Back().Value.(*entry[K, V]))
	}
}

func (c *Cache[K, V]) drop(e *entry[K, V]) {
	if c.entries[e.key] != e {
		return
	}
	delete(c.entries, e.key)
	if e.use != nil {
		c.byUse.Remove(e.use)
		e.expiry.Stop()
		c.weight -= e.weight
	}
}
