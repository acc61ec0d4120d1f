package publish

import (
	"context"
	"fmt"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/templates"
)

// maxComments keeps a review readable, and below GitHub's limit on how fast content is created.
const maxComments = 25

// commentBudget leaves room for the words that are put around a resolved comment.
const commentBudget = 60_000

// Compose works out what should stand on the pull request. It only reads from GitHub.
func (p *Publisher) Compose(ctx context.Context, o Outcome) (State, error) {
	state, findings := p.outline(o)
	var diff hunks
	if !state.CheckOnly && slices.ContainsFunc(findings, finding.hasLine) {
		var err error
		if diff, err = p.diff(ctx); err != nil {
			return State{}, fmt.Errorf("list the changed files: %w", err)
		}
	}
	for _, f := range findings {
		state.place(f, o, diff)
	}
	return state, nil
}

// CheckAlone returns the check for where nothing else can be published. It carries the findings as annotations.
func (p *Publisher) CheckAlone(o Outcome) Check {
	state, findings := p.outline(o)
	for _, f := range findings {
		state.place(f, o, nil)
	}
	return state.Check
}

// outline returns the state before any finding has its place.
func (p *Publisher) outline(o Outcome) (State, []finding) {
	reports := o.Shown()
	findings := findingsOf(reports)
	state := State{
		Withdrawn: map[string]string{},
		Whole:     !o.Pending && len(o.Gaps) == 0 && !o.errored(),
		Announce:  slices.ContainsFunc(reports, deservesSummary),
		CheckOnly: o.Settings.ObserveOnly || p.Pull == 0,
		Check:     Check{Conclusion: o.conclusion(findings)},
	}
	state.Check.Title, state.Summary = p.words(o, reports)
	state.Check.Summary = state.Summary
	return state, findings
}

func (p *Publisher) words(o Outcome, reports []*report.Report) (title, summary string) {
	const waiting = "Waiting for plans"
	if o.Pending && len(reports) == 0 {
		return waiting, fmt.Sprintf("### replan: %s\n\nNo workflow has finished with a plan for %s yet.", waiting, p.Commit)
	}
	opts := p.ReviewOptions(o)
	title = templates.Title(reports, opts)
	switch {
	case o.Pending:
		title = "Waiting for more plans · " + title
		opts.Notices = append(opts.Notices, "Workflows are still running, so more plans may come.")
	case len(reports) == 0:
		opts.Notices = append(opts.Notices, "replan saw no plan for this commit, so it cannot say what apply will do.")
	}
	return title, templates.Summary(reports, opts)
}

// ReviewOptions returns what the templates need to put an outcome into words.
func (p *Publisher) ReviewOptions(o Outcome) templates.ReviewOptions {
	return templates.ReviewOptions{
		Commands: o.Commands && p.Pull != 0 && !o.Settings.ObserveOnly,
		Accepted: o.Accepted, FilesURL: p.Repo.URL("blob", p.Commit), Notices: slices.Concat(o.Gaps, o.Notices),
	}
}

func located(f *report.Finding) bool { return f.Location != nil && !f.SummaryOnly }

func (f finding) hasLine() bool { return slices.ContainsFunc(f.all, located) }

// place gives a finding a comment, or else an annotation, or else leaves it to the summary.
func (s *State) place(f finding, o Outcome, diff hunks) {
	if _, accepted := o.Accepted[f.Signature]; accepted {
		s.Withdrawn[f.Signature] = "✅ **Accepted.** The summary says by whom, and why."
		return
	}
	inDiff := slices.IndexFunc(f.all, func(one *report.Finding) bool { return located(one) && diff.hold(lineOf(one)) })
	if inDiff >= 0 && o.Settings.CommentOn.MetBy(f.Severity) && len(s.Comments) < maxComments {
		one := f.all[inDiff]
		anchor, suggestion := anchorOf(one, diff)
		opts := templates.CommentOptions{Budget: commentBudget, Suggestion: suggestion, Commands: o.Commands, Plans: f.plans}
		s.Comments = append(s.Comments, Comment{Key: f.Signature, Anchor: anchor, Body: templates.Comment(one, opts), Fallback: annotationOf(one)})
		return
	}
	s.Withdrawn[f.Signature] = "**Moved.** This finding still stands, in the summary."
	if i := slices.IndexFunc(f.all, located); i >= 0 && len(s.Check.Annotations) < maxAnnotations {
		s.Check.Annotations = append(s.Check.Annotations, annotationOf(f.all[i]))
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
