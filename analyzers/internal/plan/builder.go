package plan

import (
	"errors"
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/quota"
)

// ErrDuplicateName is the error for an object that gives one name two different values.
var ErrDuplicateName = errors.New("an object gives one name two values")

// Builder makes values for a reader, and charges the quota for their text. Each is made
// beside an unmarked value that it is probably like, and shares whatever is the same:
// most of a resource is the same before and after, and the same as in its neighbours.
type Builder struct {
	Quota *quota.Quota
	// The members of the lists and objects that are begun and not finished.
	names  []string
	values []Value
}

// Text returns text as a string, which is like's if they are the same.
func (b *Builder) Text(text []byte, like Value) string {
	if string(text) == like.text() {
		return like.text()
	}
	b.Quota.Charge(len(text))
	return string(text)
}

// Draft is a list or object that is being made. Drafts end in the reverse order of their beginning.
type Draft struct {
	builder               *Builder
	like                  Value
	firstName, firstValue int
	// next is the position in like of the name that probably comes next.
	next int
}

// Begin starts a list or object.
func (b *Builder) Begin(like Value) Draft {
	return Draft{builder: b, like: like, firstName: len(b.names), firstValue: len(b.values)}
}

// NextElement returns what the list's next element is probably like.
func (d *Draft) NextElement() Value {
	made := d.builder.values[d.firstValue:]
	switch {
	case len(made) < d.like.Len():
		return d.like.members()[len(made)]
	case len(made) > 0:
		return made[len(made)-1]
	}
	return Value{}
}

// NextField names the object's next member, and returns what it is probably like.
func (d *Draft) NextField(name []byte) Value {
	b, names := d.builder, d.like.Names()
	for ; d.next < len(names); d.next++ {
		if known := names[d.next]; known == string(name) {
			b.names = append(b.names, known)
			d.next++
			return d.like.members()[d.next-1]
		} else if known > string(name) {
			break
		}
	}
	b.names = append(b.names, string(name))
	b.Quota.Charge(len(name))
	return Value{}
}

// Add appends the next member.
func (d *Draft) Add(member Value) error {
	b := d.builder
	if b.values = append(b.values, member); len(b.values) > quota.MaxMembers {
		return quota.ErrMembers
	}
	return nil
}

// List ends the draft as a list.
func (d *Draft) List() Value {
	_, values := d.end()
	if d.like.Kind() == List && d.like.holds(values) {
		return d.like
	}
	return ListOf(slices.Clone(values)...)
}

// Object ends the draft as an object.
func (d *Draft) Object() (Value, error) {
	names, values := d.end()
	switch sameNames := d.like.Kind() == Object && slices.Equal(names, d.like.Names()); {
	case sameNames && d.like.holds(values):
		return d.like, nil
	case sameNames:
		return SortedObjectOf(d.like.Names(), values), nil
	case ascending(names):
		return SortedObjectOf(slices.Clone(names), values), nil
	}
	fields := make([]Field, len(names))
	for i, name := range names {
		fields[i] = Field{name, values[i]}
	}
	object := ObjectOf(fields...)
	contradicted := func(f Field) bool { return !Equal(f.Value, object.Get(f.Name)) }
	if object.Len() < len(fields) && slices.ContainsFunc(fields, contradicted) {
		return Value{}, ErrDuplicateName
	}
	return object, nil
}

func (d *Draft) end() (names []string, values []Value) {
	b := d.builder
	names, values = b.names[d.firstName:], b.values[d.firstValue:]
	b.names, b.values = b.names[:d.firstName], b.values[:d.firstValue]
	return names, values
}

func (v Value) holds(values []Value) bool { return slices.EqualFunc(v.members(), values, Value.Is) }

func ascending(names []string) bool {
	for i := 1; i < len(names); i++ {
		if names[i-1] >= names[i] {
			return false
		}
	}
	return true
}
