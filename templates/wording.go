package templates

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/templates/internal/outline"
)

// wording names the plans and the lines of a review in a dialect.
type wording struct {
	dialect
	// plans holds their names, and short what tells each from the others.
	plans, short []string
	// hasSibling is true of a plan that shares an entry with another, as environments do.
	// It is nil if a plan is missing or incomplete, since nothing is then known to be only in one.
	hasSibling []bool
	filesURL   string
}

func newWording(d dialect, reports []*report.Report) wording {
	plans := firstAs(len(reports), reports, func(r *report.Report) string { return r.Name }).Items
	return wording{dialect: d, plans: plans, short: shorten(plans)}
}

// shorten takes off the words that all names begin with, such as "envs/" or "plan (", if a word of each is left.
func shorten(names []string) []string {
	if len(names) < 2 {
		return names
	}
	common := names[0]
	for _, name := range names {
		for !strings.HasPrefix(name, common) {
			common = common[:len(common)-1]
		}
	}
	common = common[:strings.LastIndexAny(common, "/-(")+1]
	short := make([]string, len(names))
	for i, name := range names {
		if short[i] = name[len(common):]; strings.HasSuffix(common, "(") {
			short[i] = strings.TrimSuffix(short[i], ")")
		}
		if first, _ := utf8.DecodeRuneInString(short[i]); !unicode.IsLetter(first) || len(short[i]) < 2 {
			return names
		}
	}
	return short
}

// enumerate lists at most n items within a sentence, and counts the rest.
func enumerate[T any](n int, items []T, spell func(T) string) string {
	shown := firstAs(max(n, 1), items, spell)
	s := strings.Join(shown.Items, ", ")
	if shown.More > 0 {
		s += " and " + number(shown.More) + " more"
	}
	return s
}

func plansOf(members []outline.Member) []int {
	var plans []int
	for _, m := range members {
		plans = append(plans, m.Plan)
	}
	slices.Sort(plans)
	return slices.Compact(plans)
}

// in says in which plans something is, given their positions in order. It is empty where there is only one plan.
func (w wording) in(plans []int) string {
	const few = 3
	names := func(plans []int) string {
		return enumerate(few, plans, func(i int) string { return w.name(w.short[i]) })
	}
	switch others := len(w.plans) - len(plans); {
	case len(w.plans) == 1 || len(plans) == 0:
		return ""
	case len(plans) == 1 && w.hasSibling != nil && w.hasSibling[plans[0]]:
		return "only in " + names(plans)
	case others == 0 && len(plans) > 2:
		return "in all " + count(len(plans), "plan")
	case len(plans) <= few:
		return "in " + names(plans)
	case others <= few:
		return "in all plans but " + names(slices.DeleteFunc(outline.Positions(len(w.plans)), func(i int) bool {
			_, found := slices.BinarySearch(plans, i)
			return found
		}))
	}
	return "in " + count(len(plans), "plan") + ": " + names(plans)
}

// places names the first file of some with its lines, and counts the other files.
func (w wording) places(all ...report.Location) string {
	if len(all) == 0 || all[0].Path == "" {
		return ""
	}
	at := all[0]
	var lines []int
	others := map[string]bool{}
	for _, other := range all {
		if other.Path != at.Path {
			others[other.Path] = true
		} else if other.Line > 0 {
			lines = append(lines, other.Line)
		}
	}
	label, target := at.Path, w.filesURL+"/"+strings.ReplaceAll(url.PathEscape(at.Path), "%2F", "/")
	if slices.Sort(lines); len(lines) > 0 {
		label += ":" + enumerate(usualNames, slices.Compact(lines), strconv.Itoa)
		target += "#L" + strconv.Itoa(lines[0])
	}
	s := w.name(label)
	if w.filesURL != "" && !slices.Contains(strings.Split(at.Path, "/"), "..") {
		s = w.link(s, target)
	}
	if len(others) > 0 {
		s += " and " + count(len(others), "other file")
	}
	return s
}

// from names the lines of some edits.
func (w wording) from(causes []report.Cause) string {
	if len(causes) == 0 {
		return ""
	}
	var all []report.Location
	for _, c := range causes {
		all = append(all, c.Location)
	}
	if slices.ContainsFunc(causes, func(c report.Cause) bool { return !c.Possible }) {
		return w.keep("from ") + w.places(all...)
	}
	return w.keep("possibly from ") + w.places(all...)
}

// edit says what became of an edited line.
func (w wording) edit(c report.Cause) string {
	switch before, after := whereTheyDiffer(strings.TrimSpace(c.Before), strings.TrimSpace(c.After)); {
	case before != "" && after != "":
		return ": " + w.code(before) + " → " + w.code(after)
	case after != "":
		return ", which adds " + w.code(after)
	case before != "":
		return ", which removes " + w.code(before)
	}
	return ""
}

// inModule says what differs inside a remote module, whose files have no link here.
func (w wording) inModule(e report.ModuleEdit) string {
	if e.Location.Path == "" {
		return ""
	}
	return "from the module's " + w.name(e.Location.String()) + w.edit(report.Cause{Before: e.Before, After: e.After})
}

// cause says why a change or a difference is in the plan.
func (w wording) cause(c report.Cause) string {
	switch c.Kind {
	case report.CauseEdit:
		if c.Location.Path == "" {
			return "from this pull request"
		}
		return strings.TrimSuffix(w.from([]report.Cause{c})+w.edit(c)+", and "+w.inModule(c.Module), ", and ")
	case report.CauseChange:
		return "follows " + w.name(c.Address)
	case report.CauseDrift:
		return "undoes a change made outside Terraform"
	case report.CauseBehind:
		return "undoes what was merged since"
	case report.CausePreExisting:
		return "was there before this pull request"
	}
	return ""
}
