package plan

import (
	"cmp"
	"slices"
)

// SortResources puts resources in the order of the JSON form.
func SortResources(resources []*Resource) {
	calls := map[string][]Call{}
	for _, r := range resources {
		if _, found := calls[r.Address.Module]; !found {
			calls[r.Address.Module] = r.Address.Calls()
		}
	}
	slices.SortStableFunc(resources, func(x, y *Resource) int {
		a, b := x.Address, y.Address
		switch {
		case a.Module != b.Module:
			return compareCalls(calls[a.Module], calls[b.Module])
		case a.Data && !b.Data:
			return -1
		case b.Data && !a.Data:
			return 1
		}
		return cmp.Or(cmp.Compare(a.Type, b.Type), cmp.Compare(a.Name, b.Name), compareKeys(a.Key, b.Key), cmp.Compare(x.Deposed, y.Deposed))
	})
}

func compareCalls(a, b []Call) int {
	return cmp.Or(cmp.Compare(len(a), len(b)), slices.CompareFunc(a, b, func(x, y Call) int {
		return cmp.Or(cmp.Compare(x.Name, y.Name), compareKeys(x.Key, y.Key))
	}))
}

// compareKeys puts no key first, then indexes, then names.
func compareKeys(a, b Key) int {
	aName, aIsName := a.Name()
	bName, bIsName := b.Name()
	switch {
	case aIsName && bIsName:
		return cmp.Compare(aName, bName)
	case aIsName:
		return 1
	case bIsName:
		return -1
	}
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}

// SortOutputs puts outputs in the order of their names.
func SortOutputs(outputs []Output) {
	slices.SortFunc(outputs, func(a, b Output) int { return cmp.Compare(a.Name, b.Name) })
}
