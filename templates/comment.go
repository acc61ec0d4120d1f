package templates

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

// GitHub's limits on an annotation.
const (
	maxAnnotationTitle   = 255
	maxAnnotationMessage = 64_000
)

// Comment returns the inline comment for a finding, in Markdown.
func Comment(f *report.Finding, opts CommentOptions) string {
	return fit(opts.Budget, usualItems, func(n int) string {
		v := viewFinding(f, n)
		v.Fix, v.Plans, v.Commands = viewFix(f.Fix, opts.Suggestion, n), first(names(n), opts.Plans), opts.Commands
		return inMarkdown("comment", v)
	})
}

// Annotation returns a finding as plain text, within the limits of a check's annotation. Neither string is empty.
func Annotation(f *report.Finding) (title, message string) {
	v := viewFinding(f, usualItems)
	title, message = unwrapped.layOut("finding title", v), unwrapped.layOut("annotation", v)
	return clip(title, maxAnnotationTitle), clip(strings.ReplaceAll(message, "\n  ", "\n"), maxAnnotationMessage)
}
