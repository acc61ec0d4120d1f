package analyzers

import (
	"io/fs"
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/config/module"
)

// Cache lets plans that have the same Head and Base share the work of reading them, within a bound.
// The zero Cache is empty. It is safe for concurrent use.
type Cache struct {
	files module.Cache

	mu      sync.Mutex
	changes map[[2]string][]string
}

// loader, like changed, works for a nil Cache too.
func (c *Cache) loader() config.Loader {
	if c == nil {
		c = &Cache{} // the configurations of one plan still have files in common
	}
	return config.Loader{Cache: &c.files}
}

func (c *Cache) changed(head, base fs.FS, dir, baseDir string) []string {
	if c == nil {
		c = &Cache{}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	top, baseTop := config.Tops(dir, baseDir)
	changed, seen := c.changes[[2]string{top, baseTop}]
	if !seen {
		changed = config.Changed(head, base, top, baseTop)
		if c.changes == nil {
			c.changes = map[[2]string][]string{}
		}
		c.changes[[2]string{top, baseTop}] = changed
	}
	return changed
}
