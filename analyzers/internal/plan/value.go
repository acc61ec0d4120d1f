package plan

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Kind is the type of a Value, or the reason why there is none to see.
type Kind uint8

// The kinds. Sets and tuples are lists, and maps are objects.
const (
	Null Kind = iota
	Bool
	Number
	String
	List
	Object
	Unknown  // known only after apply
	NotShown // the plan has a value but does not show it; it is never null and equals nothing
)

// Field is one attribute of an object.
type Field struct {
	Name  string
	Value Value
}

// StringOf returns a string.
func StringOf(s string) Value { return withText(String, s) }

// BoolOf returns true or false.
func BoolOf(b bool) Value { return withText(Bool, strconv.FormatBool(b)) }

// NumberOf returns the number that a decimal literal denotes. The digits are kept exactly.
func NumberOf(literal string) Value { return withText(Number, literal) }

// IntOf returns a whole number.
func IntOf(n int) Value { return NumberOf(strconv.Itoa(n)) }

// UnknownValue returns a value that is known only after apply.
func UnknownValue() Value { return Value{tag: tag(Unknown)} }

// NotShownValue returns a value that the plan does not show.
func NotShownValue() Value { return Value{tag: tag(NotShown)} }

// AlikeValue returns a value that is not shown, since it changes only in what Terraform does not print:
// the white space around a text of several lines, or an empty value in the place of null.
func AlikeValue() Value { return Value{tag: tag(NotShown) | printedAlike} }

// IsAlike reports whether v is an [AlikeValue].
func (v Value) IsAlike() bool { return v.tag&printedAlike != 0 }

// IsMasked reports whether a log has put a mask into a text.
func IsMasked(logged string) bool {
	return strings.Contains(logged, "***") || strings.Contains(logged, "REDACTED")
}

// MaskedValue returns a value that is not shown, since a log has masked a part of it. The log reads as given.
func MaskedValue(logged string) Value { return withText(NotShown, logged) }

// ObjectOf returns an object. Of two fields with one name, the later stays.
func ObjectOf(fields ...Field) Value {
	byName := func(a, b Field) int { return strings.Compare(a.Name, b.Name) }
	if !slices.IsSortedFunc(fields, byName) {
		fields = slices.Clone(fields)
		slices.SortStableFunc(fields, byName)
	}
	names, values := make([]string, 0, len(fields)), make([]Value, 0, 8)
	for i, f := range fields {
		if i+1 == len(fields) || fields[i+1].Name != f.Name {
			names, values = append(names, f.Name), append(values, f.Value)
		}
	}
	return SortedObjectOf(names, values)
}

// SortedObjectOf returns an object whose names are already sorted and distinct.
// Objects of one shape may share the names, which saves a third of a large plan's memory.
func SortedObjectOf(names []string, values []Value) Value {
	object := blankObject(names)
	copy(object.members(), values)
	return object.sealed()
}

// Kind returns the value's kind.
func (v Value) Kind() Kind { return Kind(v.tag & kindBits) }

// Text returns a string's content, a number's literal, "true" or "false", and otherwise "".
func (v Value) Text() string {
	if v.Kind() > String {
		return ""
	}
	return v.text()
}

// Logged returns what the log has in the place of a [MaskedValue], and otherwise "".
func (v Value) Logged() string {
	if v.Kind() != NotShown {
		return ""
	}
	return v.text()
}

// IsTrue reports whether v is the boolean true.
func (v Value) IsTrue() bool { return v.Kind() == Bool && v.text() == "true" }

// IsStarred reports whether v is the row of asterisks that some clouds return for a secret.
func (v Value) IsStarred() bool {
	return v.Kind() == String && strings.HasPrefix(v.text(), "****") && strings.Trim(v.text(), "*") == ""
}

// IsScalar reports whether v is a boolean, a number or a string.
func (v Value) IsScalar() bool { return v.Kind() == Bool || v.Kind() == Number || v.Kind() == String }

// IsKnown reports whether v itself can be seen. Its members may not be.
func (v Value) IsKnown() bool { return v.Kind() != Unknown && v.Kind() != NotShown }

// IsSensitive reports whether v is secret as a whole. Its members then are too.
func (v Value) IsSensitive() bool { return v.tag&sensitive != 0 }

// AsSensitive returns v marked as secret.
func (v Value) AsSensitive() Value {
	v.tag |= sensitive
	return v
}

// IsPartial reports whether a list or object has more members than it shows.
// In a change, the members left out are the same before and after.
func (v Value) IsPartial() bool { return v.tag&partial != 0 }

// AsPartial returns v marked as having more members than it shows.
func (v Value) AsPartial() Value {
	if v.hasMembers() {
		v.tag |= partial
	}
	return v
}

// IsPrintedAsSet reports whether a list is printed as only a set is.
func (v Value) IsPrintedAsSet() bool { return v.tag&printedAsSet != 0 }

// AsPrintedSet returns v marked as that.
func (v Value) AsPrintedSet() Value {
	v.tag |= printedAsSet
	return v
}

// AsWhole returns v as if it had no more members than it shows.
func (v Value) AsWhole() Value {
	v.tag &^= partial
	return v
}

// Len returns the number of members that a list or object shows.
func (v Value) Len() int {
	if !v.hasMembers() {
		return 0
	}
	return int(v.length)
}

// At returns the i-th member that a list or object shows.
func (v Value) At(i int) Value {
	member := v.members()[i]
	member.tag |= v.tag & sensitive
	return member
}

// Has reports whether an object shows the attribute, if only as null.
func (v Value) Has(name string) bool {
	_, found := Position(v.Names(), name)
	return found
}

// Position finds a name among sorted ones.
func Position(names []string, name string) (int, bool) {
	// A scan passes most names by their length alone, whereas a search must read each that it meets.
	const scanned = 128
	if len(names) > scanned || name == "" {
		return slices.BinarySearch(names, name)
	}
	for i, known := range names {
		if len(known) == len(name) && known[0] == name[0] && known == name {
			return i, true
		}
	}
	return 0, false
}

// Get returns an attribute. One that is missing is null, unless v does not show everything.
func (v Value) Get(name string) Value {
	if i, found := Position(v.Names(), name); found {
		return v.At(i)
	}
	return v.missing()
}

// Index returns the element at a position. A partial list does not tell its positions.
func (v Value) Index(i int) Value {
	if v.Kind() == List && !v.IsPartial() && 0 <= i && i < v.Len() {
		return v.At(i)
	}
	return v.missing()
}

func (v Value) missing() Value {
	switch {
	case !v.IsKnown():
		return Value{tag: v.tag}
	case v.IsPartial():
		return Value{tag: tag(NotShown) | v.tag&sensitive}
	}
	return Value{}
}

// Elements yields the members that a list or object shows.
func (v Value) Elements() iter.Seq2[int, Value] {
	return func(yield func(int, Value) bool) {
		for i := range v.Len() {
			if !yield(i, v.At(i)) {
				return
			}
		}
	}
}

// Fields yields an object's attributes in the order of their names.
func (v Value) Fields() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		for i, name := range v.Names() {
			if !yield(name, v.At(i)) {
				return
			}
		}
	}
}
