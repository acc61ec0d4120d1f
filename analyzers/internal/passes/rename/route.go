package rename

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// route is where a refactoring takes objects: from one module to another, or else from one block to another.
type route struct{ from, to plan.Address }

func routeOf(m identity.Move) route {
	from, to := m.From.Address, m.To.Address
	if from.Module == to.Module || from.Name != to.Name || from.Key != to.Key {
		from.Key, to.Key = "", ""
		return route{from, to}
	}
	a, b := from.Calls(), to.Calls()
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return route{plan.Address{Module: plan.ModulePath(a)}, plan.Address{Module: plan.ModulePath(b)}}
}

// around returns the module of an address and those that hold it, the root module last.
func around(a plan.Address) []string {
	modules := []string{""}
	for module := range a.Modules() {
		modules = append(modules, module)
	}
	slices.Reverse(modules)
	return modules
}

// companionsOf finds the objects that change module along with others, but whose own values are too unknown to pair.
func companionsOf(pass *analysis.Pass, moves []identity.Move) (companions []identity.Move) {
	destinations, taken := map[string][]string{}, map[*model.Resource]bool{}
	for _, m := range moves {
		taken[m.From], taken[m.To] = true, true
		if r := routeOf(m); r.from.IsZero() {
			destinations[r.from.Module] = distinct.Of(append(destinations[r.from.Module], r.to.Module))
		}
	}
	for _, from := range pass.Changed {
		if from.Action != plan.Delete || pass.IsMoved(from) {
			continue
		}
		for _, module := range around(from.Address) {
			for _, destination := range destinations[module] {
				address := from.Address
				address.Module = strings.Trim(destination+"."+strings.TrimPrefix(address.Module[len(module):], "."), ".")
				to := pass.At(address)
				isFree := to != nil && to.Action == plan.Create && !taken[from] && !taken[to] && !pass.IsMoved(to)
				if m := (identity.Move{From: from, To: to}); isFree && len(m.Disagreements()) == 0 && m.StaysInPlace() {
					companions, taken[from], taken[to] = append(companions, m), true, true
				}
			}
		}
	}
	return companions
}

// withoutOrphans drops each move whose old end belongs to an object that is deleted for good, or replaced.
// The unknown id in its new end is then that of another object, however alike the two look.
func withoutOrphans(pass *analysis.Pass, moves []identity.Move) []identity.Move {
	owners := map[string]*model.Resource{}
	for _, r := range pass.Changed {
		for _, name := range []string{"id", "arn", "self_link", "name"} {
			if id := r.Before.Get(name).Text(); isGone(r, name) && owners[id] == nil {
				owners[id] = r
			}
		}
	}
	isMoved, children := map[*model.Resource]bool{}, map[*model.Resource][]*model.Resource{}
	for _, m := range moves {
		isMoved[m.From] = true
		_, isNamed := identity.Of(m.To)
		for _, id := range pendingIDs(m.From.Before, m.To.After, m.To.Root) {
			// An object with a name of its own is the same one, even if something that it uses is replaced.
			if owner := owners[id]; owner != nil && owner != m.From && (owner.Action == plan.Delete || !isNamed) {
				children[owner] = append(children[owner], m.From)
			}
		}
	}
	for gone := slices.DeleteFunc(slices.Clone(pass.Changed), func(r *model.Resource) bool { return isMoved[r] }); len(gone) > 0; gone = gone[1:] {
		for _, child := range children[gone[0]] {
			if isMoved[child] {
				isMoved[child], gone = false, append(gone, child)
			}
		}
	}
	return slices.DeleteFunc(moves, func(m identity.Move) bool { return !isMoved[m.From] })
}

// isGone reports whether apply ends the id in an attribute of r.
func isGone(r *model.Resource, attribute string) bool {
	id := r.Before.Get(attribute).Text()
	if r.Action == plan.Replace {
		return id != "" && r.After.Get(attribute).Kind() == plan.Unknown
	}
	return r.Action == plan.Delete && attribute != "name" && len(id) >= model.ShortestID
}

// pendingIDs returns the strings in the arguments of before whose new value is not all known.
func pendingIDs(before, after plan.Value, root *knowledge.Attribute) (ids []string) {
	for name, old := range before.Fields() {
		if after.Get(name).HasUnknown() && !root.Child(name).Schema.IsReadOnly() {
			old.Any(func(v plan.Value) bool {
				ids = append(ids, v.Text())
				return false
			})
		}
	}
	return ids
}

// moduleSizes counts the objects that each module, with those inside it, holds now and will hold.
type moduleSizes struct{ now, later map[string]int }

// sizesOfModules counts for the modules that some moves leave or enter. It is empty where the plan does not tell what stays.
func sizesOfModules(pass *analysis.Pass, moves []identity.Move) moduleSizes {
	c := moduleSizes{map[string]int{}, map[string]int{}}
	if !pass.Plan.ListsUnchanged && len(pass.Resources) == len(pass.Changed) && pass.Revision.Head == nil {
		return c
	}
	concerned := map[string]bool{}
	for _, m := range moves {
		r := routeOf(m)
		concerned[r.from.Module], concerned[r.to.Module] = true, true
	}
	for _, r := range pass.Resources {
		for module := range r.Address.Modules() {
			if !concerned[module] || r.Address.Data {
				continue
			}
			if r.Action != plan.Create {
				c.now[module]++
			}
			if r.Remains() {
				c.later[module]++
			}
		}
	}
	return c
}

// movesWhole reports whether some moves take all that one module has into another that is empty now.
func (c moduleSizes) movesWhole(r route, moves int) bool {
	from, to := r.from.Module, r.to.Module
	return r.from.IsZero() && from != "" && to != "" && c.now[from] == moves && c.later[from] == 0 && c.now[to] == 0 &&
		strings.HasSuffix(from, "]") == strings.HasSuffix(to, "]")
}
