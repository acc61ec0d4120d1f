package plan

import (
	"math/big"
	"slices"
	"strings"
)

// Equal reports whether a and b show the same values, whatever their sensitive marks.
// What is unknown or not shown equals nothing.
func Equal(a, b Value) bool {
	if a.Kind() != b.Kind() || !a.IsKnown() {
		return false
	}
	if a.IsScalar() {
		return a.text() == b.text() || a.Kind() == Number && sameNumber(a.text(), b.text())
	}
	if a.sharesMembers(b) {
		return !a.HasHidden()
	}
	if !a.IsShapedLike(b) {
		return false
	}
	return slices.EqualFunc(a.members(), b.members(), Equal)
}

// HasHidden reports whether any part of v is unknown or not shown.
func (v Value) HasHidden() bool { return !v.IsKnown() || v.tag&(holdsUnknown|holdsNotShown) != 0 }

func sameNumber(a, b string) bool {
	if !strings.ContainsAny(a, ".eE") && !strings.ContainsAny(b, ".eE") {
		return false
	}
	x, y := NumberOf(a).Rat(), NumberOf(b).Rat()
	return x != nil && y != nil && x.Cmp(y) == 0
}

// Rat returns the exact value of a number, or of a string that spells one, and otherwise nil.
func (v Value) Rat() *big.Rat {
	const maxDigits, maxExponentDigits = 400, 4 // 1e999999999 would take gigabytes
	if v.Kind() != Number && v.Kind() != String || len(v.text()) > maxDigits || strings.Trim(v.text(), "0123456789+-.eE") != "" {
		return nil
	}
	if e := strings.IndexAny(v.text(), "eE"); e >= 0 && len(v.text())-e-1 > maxExponentDigits {
		return nil
	}
	n, ok := new(big.Rat).SetString(v.text())
	if !ok {
		return nil
	}
	return n
}

// Any reports whether test holds for v or anything inside it.
func (v Value) Any(test func(Value) bool) bool {
	if test(v) {
		return true
	}
	for i := range v.Len() {
		if v.At(i).Any(test) {
			return true
		}
	}
	return false
}

// HasUnknown reports whether any part of v is known only after apply.
func (v Value) HasUnknown() bool { return v.Kind() == Unknown || v.tag&holdsUnknown != 0 }

// HasSensitive reports whether any part of v is marked as secret.
func (v Value) HasSensitive() bool { return v.tag&(sensitive|holdsSensitive) != 0 }

// IsEmpty reports whether v is null, "" or a collection without members.
func (v Value) IsEmpty() bool {
	return v.length == 0 && v.IsKnown() && v.Kind() != Number && !v.IsPartial()
}

// IsOneBlock reports whether v is a list that shows one object.
func (v Value) IsOneBlock() bool { return v.Kind() == List && v.Len() == 1 && v.At(0).Kind() == Object }

// IsZero reports whether v is empty, false or 0: what many providers store for an unset argument.
func (v Value) IsZero() bool {
	return v.IsEmpty() || v.Kind() == Bool && v.text() == "false" || v.Kind() == Number && isZeroLiteral(v.text())
}

// isZeroLiteral also takes "0.0", which a plan has after a trip through another language's JSON.
func isZeroLiteral(s string) bool {
	return s == "0" || strings.HasSuffix(s, "0") && strings.Trim(s, "-0.") == ""
}

// Map returns v with each member replaced by what edit gives for it. A list's members have no name.
// It copies nothing unless a member changes.
func (v Value) Map(edit func(name string, member Value) Value) Value {
	names, edited := v.Names(), v
	for i, member := range v.members() {
		name := ""
		if names != nil {
			name = names[i]
		}
		if fresh := edit(name, member); !fresh.Is(member) {
			edited = edited.set(i, fresh, v)
		}
	}
	return edited.sealedIfCopied(v)
}

// MapBeside is [Value.Map] for a value that has the same names or length as another, and mostly the same members.
// It calls edit only where the two differ, and elsewhere takes the member of a third such value.
func (v Value) MapBeside(other, whereSame Value, edit func(i int, member Value) Value) Value {
	members, edited := v.members(), v
	others, sames := other.members()[:len(members)], whereSame.members()[:len(members)]
	for i, member := range members {
		fresh := sames[i]
		if !member.Is(others[i]) {
			fresh = edit(i, member)
		}
		if !fresh.Is(member) {
			edited = edited.set(i, fresh, v)
		}
	}
	return edited.sealedIfCopied(v)
}

// set changes a member of a draft that began as the original, and is copied when it first differs.
func (v Value) set(i int, member, original Value) Value {
	if v.sharesMembers(original) {
		v = v.copied()
	}
	v.members()[i] = member
	return v
}

func (v Value) sealedIfCopied(original Value) Value {
	if v.sharesMembers(original) {
		return v
	}
	return v.sealed()
}

// IsShapedLike reports whether two values are objects with the same names, or lists of one length.
func (v Value) IsShapedLike(other Value) bool {
	return v.Kind() == other.Kind() && v.Len() == other.Len() && sameNames(v.Names(), other.Names())
}

func sameNames(a, b []string) bool {
	return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0] || slices.Equal(a, b))
}

// Without returns the object v less one attribute.
func (v Value) Without(name string) Value {
	i, found := Position(v.Names(), name)
	if !found {
		return v
	}
	return SortedObjectOf(slices.Concat(v.Names()[:i], v.Names()[i+1:]), slices.Concat(v.members()[:i], v.members()[i+1:])).markedLike(v)
}

// With returns the object v with one attribute set.
func (v Value) With(name string, member Value) Value {
	names := v.Names()
	i, found := slices.BinarySearch(names, name)
	if found {
		return v.set(i, member, v).sealed()
	}
	members := v.members()[:len(names)]
	return SortedObjectOf(slices.Concat(names[:i], []string{name}, names[i:]), slices.Concat(members[:i], []Value{member}, members[i:])).markedLike(v)
}

func (v Value) markedLike(other Value) Value {
	v.tag |= other.tag & (sensitive | partial)
	return v
}
