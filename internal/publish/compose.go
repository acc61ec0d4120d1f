package publish

import (
	"context"
	"fmt"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/review"
	"github.com/replan-bot/replan/templates"
)

// maxComments keeps a review readable, and below GitHub's limit on how fast content is created.
const maxComments = 25

// commentBudget leaves room for the words that are put around a resolved comment.
const commentBudget = 60_000

// compose works out what should stand on the pull request. It only reads from GitHub.
func (p *Publisher) compose(ctx context.Context, r *review.Review) (state, error) {
	s, findings := p.outline(r)
	var diff hunks
	if !s.checkOnly && slices.ContainsFunc(findings, finding.hasLine) {
		var err error
		if diff, err = p.diff(ctx); err != nil {
			return state{}, fmt.Errorf("list the changed files: %w", err)
		}
	}
	for _, f := range findings {
		s.place(f, r, diff)
	}
	return s, nil
}

// CheckAlone returns the check for where nothing else can be published. It carries the findings as annotations.
func (p *Publisher) CheckAlone(r *review.Review) Check {
	s, findings := p.outline(r)
	for _, f := range findings {
		s.place(f, r, nil)
	}
	return s.check
}

// outline returns the state before any finding has its place.
func (p *Publisher) outline(r *review.Review) (state, []finding) {
	reports := r.Shown()
	s := state{
		withdrawn: map[string]string{},
		whole:     r.Whole,
		units:     unitsOf(r, func(string) bool { return true }),
		announce:  slices.ContainsFunc(reports, deservesSummary) || r.Conclusion() == review.Failure,
		checkOnly: r.Settings.ObserveOnly || p.Pull == 0 || p.CheckOnly,
		check:     Check{Conclusion: r.Conclusion(), URL: r.URL()},
	}
	s.check.Title, s.summary = p.words(r, reports)
	if s.check.Summary = s.summary; p.Name != "" {
		s.summary += "\n\n<sub>This is the review named `" + p.Name + "`.</sub>"
	}
	return s, findingsOf(reports)
}

func (p *Publisher) words(r *review.Review, reports []*report.Report) (title, summary string) {
	const waiting = "Waiting for plans"
	if r.Pending && len(r.Units) == 0 {
		return waiting, fmt.Sprintf("### replan: %s\n\nNo workflow has finished with a plan for %s yet.", waiting, p.Commit)
	}
	opts := p.ReviewOptions(r)
	title = templates.Title(reports, opts)
	switch {
	case r.Pending && len(reports) == 0:
		title = waiting
	case r.Pending:
		title = "Waiting for more plans · " + title
	case len(r.Mistakes) > 0:
		title = "A mistake in the settings · " + title
	case len(r.Units) == 0:
		opts.Notices = append(opts.Notices, "replan saw no plan for this commit, so it cannot say what apply will do.")
	}
	return title, templates.Summary(reports, opts)
}

// ReviewOptions returns what the templates need to put a review into words.
func (p *Publisher) ReviewOptions(r *review.Review) templates.ReviewOptions {
	return templates.ReviewOptions{
		Commands: r.Commands && p.Pull != 0 && !r.Settings.ObserveOnly,
		Accepted: r.Accepted, FilesURL: p.Repo.URL("blob", p.Commit), Notices: slices.Concat(r.Mistakes, r.Notices), Units: r.Units,
	}
}

func located(f *report.Finding) bool { return f.Location != nil && !f.SummaryOnly }

func (f finding) hasLine() bool { return slices.ContainsFunc(f.all, located) }

// place gives a finding a comment, or else an annotation, or else leaves it to the summary.
func (s *state) place(f finding, o *review.Review, diff hunks) {
	if _, accepted := o.Accepted[f.Signature]; accepted {
		s.withdrawn[f.Signature] = "✅ **Accepted.** The summary says by whom, and why."
		return
	}
	inDiff := slices.IndexFunc(f.all, func(one *report.Finding) bool { return located(one) && diff.hold(lineOf(one)) })
	if inDiff >= 0 && o.Settings.CommentOn.MetBy(f.Severity) && len(s.comments) < maxComments {
		one := f.all[inDiff]
		anchor, suggestion := anchorOf(one, diff)
		opts := templates.CommentOptions{Budget: commentBudget, Suggestion: suggestion, Commands: o.Commands, Plans: f.plans}
		s.comments = append(s.comments, Comment{
			Key: f.Signature, Anchor: anchor, Body: templates.Comment(one, opts), Fallback: annotationOf(one),
			units: unitsOf(o, func(name string) bool { return len(f.plans) == 0 || slices.Contains(f.plans, name) }),
		})
		return
	}
	s.withdrawn[f.Signature] = "**Moved.** This finding still stands, in the summary."
	if i := slices.IndexFunc(f.all, located); i >= 0 && len(s.check.Annotations) < maxAnnotations {
		s.check.Annotations = append(s.check.Annotations, annotationOf(f.all[i]))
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
