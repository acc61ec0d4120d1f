package history

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/replan-bot/replan/analyzers/report"
)

// maxSightings bounds what is remembered of one pull request.
const maxSightings = 1000

// serial matches what a workflow may add to a plan's name: a commit, or the number of a run or a pull request.
var serial = regexp.MustCompile(`[0-9a-f]{7,}|[0-9]+`)

// sightingKey holds the plan's name, because an edit that is promoted from staging to production does not recur.
func sightingKey(plan string, c report.Change) (_ Key, ok bool) {
	if c.Action != report.ActionUpdate && c.Action != report.ActionReplace {
		return "", false
	}
	return Key(digest(signature(c), plan)[:32]), true
}

// signature is the same for the same edit of one address, in whichever plan it stands.
// Secrets are masked before it is made, so two edits of a secret have one.
func signature(c report.Change) string {
	sum := sha256.New()
	fmt.Fprintf(sum, "%q %q", c.Address, c.Action)
	for _, d := range c.Differences {
		fmt.Fprintf(sum, " %q %q %q", d.Path, d.Before, d.After)
	}
	for _, n := range c.Noise {
		fmt.Fprintf(sum, " ~%q", n.Path)
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

func sightingKeys(r *report.Report) (keys []Key) {
	plan := serial.ReplaceAllString(r.Name, "")
	for _, c := range r.Changes {
		if key, ok := sightingKey(plan, c); ok {
			keys = append(keys, key)
		}
	}
	return keys
}

// SightingSlot is the slot of the records that [Sightings] returns for a pull request.
func SightingSlot(pull int) string { return "#" + strconv.Itoa(pull) }

// Sightings returns the records that edits stand in the plans of one pull request. They replace its earlier ones.
func Sightings(plans []Plan) (records []Record) {
	for _, p := range plans {
		for _, key := range sightingKeys(p.Report) {
			records = append(records, Record{Key: key, Slot: SightingSlot(p.Pull), Moment: p.Moment, Pull: p.Pull, Commit: p.Commit})
		}
	}
	return records[:min(len(records), maxSightings)]
}

// sightings notes the edits that two other pull requests have too, once for each such pair.
// It leaves out those of which more is known.
func (a *annotation) sightings(proven map[string]bool) {
	plan, found := serial.ReplaceAllString(a.Name, ""), map[[2]int]int{}
	for _, c := range a.Changes {
		key, ok := sightingKey(plan, c)
		others := slices.DeleteFunc(slices.Clone(a.History[key]), func(r Record) bool { return r.Pull == a.Pull || r.Commit == a.Commit })
		if !ok || len(others) < 2 || proven[c.Address] || c.Cause.Kind == report.CauseEdit && !c.Cause.Possible {
			continue
		}
		slices.SortFunc(others, func(x, y Record) int { return x.Pull - y.Pull })
		pair := [2]int{others[0].Pull, others[1].Pull}
		title := report.Textf("The same edit stands in the plans of pull requests %d and %d", pair[0], pair[1])
		if a.confirm(c.Address, title+".", a.PullURL(pair[0]), report.KindPreExisting) {
			continue
		}
		if i, seen := found[pair]; seen {
			a.Findings[i].Related = append(a.Findings[i].Related, c.Address)
			continue
		}
		found[pair] = len(a.Findings)
		a.add(report.Finding{
			Kind: report.KindRecurring, Severity: report.SeverityNote, SummaryOnly: true, Address: c.Address,
			Title: title,
			Detail: "Unless this pull request makes it as well, the base branch has a change that nobody has applied, " +
				"or the edit comes back after every apply. Applying this plan still makes it.",
			Sources: []string{a.PullURL(pair[0]), a.PullURL(pair[1])},
		}, signature(c))
	}
}
