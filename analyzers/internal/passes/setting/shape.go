package setting

import (
	"slices"
	"strconv"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// spellsOutZero also holds of a block that has nothing but zeros.
func (e edit) spellsOutZero() bool {
	isBlank := func(v plan.Value) bool {
		return !v.HasHidden() && !v.HasUnknown() && !v.Any(func(member plan.Value) bool { return member.IsScalar() && !member.IsZero() })
	}
	return !e.hasBothSides() && isBlank(e.Before) && isBlank(e.After) && !e.Attribute.ZeroMatters && !e.isPartOfList()
}

// bringsZeros is true of a new block in which only empty, zero or false values force the replacement.
func (e edit) bringsZeros() bool {
	if e.Op != diff.Added || e.isExchanged() {
		return false
	}
	marked := markedIn(e.of, e.Node)
	return len(marked) > 0 && !slices.ContainsFunc(marked, func(v plan.Value) bool { return !v.IsKnown() || !v.IsZero() })
}

// essential matches what no object is without, so that a side which lacks it has not recorded it or leaves it to the cloud.
var essential = memo.Regexp(`(^|\.)(name|type|kind|engine|version|size|image|plan|tier|sku|username|\w*password|region|location|site|datacenter|cloud|namespace|owner|` +
	`(account|project|tenant|domain|org|organization)(_id|_name)?)$`)

// choice matches what a cloud fills in if it is not given.
var choice = memo.Regexp(`_(type|kind|version|mode|tier|class)$`)

// looksUnrecorded is true of a value that only comes or goes, if something suggests that the object has it on both sides.
// Without that, the plan is like one whose author adds or removes a setting.
func (e edit) looksUnrecorded() bool {
	if e.hasBothSides() || e.isExchanged() || !e.mayBeUnmade() {
		return false
	}
	return e.cause.Upgrade || essential().MatchString(e.path) || e.After.IsEmpty() && choice().MatchString(e.path) || e.isHeldAlready()
}

// isHeldAlready is true of a new value that the old object has in its id, or under another name.
func (e edit) isHeldAlready() bool {
	const shortest = 3
	text := e.After.Text()
	return e.After.Kind() == plan.String && !e.isSecret() && len(text) >= shortest && text != e.of.Before.Get("name").Text() &&
		(e.idHas(text) || e.of.Before.Any(func(v plan.Value) bool { return v.Text() == text }))
}

// isExchanged is true of an element of a list that both gains and loses some.
func (e edit) isExchanged() bool {
	return (e.Op == diff.Added || e.Op == diff.Removed) && len(e.Parent.Pairing.Removed) > 0 && slices.Contains(e.Parent.Pairing.From, -1)
}

// isPartOfList is true of an element that comes or goes while others stay or take its place.
func (e edit) isPartOfList() bool {
	return e.Step.IsElem() && !e.Parent.Before.IsEmpty() && !e.Parent.After.IsEmpty()
}

// changesMembers is true of a list of plain values.
func (e edit) changesMembers() bool {
	list := e.Argument()
	isList := list.Before.Kind() == plan.List || list.After.Kind() == plan.List
	return isList && !list.Before.IsOneBlock() && !list.After.IsOneBlock() && !list.HoldsBlocks()
}

// addsBlock is true if blocks only come, beside others. Those that a printed plan hides may be of another name.
func (e edit) addsBlock() bool {
	if e.Op != diff.Added || e.After.Kind() != plan.Object || !e.isPartOfList() || e.isExchanged() {
		return false
	}
	schema := e.Parent.Attribute.Schema
	return !e.Parent.Before.IsPartial() || e.Parent.Before.Len() > 0 || schema != nil && !schema.IsSingle()
}

var (
	digits   = memo.Regexp(`\d+`)
	quantity = memo.Regexp(`^\d+(\.\d+)? ?[A-Za-z]{0,3}$`)
)

// isQuantity is true of a number, also with a unit.
func isQuantity(v plan.Value) bool { return quantity().MatchString(v.Text()) }

// risesInSeries is true of names that differ only in a number, such as "B1" and "B3".
func (e edit) risesInSeries() bool {
	return e.rises() && digits().ReplaceAllString(e.Before.Text(), "") == digits().ReplaceAllString(e.After.Text(), "")
}

// rises compares the numbers in two values in order, so that it serves sizes such as "20Gi" and versions alike.
// It tells nothing of a secret.
func (e edit) rises() bool {
	numbers := func(v plan.Value) (found []int) {
		for _, text := range digits().FindAllString(v.Text(), -1) {
			n, _ := strconv.Atoi(text) // one that is too large counts as the largest
			found = append(found, n)
		}
		return found
	}
	before := numbers(e.Before)
	return before != nil && !e.isSecret() && slices.Compare(before, numbers(e.After)) < 0
}
