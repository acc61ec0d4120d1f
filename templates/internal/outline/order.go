package outline

import (
	"cmp"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
)

// danger is lower for what should be read sooner.
func (e *Entry) danger() int {
	switch {
	case e.Effect == report.EffectFails:
		return 0
	case e.Action == report.ActionDelete:
		return 1
	case e.Action == report.ActionReplace || e.Action == report.ActionInvoke:
		return 2
	case e.Action == report.ActionUpdate || e.Action == report.ActionCreate:
		return 3
	}
	return 4
}

// isTelling is false of an entry that only follows from another, or only makes values unknown.
func (e *Entry) isTelling() bool {
	return e.Follows == "" && (e.HasValues() || len(e.Edits) == 0 || slices.ContainsFunc(e.Edits, func(d Edit) bool { return d.After != Unknown }))
}

func sortEntries(entries []*Entry) {
	slices.SortStableFunc(entries, func(a, b *Entry) int {
		if by := a.danger() - b.danger(); by != 0 {
			return by
		}
		return cmp.Or(before(a.isTelling(), b.isTelling()), a.rarity-b.rarity, len(a.Members)-len(b.Members))
	})
}

// ByNeed returns the positions of sorted entries, with first those that a limit must not cut.
// Actions take turns, and so do types and attributes within each. Otherwise a hundred deleted
// routes would hide the one deleted database, and the one that is made public.
func ByNeed(entries []*Entry) []int {
	positions := InTurns(Positions(len(entries)), func(i int) likeness {
		if e := entries[i]; e.Action == report.ActionUpdate && len(e.Edits) > 0 {
			return likeness{name: attribute(e.Edits[0].Path)}
		}
		return likeness{entries[i].Action, Type(entries[i].Members[0].Address)}
	})
	return InTurns(positions, func(i int) report.Action { return entries[i].Action })
}

// Positions returns the numbers below n.
func Positions(n int) []int {
	positions := make([]int, n)
	for i := range positions {
		positions[i] = i
	}
	return positions
}

// InTurns lets the items of each key have a turn before any key has its next.
func InTurns[T any, K comparable](items []T, key func(T) K) []T {
	var turns [][]T
	taken := map[K]int{}
	for _, item := range items {
		k := key(item)
		if taken[k] == len(turns) {
			turns = append(turns, nil)
		}
		turns[taken[k]] = append(turns[taken[k]], item)
		taken[k]++
	}
	return slices.Concat(turns...)
}

// Pick returns the items at some positions, in their own order.
func Pick[T any](items []T, positions []int) []T {
	picked := make([]T, len(positions))
	for i, p := range slices.Sorted(slices.Values(positions)) {
		picked[i] = items[p]
	}
	return picked
}

// Brief returns at most n edits. Attributes take turns, so that thirty tags hide nothing else.
func (e *Entry) Brief(n int) []Edit {
	if len(e.Edits) <= n {
		return e.Edits
	}
	type turn struct {
		attribute                         string
		forces, exception, added, removed bool
	}
	positions := InTurns(Positions(len(e.Edits)), func(i int) turn {
		d := e.Edits[i]
		return turn{attribute(d.Path), d.Forces, d.Only != nil, d.Before == "", d.After == ""}
	})
	return Pick(e.Edits, positions[:n])
}

// Row is the values that some members have.
type Row struct {
	// Only is nil for those that all have.
	Only   []Member
	Values []Edit
}

// Rows arranges the values of an entry: first what all members share, then the rest of each, the oddest member first.
func (e *Entry) Rows() []Row {
	if !e.HasValues() {
		return nil
	}
	var rows []Row
	var members []Member
	own := map[Member][]int{}
	for i, v := range e.Edits {
		if v.Only == nil {
			if rows == nil {
				rows = []Row{{}}
			}
			rows[0].Values = append(rows[0].Values, v)
		}
		for _, m := range v.Only {
			if own[m] == nil {
				members = append(members, m)
			}
			own[m] = append(own[m], i)
		}
	}
	alike := map[string]int{}
	for _, m := range members {
		key := setKey(own[m])
		if _, ok := alike[key]; !ok {
			alike[key], rows = len(rows), append(rows, Row{Values: Pick(e.Edits, own[m])})
		}
		rows[alike[key]].Only = append(rows[alike[key]].Only, m)
	}
	return rows
}
