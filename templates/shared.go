package templates

import (
	"fmt"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
)

// shared is something that one plan has, or many.
type shared[T any] struct {
	Item  T
	plans []int
}

// once lists the items of all plans, with those that have the same key as one.
func once[T any, K comparable](plans int, items func(plan int) []T, key func(T) K) []shared[T] {
	var all []shared[T]
	index := map[K]int{}
	for plan := range plans {
		for _, item := range items(plan) {
			i, seen := index[key(item)]
			if !seen {
				i, index[key(item)], all = len(all), len(all), append(all, shared[T]{Item: item})
			}
			if in := all[i].plans; len(in) == 0 || in[len(in)-1] != plan {
				all[i].plans = append(all[i].plans, plan)
			}
		}
	}
	return all
}

func itself[T any](item T) T { return item }

// remark is an item with where it is, in words.
type remark[T any] struct {
	Item  T
	Where string
}

func remarks[T any](n int, all []shared[T], w wording, at func(T) report.Location) list[remark[T]] {
	return firstAs(n, all, func(s shared[T]) remark[T] { return remark[T]{s.Item, dotted(w.places(at(s.Item)), w.in(s.plans))} })
}

func failedChecks(reports []*report.Report) []shared[report.Check] {
	return once(len(reports), func(i int) []report.Check { return reports[i].FailedChecks },
		func(c report.Check) report.Check { return report.Check{Address: c.Address, Message: c.Message} })
}

func warnings(reports []*report.Report) []shared[report.Warning] {
	return once(len(reports), func(i int) []report.Warning { return reports[i].Warnings }, wordsOf)
}

func planErrors(reports []*report.Report) []shared[report.Warning] {
	return once(len(reports), func(i int) []report.Warning { return reports[i].Errors }, wordsOf)
}

func wordsOf(w report.Warning) [2]report.Text { return [2]report.Text{w.Summary, w.Detail} }

func placeOfWarning(w report.Warning) report.Location { return w.Location }

// problems lists why plans are incomplete.
func problems(reports []*report.Report) []shared[[]report.Text] {
	return once(len(reports), func(i int) [][]report.Text {
		if r := reports[i]; incomplete(r) || len(r.Problems) > 0 {
			return [][]report.Text{r.Problems}
		}
		return nil
	}, func(all []report.Text) string { return fmt.Sprintf("%q", all) })
}

// tallies sums up each plan, the worst first.
func tallies(reports []*report.Report, accepted map[string]Acceptance) []shared[tally] {
	all := once(len(reports), func(i int) []tally {
		t := tally{FailedChecks: len(reports[i].FailedChecks)}
		t.addPlan(reports[i])
		t.FromText, t.FromStream = 0, 0
		for j := range reports[i].Findings {
			t.addFinding(&reports[i].Findings[j], accepted)
		}
		return []tally{t}
	}, itself)
	slices.SortStableFunc(all, func(a, b shared[tally]) int { return slices.Compare(b.Item.gravity(), a.Item.gravity()) })
	return all
}
