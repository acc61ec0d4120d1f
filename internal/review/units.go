package review

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/source"
	"github.com/replan-bot/replan/templates"
)

var lacks = map[Lack]templates.Unit{
	Expired: {State: templates.UnitFailed, Why: "The plan had expired when replan came to read it.", Cure: "Run it again."},
	Missing: {State: templates.UnitNotVisible, Why: "GitHub had no such log or artifact.", Cure: "Re-run this check to ask again."},
	Empty: {
		State: templates.UnitNotVisible, Why: "The artifact has no plan that replan can read. It may be empty or encrypted.",
		Cure: "Upload the masked report that `replan explain --format json` makes of the plan.",
	},
}

// account adds the standing plans, and each that was due and is not among them.
func (r *Review) account(plans []*plan, memory *Memory, awaited []source.Due, branch string) {
	taken := map[string]source.Origin{}
	for _, p := range plans {
		unit := lacks[p.Lack]
		unit.Name, unit.URL = distinct(p.name(), p.Origin, taken), p.URL
		if p.Report != nil {
			p.Report.Name, unit.State = unit.Name, templates.UnitRead
			r.Reports, r.Plans = append(r.Reports, p.Report), append(r.Plans, Plan{p.Origin, p.unit()})
		}
		if planned := cmp.Or(memory.Branches[p.Run], branch); planned != branch && p.isPlan() {
			r.Units = append(r.Units, templates.Unit{
				Name: unit.Name, URL: p.URL, State: templates.UnitNotVisible,
				Why: report.Textf("The plan was made while the base was `%s`, and that is now `%s`.", planned, branch), Cure: "Push a commit, so that it is planned again.",
			})
			continue
		}
		r.Units = append(r.Units, unit)
	}
	for _, d := range awaited {
		r.Pending = true
		r.Units = append(r.Units, templates.Unit{Name: cmp.Or(d.Job, d.Title), State: templates.UnitPending, URL: d.URL, Why: d.Why, Cure: d.Cure})
	}
	for _, d := range unmet(memory.Due, plans) {
		if d.Doubtful || slices.ContainsFunc(awaited, func(other source.Due) bool { return other.Run == d.Run }) {
			continue
		}
		unit := templates.Unit{Name: distinct(cmp.Or(d.Job, d.Title), d.Origin, taken), State: templates.UnitNotVisible, URL: d.URL, Why: d.Why, Cure: d.Cure}
		if d.NeverMade {
			unit.State = templates.UnitNeverMade
		}
		r.Units = append(r.Units, unit)
	}
	r.Notices = append(r.Notices, passedOver(memory)...)
}

// distinct adds the run's name to a name that another pipeline has taken, and otherwise a number.
func distinct(name string, from source.Origin, taken map[string]source.Origin) string {
	if first, found := taken[name]; found && first.Title != from.Title && from.Title != "" {
		name = fmt.Sprintf("%s (%s)", name, from.Title)
	}
	free := name
	for n := 2; taken[free] != (source.Origin{}); n++ {
		free = fmt.Sprintf("%s (%d)", name, n)
	}
	taken[free] = from
	return free
}

// unmet returns what was due and has not been planned, by that run or by another that does the same work.
func unmet(due []source.Due, plans []*plan) (left []source.Due) {
	// A plan that is from no job that was due, such as an artifact with a name that tells nothing, may be anyone's.
	spare := map[string]int{}
	for _, p := range plans {
		if p.isPlan() && !slices.ContainsFunc(due, func(d source.Due) bool { return d.Run == p.Run && p.isOf(d.Job) }) {
			spare[p.Run]++
		}
	}
	for _, d := range slices.Backward(due) {
		d.Doubtful = d.Doubtful && !slices.ContainsFunc(plans, func(p *plan) bool {
			return p.Run == d.Run && p.isPlan() && slices.ContainsFunc(d.Siblings, p.isOf)
		})
		missing := d.Plans
		meets := func(p *plan) bool { return isSameWork(d.Origin, p.Origin) && (p.isOf(d.Job) || d.Job == "") }
		for _, p := range plans {
			if (p.Report != nil || !d.NeverMade) && (meets(p) || slices.ContainsFunc(p.replaced, meets)) {
				missing--
			}
		}
		if !d.NeverMade && missing > 0 && spare[d.Run] >= missing {
			spare[d.Run], missing = spare[d.Run]-missing, 0
		}
		isSaid := func(other source.Due) bool {
			return isSameWork(d.Origin, other.Origin) && d.Job == other.Job && !other.Doubtful
		}
		if missing > 0 && !slices.ContainsFunc(left, isSaid) {
			left = append(left, d)
		}
	}
	slices.Reverse(left)
	return left
}

func isSameWork(a, b source.Origin) bool { return a.Pipeline == b.Pipeline && a.Variant == b.Variant }

func passedOver(memory *Memory) []report.Text {
	var files []string
	for _, id := range slices.Sorted(maps.Keys(memory.Readings)) {
		files = append(files, memory.Readings[id].PassedOver...)
	}
	if len(files) == 0 {
		return nil
	}
	var more string
	if len(files) > 1 {
		more = fmt.Sprintf(" and %d more", len(files)-1)
	}
	return []report.Text{report.Textf("replan could not read `%s`%s. Nothing suggests a plan there; if there is one, put `plan` in its name.", slices.Min(files), more)}
}
