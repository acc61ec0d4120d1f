package templates

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

// span is a part of a paragraph: either code, or words with single spaces between them. It is clean.
type span struct {
	text string
	code bool
}

// paragraphs splits prose at its blank lines.
func paragraphs(t report.Text) []report.Text {
	var all []report.Text
	for p := range strings.SplitSeq(string(t), "\n\n") {
		if strings.TrimSpace(p) != "" {
			all = append(all, report.Text(p))
		}
	}
	return all
}

// spans splits prose at its pairs of backticks. A backtick without a partner stays among the words.
func spans(t report.Text) []span {
	var all []span
	rest := strings.TrimSpace(string(t))
	for {
		words, tail, _ := strings.Cut(rest, "`")
		name, tail, paired := strings.Cut(tail, "`")
		if !paired {
			return append(all, span{text: clean(squeeze(rest))})
		}
		all = append(all, span{text: clean(squeeze(words))}, span{text: clean(name), code: true})
		rest = tail
	}
}

// squeeze turns each run of white space into one space, at the ends too.
func squeeze(s string) string {
	s = strings.Join(strings.Fields("."+s+"."), " ")
	return s[1 : len(s)-1]
}
