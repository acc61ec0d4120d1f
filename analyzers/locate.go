package analyzers

import (
	"io/fs"

	"github.com/replan-bot/replan/analyzers/internal/config"
)

// DeclaredIn returns those of dirs whose root module or Terragrunt unit best declares the plan's
// resources, in the order given. It returns several if they fit equally well, and none if none fits. cache may be nil.
func (p *Plan) DeclaredIn(fsys fs.FS, dirs []string, cache *Cache) []string {
	var best []string
	var bestFit config.Fit
	loader := cache.loader()
	for _, dir := range dirs {
		c, _ := loader.Load(fsys, dir) // one that is past a limit is nil, and fits nothing
		switch fit := c.Fit(p.model()); {
		case !fit.IsPlausible():
		case fit.Compare(bestFit) > 0:
			best, bestFit = []string{dir}, fit
		case fit.Compare(bestFit) == 0:
			best = append(best, dir)
		}
	}
	return best
}
