package plan

import (
	"cmp"
	"slices"
	"strings"
)

// SortResources puts resources in the order of the JSON form.
func SortResources(resources []*Resource) {
	type placed struct {
		*Resource
		calls []Call
	}
	all := make([]placed, len(resources))
	for i, r := range resources {
		if i > 0 && r.Address.Module == resources[i-1].Address.Module {
			all[i] = placed{r, all[i-1].calls}
		} else {
			all[i] = placed{r, r.Address.Calls()}
		}
	}
	slices.SortStableFunc(all, func(x, y placed) int {
		switch a, b := &x.Address, &y.Address; {
		case a.Module != b.Module:
			return compareCalls(x.calls, y.calls)
		case a.Data && !b.Data:
			return -1
		case b.Data && !a.Data:
			return 1
		case a.Type != b.Type || a.Name != b.Name:
			return cmp.Or(strings.Compare(a.Type, b.Type), strings.Compare(a.Name, b.Name))
		default:
			return cmp.Or(compareKeys(a.Key, b.Key), strings.Compare(x.Deposed, y.Deposed))
		}
	})
	for i := range all {
		resources[i] = all[i].Resource
	}
}

func compareCalls(a, b []Call) int {
	if len(a) != len(b) {
		return len(a) - len(b)
	}
	return slices.CompareFunc(a, b, func(x, y Call) int {
		if x.Name != y.Name {
			return strings.Compare(x.Name, y.Name)
		}
		return compareKeys(x.Key, y.Key)
	})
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
