package plan

import "slices"

// Marks is a set of places in a value. The nil set is empty.
type Marks struct {
	whole bool
	below map[Step]*Marks
	// names are those of the last object that lacked some marked members, and roomy has these too.
	names, roomy []string
}

// WholeValue returns the set that covers all of a value.
func WholeValue() *Marks { return &Marks{whole: true} }

// MarksOf returns the places at which a value that mirrors another has true.
func MarksOf(mirror Value) (marks *Marks) {
	if mirror.IsTrue() {
		return WholeValue()
	}
	for i, member := range mirror.Elements() {
		step := Elem(i)
		if mirror.Kind() == Object {
			step = Attr(mirror.Names()[i])
		}
		marks = marks.With(step, MarksOf(member))
	}
	return marks
}

// With returns m, changed in place unless nil, with the set for one member.
func (m *Marks) With(step Step, member *Marks) *Marks {
	if member == nil {
		return m
	}
	if m == nil {
		m = new(Marks)
	}
	if m.below == nil {
		m.below = map[Step]*Marks{}
	}
	m.below[step] = member
	return m
}

// WithPath returns m, changed in place unless nil, with one more place.
func (m *Marks) WithPath(path Path) *Marks {
	if len(path) == 0 {
		return WholeValue()
	}
	var member *Marks
	if m != nil {
		member = m.below[path[0]]
	}
	return m.With(path[0], member.WithPath(path[1:]))
}

// Unknown returns v with an unknown value at each place, also where v has nothing.
func (m *Marks) Unknown(v Value) Value {
	switch {
	case m == nil:
		return v
	case m.whole:
		return UnknownValue()
	}
	roomy := m.makeRoom(v)
	if roomy.sharesMembers(v) {
		roomy = v.copied()
	}
	return m.each(roomy, (*Marks).Unknown)
}

// Sensitive returns v with each place marked as secret.
func (m *Marks) Sensitive(v Value) Value {
	switch {
	case m == nil:
		return v
	case m.whole || !m.fits(v):
		return v.AsSensitive()
	}
	return m.each(v.copied(), (*Marks).Sensitive)
}

// fits reports whether the steps are of the kind that v has. If not, the secret may be anywhere in it.
func (m *Marks) fits(v Value) bool {
	for step := range m.below {
		if v.IsScalar() || v.Kind() == List && !step.IsElem() || v.Kind() == Object && step.IsElem() {
			return false
		}
	}
	return true
}

// each marks the members of v in place.
func (m *Marks) each(v Value, mark func(*Marks, Value) Value) Value {
	if v.Len() == 0 {
		return v
	}
	names, values := v.Names(), v.members()
	for step, member := range m.below {
		i, found := step.Index, v.Kind() == List && step.IsElem() && step.Index < len(values)
		if !step.IsElem() {
			i, found = Position(names, step.Name)
		}
		if found {
			values[i] = mark(member, values[i])
		}
	}
	return v.sealed()
}

// widened returns an object with more names, each new one null.
func (v Value) widened(names []string) Value {
	wide, own, next := blankObject(names), v.Names(), 0
	for i, name := range names {
		if next < len(own) && own[next] == name {
			wide.members()[i], next = v.At(next), next+1
		}
	}
	return wide.sealed()
}

// makeRoom adds a null for each marked member that v lacks.
func (m *Marks) makeRoom(v Value) Value {
	if m.roomy != nil && v.Kind() == Object && slices.Equal(m.names, v.Names()) {
		return v.widened(m.roomy)
	}
	var missing []string
	length := 0
	for step := range m.below {
		if step.IsElem() {
			length = max(length, step.Index+1)
		} else if !v.Has(step.Name) {
			missing = append(missing, step.Name)
		}
	}
	switch {
	case len(missing) > 0 && (v.Kind() == Object || v.Kind() == Null):
		m.names, m.roomy = v.Names(), slices.Concat(v.Names(), missing)
		slices.Sort(m.roomy)
		return v.widened(m.roomy)
	case length > v.Len() && (v.Kind() == List || v.Kind() == Null):
		values := make([]Value, length)
		for i, element := range v.Elements() {
			values[i] = element
		}
		return ListOf(values...)
	}
	return v
}
