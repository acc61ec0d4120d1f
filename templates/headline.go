package templates

import (
	"cmp"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

func (w wording) titleOf(f *report.Finding) string {
	return cmp.Or(w.prose(f.Title), "A finding without a title")
}

// about names at most n resources of a group, without the one that its title has.
func (w wording) about(g *group, n int) string {
	var addresses []string
	seen := map[string]bool{}
	for _, f := range g.all() {
		if !seen[f.Address] {
			seen[f.Address], addresses = true, append(addresses, f.Address)
		}
	}
	switch titled := strings.Contains(clip(string(g.Title), maxLine), "`"+g.Address+"`"); {
	case !titled:
		return enumerate(n, addresses, w.name)
	case len(addresses) > 1:
		return "likewise " + enumerate(n, addresses[1:], w.name)
	}
	return ""
}

// headlineOf is the first line of a finding, where other lists have the limit n.
// The gist is for where its body is folded or comes later.
func (w wording) headlineOf(g *group, n int, withGist bool) string {
	if n <= usualItems {
		n = min(n, namedResources)
	}
	var places []report.Location
	for _, f := range g.all() {
		if f.Location != nil {
			places = append(places, *f.Location)
		}
	}
	outside := ""
	if g.Cause.IsOutside() && g.isAlarm() {
		outside = "not from this pull request"
	}
	gist := ""
	if withGist && g.isAlarm() {
		gist = w.gist(g.Finding)
	}
	return w.headline(g.Severity, w.titleOf(g.Finding), dotted(w.about(g, n), w.in(g.plans), w.places(places...), outside), gist)
}

// gist is the harm that a finding's title may not tell.
func (w wording) gist(f *report.Finding) string {
	switch {
	case f.Kind == report.KindExposure:
		return w.openings(f)
	case f.Warning != "":
		return w.prose(firstSentence(f.Warning))
	case f.Kind == report.KindDataLoss: // what is kept and what is not
		paragraph, _, _ := strings.Cut(string(f.Detail), "\n\n")
		return w.prose(report.Text(paragraph))
	case f.Kind == report.KindNeedlessReplace && f.Severity == report.SeverityError:
		return w.prose(firstSentence(f.Detail))
	}
	return ""
}

func firstSentence(t report.Text) report.Text {
	s, _, _ := strings.Cut(string(t), "\n\n")
	inCode := false
	for i := range len(s) {
		if inCode = inCode != (s[i] == '`'); !inCode && strings.HasPrefix(s[i:], ". ") {
			return report.Text(s[:i+1])
		}
	}
	if intro, ok := strings.CutSuffix(s, ":"); ok { // of a table
		s = intro + "."
	}
	return report.Text(s)
}

// openings is the edits that open access. Their table has a path, the value now and the planned one.
func (w wording) openings(f *report.Finding) string {
	if f.Table == nil || len(f.Table.Header) != 3 {
		return ""
	}
	_, rows := viewTable(f.Table, unlimited)
	if slices.ContainsFunc(rows.Items, func(row []report.Text) bool { return row[2] != noValue }) {
		rows.Items = slices.DeleteFunc(rows.Items, func(row []report.Text) bool { return row[2] == noValue })
	}
	if len(rows.Items) == 1 && strings.Contains(string(f.Title), strings.Trim(string(rows.Items[0][2]), "`\"")) {
		return ""
	}
	return enumerate(namedResources, rows.Items, func(row []report.Text) string {
		switch noValue {
		case row[1]:
			return w.prose(row[0]) + ": adds " + w.prose(row[2])
		case row[2]:
			return w.prose(row[0]) + ": removes " + w.prose(row[1])
		}
		return w.prose(row[0]) + ": " + w.prose(row[1]) + " → " + w.prose(row[2])
	})
}
