package model

import (
	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// indexes keep the analysis linear. Each is built when it is first needed.
type indexes struct {
	listed   map[listing]plan.Value
	typed    map[*knowledge.Relation][]*Resource
	holders  map[*knowledge.Pair]map[string][]*Resource
	tokens   map[end][]string
	byBlock  map[plan.Address][]*Resource
	referred map[plan.Address][]*Resource
	// referredChanging is referred without what stays as it is.
	referredChanging map[plan.Address][]*Resource
	vanishing        map[string][]*Resource

	ruledOut  map[trial]map[*Resource]bool
	undecided map[string]*Undecided
	providers map[plan.Address]config.Provider
	accounts  map[string]string
	spanned   map[[2]string]bool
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

func (m *Model) ofTypes(types knowledge.Types) []*Resource {
	var found []*Resource
	for _, name := range m.Types() {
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
