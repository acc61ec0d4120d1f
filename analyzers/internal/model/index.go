package model

import (
	"maps"
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// indexes keep the analysis linear. Each is built when it is first needed.
type indexes struct {
	listed   map[listing]plan.Value
	typed    map[*knowledge.Relation][]*Resource
	links    map[*knowledge.Pair]*index[*Resource]
	byBlock  map[plan.Address][]*Resource
	referred map[plan.Address][]*Resource
	// referredChanging is referred without what stays as it is.
	referredChanging map[plan.Address][]*Resource
	vanishing        *index[*Resource]
}

func remember[K comparable, V any](cache *map[K]V, key K, compute func() V) V {
	v, ok := (*cache)[key]
	if !ok {
		if v = compute(); *cache == nil {
			*cache = map[K]V{}
		}
		(*cache)[key] = v
	}
	return v
}

// Crowd is the number of things under one key past which only those of the same module are considered.
const Crowd = 64

// index finds things by a value that they hold.
type index[T interface{ module() string }] struct {
	all      map[string][]T
	byModule map[string]map[string][]T
}

func (r *Resource) module() string { return r.Address.Module }

func (x *index[T]) add(key string, thing T) {
	if x.all == nil {
		x.all = map[string][]T{}
	}
	x.all[key] = append(x.all[key], thing)
}

// near returns the things under a key. Of a crowd, it returns those in the module of r if there are any, and else a few.
func (x *index[T]) near(key string, r *Resource) []T {
	things := x.all[key]
	if len(things) <= Crowd {
		return things
	}
	byModule := remember(&x.byModule, key, func() map[string][]T {
		grouped := map[string][]T{}
		for _, thing := range things {
			grouped[thing.module()] = append(grouped[thing.module()], thing)
		}
		return grouped
	})
	if own := byModule[r.module()]; own != nil {
		things = own
	}
	return things[:min(len(things), Crowd)]
}

func (m *Model) ofTypes(types knowledge.Types) []*Resource {
	var found []*Resource
	for _, name := range slices.Sorted(maps.Keys(m.byType)) {
		if types.Include(name) {
			found = append(found, m.byType[name]...)
		}
	}
	return found
}

func (m *Model) instancesOf(block plan.Address) []*Resource {
	if m.byBlock == nil {
		m.byBlock = map[plan.Address][]*Resource{}
		for _, r := range m.Resources {
			if r.Deposed == "" && r.Remains() {
				m.byBlock[r.Address.Block()] = append(m.byBlock[r.Address.Block()], r)
			}
		}
	}
	return m.byBlock[block]
}

// instances returns what a reference in the configuration of from may lead to.
// Where the key is not certain, an instance with the key of from is taken for the one.
func (m *Model) instances(ref config.Reference, from *Resource) []*Resource {
	twin := ref.Resource
	if !ref.Exact && twin.Key == "" {
		twin.Key = from.Address.Key
	}
	if r := m.byAddress[twin]; r != nil && r.Remains() {
		return []*Resource{r}
	}
	if ref.Exact {
		return nil
	}
	return m.candidates(ref)
}

func (m *Model) candidates(ref config.Reference) []*Resource {
	return remember(&m.referred, ref.Resource, func() []*Resource {
		var found []*Resource
		for _, r := range m.instancesOf(ref.Resource.Block()) {
			if ref.Matches(r.Address) {
				found = append(found, r)
			}
		}
		return found
	})
}

// isSure reports whether a reference can lead to one instance only.
func (m *Model) isSure(ref config.Reference) bool { return ref.Exact || len(m.candidates(ref)) == 1 }

func isSingle(block *config.Block) bool { return block.Repeat == config.Single }
