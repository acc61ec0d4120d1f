package templates

import (
	"iter"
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
func spans(t report.Text) iter.Seq[span] {
	return func(yield func(span) bool) {
		for rest := strings.TrimSpace(string(t)); ; {
			words, tail, _ := strings.Cut(rest, "`")
			name, tail, paired := strings.Cut(tail, "`")
			if !paired {
				yield(span{text: cleanWords(rest)})
				return
			}
			if !yield(span{text: cleanWords(words)}) || !yield(span{text: clean(name), code: true}) {
				return
			}
			rest = tail
		}
	}
}

// cleanWords turns each run of white space into one space, at the ends too.
func cleanWords(s string) string {
	if isPlain(s) && !strings.Contains(s, "  ") {
		return s
	}
	s = strings.Join(strings.Fields("."+s+"."), " ")
	return clean(s[1 : len(s)-1])
}
