package module

import "slices"

// resources holds a module's resource and data blocks. A plan may record thousands of small modules, which get no map.
type resources struct {
	all       []resource
	positions map[resourceKey]int
}

type resource struct {
	resourceKey
	*Declaration
}

type resourceKey struct {
	data               bool
	resourceType, name string
}

func (r *resources) find(key resourceKey) (position int, found bool) {
	if r.positions != nil {
		position, found = r.positions[key]
		return position, found
	}
	position = slices.IndexFunc(r.all, func(other resource) bool { return other.resourceKey == key })
	return position, position >= 0
}

func (r *resources) get(key resourceKey) *Declaration {
	if i, found := r.find(key); found {
		return r.all[i].Declaration
	}
	return nil
}

func (r *resources) set(key resourceKey, d *Declaration) {
	const worthAnIndex = 16
	if i, found := r.find(key); found {
		r.all[i].Declaration = d
		return
	}
	if r.all = append(r.all, resource{key, d}); len(r.all) == worthAnIndex {
		r.positions = map[resourceKey]int{}
	}
	for i := len(r.positions); r.positions != nil && i < len(r.all); i++ {
		r.positions[r.all[i].resourceKey] = i
	}
}
