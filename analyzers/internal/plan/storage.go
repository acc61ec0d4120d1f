package plan

import "unsafe"

// Value is an immutable value of a plan, with its marks. The zero Value is null.
//
// Values are most of a large plan's memory, and are copied all the time. So one is packed into two words,
// as in log/slog, and only this file knows how.
type Value struct {
	_ [0]func() // == would tell equal texts apart: see [Value.Is]
	// data points to a text's bytes, or to the members. Those of an object come after one more, which points to their names.
	data   unsafe.Pointer
	length uint32
	tag    tag
}

// tag is a Kind with marks.
type tag uint32

const (
	kindBits  tag = 7
	sensitive tag = 8 << (iota - 1)
	partial
	// What only a printed plan tells: that a list is a set, and that the two sides of a change look the same.
	printedAsSet
	printedAlike
	// What is somewhere inside a list or an object, which spares searching it.
	holdsUnknown
	holdsNotShown
	holdsSensitive

	contentBits = holdsUnknown | holdsNotShown | holdsSensitive
)

// summary returns the content bits that v gives a value around it.
func (v Value) summary() tag {
	t := v.tag & contentBits
	if v.tag&sensitive != 0 {
		t |= holdsSensitive
	}
	if v.Kind() == Unknown {
		t |= holdsUnknown
	} else if v.Kind() == NotShown {
		t |= holdsNotShown
	}
	return t
}

func withText(kind Kind, text string) Value {
	if text == "" {
		return Value{tag: tag(kind)}
	}
	return Value{data: unsafe.Pointer(unsafe.StringData(text)), length: uint32(len(text)), tag: tag(kind)}
}

func (v Value) hasMembers() bool { return v.Kind() == List || v.Kind() == Object }

func (v Value) text() string {
	if v.hasMembers() {
		return ""
	}
	return unsafe.String((*byte)(v.data), v.length)
}

// members returns those of a list or object, without the mark of v itself.
func (v Value) members() []Value {
	if !v.hasMembers() {
		return nil
	}
	return unsafe.Slice((*Value)(v.data), v.length)
}

// Names returns an object's sorted names. The caller must not change them.
func (v Value) Names() []string {
	if v.Kind() != Object || v.length == 0 {
		return nil
	}
	header := (*Value)(unsafe.Add(v.data, -int(unsafe.Sizeof(v))))
	return unsafe.Slice((*string)(header.data), v.length)
}

// blankObject returns an object of nulls. Its maker fills in the members, and then calls sealed.
func blankObject(names []string) Value {
	if len(names) == 0 {
		return Value{tag: tag(Object)}
	}
	room := make([]Value, 1+len(names))
	room[0].data = unsafe.Pointer(&names[0])
	return Value{data: unsafe.Pointer(&room[1]), length: uint32(len(names)), tag: tag(Object)}
}

// ListOf returns a list, which owns the slice from then on.
func ListOf(elements ...Value) Value {
	if len(elements) == 0 {
		return Value{tag: tag(List)}
	}
	return Value{data: unsafe.Pointer(&elements[0]), length: uint32(len(elements)), tag: tag(List)}.sealed()
}

// copied returns v with members of its own. The caller may change them, and then calls sealed.
func (v Value) copied() Value {
	original := v.members()
	switch {
	case len(original) == 0:
	case v.Kind() == Object:
		v.data = blankObject(v.Names()).data
	default:
		v.data = unsafe.Pointer(&make([]Value, len(original))[0])
	}
	copy(v.members(), original)
	return v
}

// sealed returns v with a tag that tells of its members.
func (v Value) sealed() Value {
	v.tag &^= contentBits
	for _, member := range v.members() {
		v.tag |= member.summary()
	}
	return v
}

// Is reports whether v and w have the same marks, and the same text or the very same members.
func (v Value) Is(w Value) bool {
	return v.tag == w.tag && v.length == w.length && (v.data == w.data || v.hasTextOf(w))
}

func (v Value) hasTextOf(w Value) bool { return !v.hasMembers() && v.text() == w.text() }

// Identity stands for one list or object, and can be a map's key.
type Identity struct {
	data   unsafe.Pointer
	length uint32
	tag    tag
}

// Identity is the same for two lists or objects of which [Value.Is] holds.
func (v Value) Identity() Identity { return Identity{v.data, v.length, v.tag} }

func (v Value) sharesMembers(w Value) bool { return v.data == w.data && v.length == w.length }
