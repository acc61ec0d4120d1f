package config

import (
	"cmp"

	"github.com/replan-bot/replan/analyzers/internal/config/compare"
)

// dataSources is what a pull request does to the data sources that a value reads, and to those that they read.
// Like a local, a data source such as a policy document has no line in the plan, so its edits show only in what reads it.
type dataSources struct {
	changes compare.Result
	paths
}

func (d *dataSources) add(more paths) {
	d.changed, d.named, d.uncertain = cmp.Or(d.changed, more.changed), d.named || more.named, d.uncertain || more.uncertain
}

func (c *comparison) throughDataSources(references []Reference) (all dataSources) {
	if len(references) == 0 {
		return all
	}
	key := referencesKey{&references[0], len(references)}
	all, seen := c.lists[key]
	if seen {
		return all
	}
	for _, r := range references {
		if r.Resource.Data {
			one := c.dataSource(r)
			all.changes = all.changes.Or(one.changes)
			all.add(one.paths)
		}
	}
	c.lists[key] = all
	return all
}

// referencesKey stands for a list of references, which many values may share.
type referencesKey struct {
	first *Reference
	count int
}

func (c *comparison) dataSource(r Reference) dataSources {
	const maxDepth = 100
	a := r.Resource
	if !r.Exact {
		a = a.Block()
	}
	found, seen := c.dataSources[a]
	if seen {
		return found
	}
	if c.dataSources[a] = (dataSources{changes: outOfSight}); c.depth >= maxDepth {
		return c.dataSources[a]
	}
	c.depth++
	q := question{address: a}
	found = c.throughDataSources(c.reads(q).References)
	c.depth--
	own := c.causesOf(q)
	found.changes = own.certain.And(found.changes)
	settings, _ := c.providerSettings(a, nil)
	for _, possible := range []compare.Result{own.possible, settings.possible, c.requirements(a)} {
		found.changes.Hidden = found.changes.Hidden || possible.Hidden || possible.Differs()
	}
	// Whatever it reads, the job may have built from the pull request.
	found.add(c.pathsOf(a))
	found.named = true
	c.dataSources[a] = found
	return found
}
