package publish

import (
	"cmp"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/review"
	"github.com/replan-bot/replan/templates"
)

// maxComments keeps a review readable, and below GitHub's limit on how fast content is created.
const maxComments = 25

// commentBudget leaves room for the words that are put around a resolved comment.
const commentBudget = 60_000

func located(f *report.Finding) bool { return f.Location != nil && !f.SummaryOnly }

// deservesThread is false of what the pull request did not cause, even on a line of its diff.
func deservesThread(f *report.Finding) bool { return located(f) && !f.Cause.IsOutside() }

func (f finding) hasLine() bool { return slices.ContainsFunc(f.all, deservesThread) }

// cause is the findings that share a thread. The first stands on its line.
type cause struct {
	findings []*report.Finding
	plans    []string
}

// causeKey is a rule with a line, or else with the same words about one resource, as environments get them.
type causeKey struct {
	rule, address string
	line          report.Location
	title, detail report.Text
}

// place gives each finding a share in a comment, or else an annotation, or else leaves it to the summary.
func (s *state) place(findings []finding, r *review.Review, diff hunks) {
	var causes []*cause
	byKey := map[causeKey]*cause{}
	for _, f := range findings {
		if _, accepted := r.Accepted[f.Signature]; accepted {
			s.withdrawn[f.Signature] = "✅ **Accepted.** The summary says by whom, and why."
			continue
		}
		s.withdrawn[f.Signature] = "**Moved.** This finding still stands, in the summary."
		i := slices.IndexFunc(f.all, func(one *report.Finding) bool { return deservesThread(one) && diff.hold(lineOf(one)) })
		if i < 0 || !r.Settings.CommentOn.MetBy(f.Severity) {
			s.annotate(f)
			continue
		}
		one := f.all[i]
		byLine, byWords := causeKey{rule: f.Rule, line: *one.Location}, causeKey{rule: f.Rule, address: f.Address, title: f.Title, detail: f.Detail}
		c := cmp.Or(byKey[byLine], byKey[byWords])
		if c == nil && len(causes) == maxComments {
			s.annotate(f)
			continue
		}
		if c == nil {
			c = &cause{}
			causes = append(causes, c)
			delete(s.withdrawn, f.Signature)
		}
		byKey[byLine], byKey[byWords] = c, c
		c.findings, c.plans = append(c.findings, one), append(c.plans, f.plans...)
	}
	for _, c := range causes {
		s.comments = append(s.comments, c.comment(r, diff))
	}
}

func (s *state) annotate(f finding) {
	if i := slices.IndexFunc(f.all, located); i >= 0 && len(s.check.Annotations) < maxAnnotations {
		s.check.Annotations = append(s.check.Annotations, annotationOf(f.all[i]))
	}
}

func (c *cause) comment(r *review.Review, diff hunks) Comment {
	first := c.findings[0]
	anchor, suggestion := anchorOf(first, diff)
	plans := slices.Compact(slices.Sorted(slices.Values(c.plans)))
	opts := templates.CommentOptions{Budget: commentBudget, Suggestion: suggestion, Commands: r.Commands, Plans: plans, Others: c.findings[1:]}
	return Comment{
		Key: first.Signature, Anchor: anchor, Body: templates.Comment(first, opts), Fallback: annotationOf(first),
		units: unitsOf(r, func(name string) bool { return len(plans) == 0 || slices.Contains(plans, name) }),
	}
}

func lineOf(f *report.Finding) Anchor {
	return Anchor{f.Location.Path, f.Location.Line, f.Location.Line}
}

// anchorOf widens a comment to the lines of an edit, since a suggestion replaces all that the comment stands on.
func anchorOf(f *report.Finding, diff hunks) (Anchor, *report.Edit) {
	line := lineOf(f)
	if f.Fix == nil {
		return line, nil
	}
	for i, edit := range f.Fix.Edits {
		lines := Anchor{edit.Path, edit.StartLine, edit.EndLine}
		if lines.holds(line) && diff.hold(lines) {
			return lines, &f.Fix.Edits[i]
		}
	}
	return line, nil
}

var levels = map[report.Severity]string{report.SeverityError: "failure", report.SeverityWarning: "warning", report.SeverityNote: "notice"}

func annotationOf(f *report.Finding) Annotation {
	title, message := templates.Annotation(f)
	return Annotation{Path: f.Location.Path, Line: f.Location.Line, Level: levels[f.Severity], Title: title, Message: message}
}
