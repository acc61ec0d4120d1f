package templates

import (
	"cmp"
	"iter"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

// The most bytes that Markdown shows of one string. They keep one string from using up a budget.
const (
	maxName  = 600
	maxLine  = 1000
	maxProse = 3000
)

// code returns a name or a value as a Markdown code span.
func code(s string) string { return codeSpan(clip(clean(s), maxName)) }

func codeSpan(s string) string {
	s = cmp.Or(s, `""`)
	if strings.Trim(s, " ") != "" && (strings.Trim(s, "` ") != s) {
		s = " " + s + " " // Markdown strips these again
	}
	ticks := backticksBeyond(s, 1)
	return ticks + s + ticks
}

// fence returns a block of code in a fence that it cannot close. The language must be trusted.
func fence(language, s string) string {
	if s != "" {
		s = strings.Join(cleanLines(s), "\n") + "\n"
	}
	ticks := backticksBeyond(s, 3)
	return ticks + language + "\n" + s + ticks
}

// backticksBeyond returns at least n backticks, and more than s has in a row.
func backticksBeyond(s string, n int) string {
	ticks := strings.Repeat("`", n)
	for strings.Contains(s, ticks) {
		ticks += "`"
	}
	return ticks
}

// prose returns paragraphs of Markdown.
func prose(t report.Text) string {
	var all []string
	for _, p := range paragraphs(report.Text(clip(string(t), maxProse))) {
		all = append(all, markup(spans(p)))
	}
	return strings.Join(all, "\n\n")
}

// inline returns prose as one line of Markdown.
func inline(t report.Text) string { return markup(spans(report.Text(clip(string(t), maxLine)))) }

// cell returns prose for a table, where a bar ends the cell even in code.
func cell(t report.Text) string { return strings.ReplaceAll(inline(t), "|", `\|`) }

// markup writes spans as Markdown. GitHub looks for mentions, issues, URLs, emoji and formulas after
// it has undone backslashes, everywhere but in code. So a word that might be one becomes code.
func markup(all iter.Seq[span]) string {
	var out, pending strings.Builder // code spans cannot touch, so pending joins them
	flush := func() {
		if pending.Len() > 0 {
			out.WriteString(codeSpan(clean(pending.String())))
			pending.Reset()
		}
	}
	words := func(s string) {
		if s != "" {
			flush()
			out.WriteString(escapeWords(s))
		}
	}
	for s := range all {
		if s.code {
			pending.WriteString(cmp.Or(s.text, `""`))
			continue
		}
		for word := range strings.SplitAfterSeq(s.text, " ") {
			core := strings.TrimRight(word, " .,;:)")
			if !isLive(core) {
				words(word)
				continue
			}
			bare := strings.TrimLeft(core, "(")
			words(core[:len(core)-len(bare)])
			pending.WriteString(bare)
			words(word[len(core):])
		}
	}
	flush()
	return escapeStart(out.String())
}

// isLive reports whether GitHub might make more of a word than text.
func isLive(word string) bool {
	lower := strings.ToLower(word)
	return strings.ContainsAny(word, "@#$:`") || strings.Contains(lower, "www.") || hasIssueKey(lower) || hasCommit(lower)
}

func hasIssueKey(word string) bool {
	_, after, found := strings.Cut(word, "gh-")
	return found && strings.ContainsAny(after, digits)
}

// hasCommit reports whether a part of a word, between punctuation, could abbreviate a commit.
func hasCommit(word string) bool {
	const shortest = 7
	if len(word) < shortest {
		return false
	}
	for part := range strings.FieldsFuncSeq(word, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }) {
		if len(part) >= shortest && strings.Trim(part, digits+"abcdef") == "" {
			return true
		}
	}
	return false
}

const digits = "0123456789"

var escapeWords = strings.NewReplacer(
	`\`, `\\`, "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "~", `\~`,
	"<", "&lt;", ">", "&gt;", "&", "&amp;", "|", "&vert;",
).Replace

// escapeStart keeps a line from beginning a list, a rule, a heading's underline or some bot's command.
func escapeStart(s string) string {
	rest, marks := strings.TrimLeft(s, digits), "-+=/"
	if rest != s {
		marks = ".)"
		if len(rest) > 1 && rest[1] != ' ' {
			return s // a version or an IP address
		}
	}
	if rest == "" || !strings.Contains(marks, rest[:1]) {
		return s
	}
	return s[:len(s)-len(rest)] + `\` + rest
}
