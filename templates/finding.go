package templates

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

const (
	usualItems   = 20   // of a list, unless the reader asked for everything
	usualNames   = 5    // of a list within a sentence
	bytesPerItem = 1000 // how much code weighs as much as one item of a list
)

// findingView is as much of a finding as is shown.
type findingView struct {
	*report.Finding
	Related                 list[string]
	Added, Removed, Changed list[string]
	Header                  []report.Text
	Rows                    list[[]report.Text]
	Chain                   list[report.Link]
	Fix                     *fixView
	Sources                 list[string]

	Headline string
	// IDs holds the ids of the finding and of those that it stands for.
	IDs      string
	Accepted *Acceptance
	Commands bool
	// Body is the rest of a finding below its headline, where it has been fitted to a budget of its own.
	Body string
	// Width is as in [Options].
	Width int
}

// viewFinding shows at most n items of each list in a finding.
func viewFinding(f *report.Finding, n int) findingView {
	v := findingView{
		Finding: f,
		Chain:   first(n, f.Chain),
		Fix:     viewFix(f.Fix, nil, n),
		Sources: first(names(n), f.Sources),
	}
	v.Header, v.Rows = viewTable(f.Table, n)
	if e := f.Elements; e != nil && !namesAll(f, e.Added, e.Removed, e.Changed) {
		v.Added, v.Removed, v.Changed = first(n, e.Added), first(n, e.Removed), first(n, e.Changed)
	}
	if shownBelow := v.Rows.Len() > 0 || len(f.Chain) > 0; (!shownBelow || n > usualItems) && !namesAll(f, f.Related) {
		v.Related = first(names(n), f.Related)
	}
	return v
}

// names is the limit for a list within a sentence, where other lists have the limit n.
func names(n int) int {
	if n > usualItems {
		return n
	}
	return min(n, usualNames)
}

// namesAll reports whether a finding's prose already has all these names, so that a list would repeat it.
func namesAll(f *report.Finding, lists ...[]string) bool {
	all := slices.Concat(lists...)
	if len(all) == 0 {
		return true
	}
	said := clip(string(f.Title), maxLine) + clip(string(f.Detail), maxProse) + clip(string(f.Warning), maxProse)
	return !slices.ContainsFunc(all, func(name string) bool { return !strings.Contains(said, "`"+name+"`") })
}

// Drawn reports whether the chain is too long to be read as a list.
func (v findingView) Drawn() bool { return len(v.Chain.Items) > maxListedLinks }

// Graph is the part of the chain that a graph has room for.
func (v findingView) Graph() list[report.Link] {
	return first(min(len(v.Chain.Items), maxGraphLinks), v.Finding.Chain)
}

// fixView is as much of a fix as is shown. Code is shown whole or not at all, since a part would do harm.
type fixView struct {
	Summary    report.Text
	Suggestion *report.Edit
	// Parts counts the fix's edits, if the suggestion is not the only one.
	Parts    int
	Code     string
	Edits    []report.Edit
	Commands string
	TooLong  bool
}

func viewFix(fix *report.Fix, suggestion *report.Edit, n int) *fixView {
	if fix == nil {
		return nil
	}
	v := &fixView{Summary: fix.Summary, Commands: strings.Join(fix.Commands, "\n")}
	edits := fix.Edits
	if suggestion != nil && showsExactly(suggestion.Text) {
		v.Suggestion = suggestion
		edits = slices.DeleteFunc(slices.Clone(edits), func(e report.Edit) bool { return e == *suggestion })
		if len(edits) > 0 {
			v.Parts = len(edits) + 1
		}
	}
	if v.Suggestion == nil && fix.Code != "" {
		v.Code = strings.TrimRight(fix.Code, "\n")
	} else {
		v.Edits = edits
	}
	if strings.Contains(clip(string(fix.Summary), maxProse), "`"+v.Code+"`") {
		v.Code = ""
	}
	if (v.size()+bytesPerItem-1)/bytesPerItem > n || len(v.Edits) > n {
		return &fixView{Summary: fix.Summary, TooLong: true}
	}
	return v
}

func (v *fixView) size() int {
	size := len(v.Code) + len(v.Commands)
	if v.Suggestion != nil {
		size += len(v.Suggestion.Text)
	}
	for _, e := range v.Edits {
		size += len(e.Text)
	}
	return size
}
