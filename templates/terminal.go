package templates

import (
	"cmp"
	"math"
	"strings"
	"text/template"
	"unicode/utf8"

	"github.com/replan-bot/replan/analyzers/report"
)

// Marks that templates leave for layOut. No clean string holds them.
const (
	wrapMark  = "\x00" // the rest of the line wraps, and continues at this column
	hardSpace = "\x01" // a space at which no line breaks
)

const (
	defaultWidth = 100
	minRoom      = 20 // columns, however deep the indentation
)

// unwrapped lays text out for readers that wrap it themselves.
var unwrapped = Options{Width: math.MaxInt32}

var plainText, colorText = newTextFormat(terminalDialect{}), newTextFormat(terminalDialect{color: true})

func newTextFormat(d terminalDialect) format {
	return newFormat("text", template.FuncMap{
		"wrap":       func() string { return wrapMark },
		"keep":       func(words ...string) string { return unbroken(strings.Join(words, " ")) },
		"name":       d.name,
		"code":       d.code,
		"inline":     d.prose,
		"paint":      d.paint,
		"paragraphs": paragraphs,
		"columns":    columns,
		"bare":       bare,
		"labelled":   labelled,
		"tree":       tree,
	})
}

func unbroken(s string) string { return strings.ReplaceAll(clean(s), " ", hardSpace) }

func inlineText(t report.Text) string { return oneLine(t, hardSpace) }

// plain returns prose as one line of plain text.
func plain(t report.Text) string { return oneLine(t, " ") }

func oneLine(t report.Text, spaceInCode string) string {
	var b strings.Builder
	b.Grow(len(t))
	for s := range spans(t) {
		if !s.code {
			b.WriteString(s.text)
			continue
		}
		b.WriteByte('`')
		b.WriteString(strings.ReplaceAll(s.text, " ", spaceInCode))
		b.WriteByte('`')
	}
	return b.String()
}

// layOut runs a text template, and returns output that is safe to print.
func (o Options) layOut(name string, data any) string {
	f := plainText
	if o.Color {
		f = colorText
	}
	marked := f.execute(name, data)
	var b strings.Builder
	b.Grow(len(marked) + len(marked)/8)
	for line := range strings.SplitSeq(marked, "\n") {
		lead, words, _ := strings.Cut(line, wrapMark)
		b.WriteString(lead)
		if words != "" {
			wrap(&b, words, width(lead), cmp.Or(o.Width, defaultWidth))
		}
		b.WriteByte('\n')
	}
	return guardLines(strings.ReplaceAll(strings.TrimSuffix(b.String(), "\n"), hardSpace, " "))
}

// Wrap breaks prose into lines that end near the column right. Names in backticks stay whole.
func Wrap(t report.Text, right int) []string {
	var b strings.Builder
	wrap(&b, inlineText(t), 0, right)
	return strings.Split(strings.ReplaceAll(b.String(), hardSpace, " "), "\n")
}

// wrap writes words between two columns. It splits no word, so that names can be copied.
func wrap(b *strings.Builder, words string, left, right int) {
	room, used := max(right-left, minRoom), 0
	if len(words) <= room {
		b.WriteString(words)
		return
	}
	for word := range strings.SplitSeq(words, " ") {
		size := width(word)
		switch {
		case used == 0:
		case used+1+size > room && !strings.HasPrefix(word, "::"): // an IPv6 address would need a guard
			b.WriteString("\n" + strings.Repeat(" ", left))
			used = 0
		default:
			b.WriteByte(' ')
			used++
		}
		b.WriteString(word)
		used += size
	}
}

// width counts the characters of s, without its colours.
func width(s string) int {
	n := 0
	for s != "" {
		visible, rest, _ := strings.Cut(s, "\x1b")
		n += utf8.RuneCountInString(visible)
		_, s, _ = strings.Cut(rest, "m")
	}
	return n
}
