package listshift

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// staleValue is a computed value of a moved element, whose position keeps another element's.
type staleValue struct {
	// to is the element's new position.
	to        int
	own, kept plan.Value
}

// warnOfNeighbours follows the values that stay at their position into the resources that read them.
func warnOfNeighbours(pass *analysis.Pass, f *analysis.Finding, r *model.Resource, list *diff.Node, readers func() readers) {
	table := &report.Table{Header: []string{"Resource", "Now", "Planned", "Which belongs to"}}
	seen := map[*model.Resource]bool{r: true}
	movedTo := positionsOf(list.Pairing)
	for queue := staleValues(list); len(queue) > 0; queue = queue[1:] {
		in := queue[0]
		for _, s := range readers().of(r, in.own.Text()) {
			if seen[s.Resource] || in.kept.IsKnown() && in.kept.Text() != s.after.Text() {
				continue
			}
			seen[s.Resource] = true
			pass.Include(f, s.path, s.Resource)
			owner := cmp.Or(list.Pairing.EarlierLabel(in.to), plan.Path{plan.Elem(in.to)}.String())
			table.Rows = append(table.Rows, words.Row(s.Name, pass.Secrets.Bare(s.before), pass.Secrets.Bare(s.after), owner))
			// The plan hides the neighbour's value, but the reader has just shown it.
			if to, stays := movedTo[in.to]; stays && !in.kept.IsKnown() {
				queue = append(queue, staleValue{to: to, own: s.after, kept: plan.NotShownValue()})
			}
		}
	}
	if len(f.Others) == 0 {
		warnOfStaleValues(pass, f, list)
		return
	}
	slices.SortFunc(table.Rows, func(a, b []report.Text) int { return cmp.Compare(a[0], b[0]) })
	f.Severity, f.Table = report.SeverityError, table
	f.Values = append(f.Values, plan.StringOf(fmt.Sprintf("%q", table.Rows))) // an acceptance is of this damage, and no other
	f.Warning = report.Textf("Computed values stay at their old positions, so %s %s a neighbour's value:",
		words.Counted(len(f.Others), "resource"), words.Pick(len(f.Others), "gets", "get"))
	f.Fix = &report.Fix{
		Summary:  "Apply this resource alone, then plan again and check what is left.",
		Commands: advice.ApplyAlone(r),
	}
}

// warnOfStaleValues names the settings that the provider is handed from another element, where nobody reads them.
func warnOfStaleValues(pass *analysis.Pass, f *analysis.Finding, list *diff.Node) {
	inherited := slices.DeleteFunc(list.Edits(), func(edit *diff.Node) bool { return !edit.IsStale() })
	if len(inherited) == 0 {
		return
	}
	names := distinct.Keys(inherited, (*diff.Node).Field)
	_, details := pass.ElementsOf(list)
	f.Severity, f.Table = report.SeverityWarning, pass.Table(append(details, inherited...))
	f.Warning = report.Textf("What the configuration leaves unset stays at its old position, so elements that move are planned with a neighbour's %s:", words.Codes(names))
	f.Fix = &report.Fix{Summary: report.Textf("Keep each element at its position, or set %s in every element.", words.Codes(names))}
}

func positionsOf(pairing *diff.Pairing) map[int]int {
	movedTo := map[int]int{}
	for to, from := range pairing.From {
		if from >= 0 && from != to {
			movedTo[from] = to
		}
	}
	return movedTo
}

func staleValues(list *diff.Node) []staleValue {
	var all []staleValue
	for _, element := range list.Children {
		to := element.Step.Index
		if element.Op != diff.Nested && element.Op != diff.Unsure || to >= list.Before.Len() || list.Pairing.From[to] == to {
			continue
		}
		for n := range element.All() {
			if n.Stale && n.Before.Kind() == plan.String {
				all = append(all, staleValue{to, n.Before, n.After})
			}
		}
		for name, own := range element.Before.Fields() {
			schema := element.Attribute.Child(name).Schema
			if own.Kind() == plan.String && element.After.Get(name).Kind() == plan.NotShown && (schema == nil || schema.IsComputed()) {
				all = append(all, staleValue{to, own, plan.NotShownValue()})
			}
		}
	}
	return all
}

// swap is a resource that the plan takes from one string to another.
type swap struct {
	*model.Resource
	path          plan.Path
	before, after plan.Value
}

// readers finds the swaps that may take their value from a list that shifts.
type readers struct {
	// untraced holds the swaps by the string that they give up, until that is asked about.
	untraced map[string][]swap
	traced   map[reading][]swap
	shifts   map[*model.Resource]bool
	modules  map[string]bool
}

// reading is a string that a swap gives up, with as much as is known of where it came from: the resource, or else its module.
type reading struct {
	value  string
	source *model.Resource
	module string
}

const anyModule = "*"

func (x readers) of(source *model.Resource, value string) []swap {
	for _, s := range x.untraced[value] {
		x.trace(s)
	}
	delete(x.untraced, value)
	return slices.Concat(x.traced[reading{value: value, source: source}],
		x.traced[reading{value: value, module: source.Address.Module}], x.traced[reading{value: value, module: anyModule}])
}

func indexReaders(changed, shifting []*model.Resource) readers {
	x := readers{map[string][]swap{}, map[reading][]swap{}, map[*model.Resource]bool{}, map[string]bool{}}
	for _, r := range shifting {
		x.shifts[r], x.modules[r.Address.Module] = true, true
	}
	for _, r := range changed {
		for n := range r.Diff.All() {
			if s, ok := swapAt(r, n); ok && strings.TrimSpace(s.before.Text()) != "" {
				x.untraced[s.before.Text()] = append(x.untraced[s.before.Text()], s)
			}
		}
	}
	return x
}

func (x readers) trace(s swap) {
	inputs := s.Block.Inputs(s.Address, s.path)
	key := reading{value: s.before.Text()}
	key.source = s.FirstOf(inputs.References, func(other *model.Resource) bool { return x.shifts[other] })
	switch {
	case key.source != nil:
	case inputs.Complete:
		return
	case x.modules[s.Address.Module]: // many calls of one module may have the same values
		key.module = s.Address.Module
	default:
		key.module = anyModule
	}
	x.traced[key] = append(x.traced[key], s)
}

// swapAt recognises a string that changes, also as the one element that a set exchanges.
func swapAt(r *model.Resource, n *diff.Node) (swap, bool) {
	before, after := n.Before, n.After
	if len(n.Children) == 2 && n.Children[0].Op == diff.Removed && n.Children[1].Op == diff.Added {
		before, after = n.Children[0].Before, n.Children[1].After
	}
	if before.Kind() != plan.String || after.Kind() != plan.String || n.Excuse != nil || n.IsStale() {
		return swap{}, false
	}
	return swap{r, n.Path(), before, after}, true
}
