package indexshift

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/secret"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// unshift is the fix. Terraform refuses moved blocks that form a chain, so they cannot shift keys: only the state can.
func unshift(pass *analysis.Pass, lead *series, group []*series) *report.Fix {
	fix := &report.Fix{Summary: "Move the objects to their new keys in the state, in this order, right before apply.", Code: keyedByName(pass, lead, group)}
	if fix.Code != "" {
		fix.Summary = words.Say("Give %s a `for_each` whose keys are each object's %s, and add these `moved` blocks. Then nothing can shift again. "+
			"Or keep the configuration, and run the commands, in this order, right before apply.", words.Code(lead.prefix), lead.id.Describe())
	}
	var occupied []plan.Key
	highest := 0
	for _, r := range slices.Concat(lead.changed, lead.steady) {
		if r.Action != plan.Create {
			occupied = append(occupied, lead.keys[r])
		}
		if index, ok := lead.keys[r].Index(); ok {
			highest = max(highest, index)
		}
	}
	for _, prefix := range prefixes(group) {
		spares := 0
		fix.Commands = append(fix.Commands, stateMoves(prefix, lead.destinations(), occupied, func() plan.Key {
			if spares++; strings.HasPrefix(string(occupied[0]), `["`) {
				return plan.NameKey("removed-" + strconv.Itoa(spares))
			}
			return plan.IndexKey(highest + spares)
		})...)
	}
	return fix
}

func prefixes(group []*series) []string {
	var all []string
	for _, s := range group {
		all = distinct.Append(all, s.prefix)
	}
	return all
}

// keyedByName returns the moved blocks from every present key to a key that does not shift, or "".
func keyedByName(pass *analysis.Pass, lead *series, group []*series) string {
	if !pass.Plan.ListsUnchanged { // an instance left out would be destroyed
		return ""
	}
	existing := slices.DeleteFunc(slices.Concat(lead.steady, lead.changed), func(r *model.Resource) bool { return r.Action == plan.Create })
	slices.SortStableFunc(existing, func(a, b *model.Resource) int {
		return cmp.Or(len(lead.keys[a])-len(lead.keys[b]), cmp.Compare(lead.keys[a], lead.keys[b]))
	})
	names, seen := make([]string, len(existing)), map[string]bool{}
	for i, r := range existing {
		names[i] = lead.id.Label(pass.Secrets, r.Before)
		if names[i] == "" || seen[names[i]] || strings.Contains(names[i], secret.Mask) || strings.Contains(names[i], "…") {
			return ""
		}
		seen[names[i]] = true
	}
	var blocks []string
	for _, prefix := range prefixes(group) {
		for i, r := range existing {
			if key := plan.NameKey(names[i]); key != lead.keys[r] {
				blocks = append(blocks, advice.MovedBlock(prefix+string(lead.keys[r]), prefix+string(key)))
			}
		}
	}
	return strings.Join(blocks, "\n\n")
}

// stateMoves orders the commands that give each object its new key, so that each finds its target free.
// An object that only stands in the way goes to a spare key, where the next plan deletes it.
func stateMoves(prefix string, destination map[plan.Key]plan.Key, occupied []plan.Key, spare func() plan.Key) []string {
	var commands []string
	isOccupied, waitingFor := map[plan.Key]bool{}, map[plan.Key]plan.Key{}
	for _, key := range occupied {
		isOccupied[key] = true
	}
	for from, to := range destination {
		waitingFor[to] = from
	}
	run := func(from, to plan.Key) {
		commands = append(commands, advice.StateMove(prefix+string(from), prefix+string(to)))
		isOccupied[from], isOccupied[to] = false, true
	}
	// fill moves an object into a free key, then another into the key that this frees, and so on.
	fill := func(free plan.Key) {
		for from, ok := waitingFor[free]; ok; from, ok = waitingFor[free] {
			delete(waitingFor, free)
			run(from, free)
			free = from
		}
	}
	for _, from := range occupied {
		if to, moves := destination[from]; moves && !isOccupied[to] {
			fill(to)
		}
	}
	for _, isCycle := range []bool{false, true} {
		for _, key := range occupied {
			to, moves := destination[key]
			if _, wanted := waitingFor[key]; !wanted || moves != isCycle {
				continue
			}
			parked := spare()
			if run(key, parked); moves {
				waitingFor[to] = parked
			}
			fill(key)
		}
	}
	return commands
}
