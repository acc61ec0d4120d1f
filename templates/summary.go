package templates

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

const (
	summaryItems       = 100 // of each list: nobody reads further
	summaryBodies      = 10  // findings that can be unfolded
	summaryDestroys    = 15  // deletes and replacements that are not folded away
	summaryDifferences = 5   // of each change
)

// Summary returns the summary comment for all plans of a commit, in Markdown.
// It lists the worst first, and counts what it has no room for.
func Summary(reports []*report.Report, opts ReviewOptions) string {
	s := newSummary(reports, opts)
	return fit(s.Budget, summaryItems, func(n int) string { return inMarkdown("summary", s.view(n)) })
}

type summary struct {
	*review
	// leading and folded share out the open findings.
	leading, folded   []*group
	plans, incomplete []plan
	quiet             []string
	destroys, others  []change
	notes             []note
}

// note is a limit of the analysis that one plan or many met.
type note struct {
	Text  report.Text
	plans []string
}

// Plans names the plans, unless there is only one.
func (n note) Plans() list[string] { return first(usualNames, n.plans) }

func newSummary(reports []*report.Report, opts ReviewOptions) *summary {
	s := &summary{review: newReview(reports, opts)}
	s.leading, s.folded = foldAlike(s.open)
	plans, quiet := worstFirst(reports, opts.Accepted)
	s.quiet = quiet
	var changes []change
	for _, p := range plans {
		if unchanged(p.Report) {
			s.quiet = append(s.quiet, p.Name)
			continue
		}
		s.plans = append(s.plans, p)
		if incomplete(p.Report) {
			s.incomplete = append(s.incomplete, p)
		}
		changes = append(changes, changesOf(p.Report, nameAmong(reports, p.Report))...)
	}
	sortChanges(changes)
	end := slices.IndexFunc(changes, func(c change) bool { return !c.Destroys() })
	if end < 0 {
		end = len(changes)
	}
	s.destroys, s.others = changes[:end], changes[end:]
	s.notes = groupNotes(reports)
	if len(s.destroys) > summaryDestroys {
		s.destroys = typesInTurn(s.destroys)
	}
	return s
}

// typesInTurn lets each action on each resource type have a turn before any has its next.
// Otherwise a hundred replaced routes would hide the one deleted database.
func typesInTurn(changes []change) []change {
	var turns [][]change
	taken := map[string]int{}
	for _, c := range changes {
		resourceType, _, _ := strings.Cut(typeAndName(c.Address), ".")
		key := string(c.Action) + " " + resourceType
		if taken[key] == len(turns) {
			turns = append(turns, nil)
		}
		turns[taken[key]] = append(turns[taken[key]], c)
		taken[key]++
	}
	return slices.Concat(turns...)
}

// foldAlike lets the first finding of each rule and severity stand for the others, if there are too many to read.
// Otherwise one edit to a hundred modules would hide every other kind of finding.
func foldAlike(groups []*group) (leading, folded []*group) {
	if len(groups) <= summaryBodies {
		return groups, nil
	}
	type likeness struct {
		rule     string
		severity report.Severity
	}
	leaders := map[likeness]*group{}
	for _, g := range groups {
		if leader := leaders[likeness{g.Rule, g.Severity}]; leader != nil {
			leader.alike++
			folded = append(folded, g)
		} else {
			leaders[likeness{g.Rule, g.Severity}] = g
			leading = append(leading, g)
		}
	}
	return leading, folded
}

// nameAmong returns a report's name, if there are others to tell it from.
func nameAmong(reports []*report.Report, r *report.Report) string {
	if len(reports) == 1 {
		return ""
	}
	return r.Name
}

func groupNotes(reports []*report.Report) []note {
	var notes []note
	index := map[report.Text]int{}
	for _, r := range reports {
		for _, text := range r.Notes {
			i, ok := index[text]
			if !ok {
				i, index[text] = len(notes), len(notes)
				notes = append(notes, note{Text: text})
			}
			if len(reports) > 1 {
				notes[i].plans = append(notes[i].plans, r.Name)
			}
		}
	}
	return notes
}

type summaryView struct {
	Tally                      tally
	Commands                   bool
	Notices                    list[report.Text]
	Incomplete                 list[problemView]
	Findings, Folded, Accepted list[findingView]
	// Unlisted sums up the findings that are only counted.
	Unlisted               tally
	Destroys               []changeView
	FoldedDestroys, Others list[changeView]
	Plans                  list[plan]
	Unchanged              list[string]
	Notes                  list[note]
}

type problemView struct {
	Name     string
	Problems list[report.Text]
}

func viewProblems(r *report.Report) problemView {
	return problemView{r.Name, first(usualNames, r.Problems)}
}

// view shows at most n items of the lists that matter most, and fewer of the others.
func (s *summary) view(n int) summaryView {
	few := (n + 3) / 4
	headline := func(g *group) findingView { return s.review.view(g, usualItems) }
	brief := func(c change) changeView { return viewChange(c, min(n, summaryDifferences)) }
	destroys := firstAs(n, s.destroys, brief)
	open := min(len(destroys.Items), summaryDestroys)
	v := summaryView{
		Tally:          s.tally,
		Commands:       s.Commands,
		Notices:        first(n, s.Notices),
		Incomplete:     firstAs(n, s.incomplete, func(p plan) problemView { return viewProblems(p.Report) }),
		Findings:       firstAs(n, s.leading, headline),
		Folded:         firstAs(max(0, n-len(s.leading)), s.folded, headline),
		Accepted:       firstAs(few, s.accepted, headline),
		Destroys:       destroys.Items[:open],
		FoldedDestroys: list[changeView]{Items: destroys.Items[open:], More: destroys.More},
		Others:         firstAs(n/2, s.others, brief),
		Plans:          first(few, s.plans),
		Unchanged:      first(min(n, 2*usualNames), s.quiet),
		Notes:          first(min(few, usualNames), s.notes),
	}
	for i, g := range first(min(n, summaryBodies), s.leading).Items {
		v.Findings.Items[i] = s.withBody(g, s.Budget/(2*summaryBodies), usualItems)
	}
	for _, g := range slices.Concat(s.leading[len(v.Findings.Items):], s.folded[len(v.Folded.Items):]) {
		v.Unlisted.addFinding(g.Finding, nil)
	}
	return v
}
