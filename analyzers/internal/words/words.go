// Package words puts names, counts and lists into the prose of a report.
package words

import (
	"strconv"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// Row marks the names and values in a row of a table, and leaves an empty one empty.
func Row(cells ...string) []report.Text {
	row := make([]report.Text, len(cells))
	for i, cell := range cells {
		if cell != "" {
			row[i] = report.Text(report.Code(cell))
		}
	}
	return row
}

// Codes names the first few of some things, and counts the rest.
func Codes(names []string) string {
	const most = 3
	var parts []string
	for _, name := range names {
		if len(parts) == most && len(names) > most+1 {
			parts = append(parts, strconv.Itoa(len(names)-most)+" more")
			break
		}
		parts = append(parts, report.Code(name))
	}
	return And(parts)
}

// And lists some parts, with "and" before the last.
func And(parts []string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:len(parts)-1], ", ") + " and " + parts[len(parts)-1]
}

// Shorten cuts a text after some bytes, between two characters, and marks the cut.
func Shorten(text string, longest int) string {
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest], "") + "…"
}

// Counted spells a number with its noun, as in "3 elements".
func Counted(n int, noun string) string { return strconv.Itoa(n) + " " + noun + Pick(n, "", "s") }

// Pick chooses the words for one thing or for several.
func Pick(n int, one, several string) string {
	if n == 1 {
		return one
	}
	return several
}

// Summarize says what is added, removed and changed, or gives "" if nothing is.
func Summarize(e *report.Elements) string {
	var parts []string
	for i, names := range [][]string{e.Removed, e.Added, e.Changed} {
		if len(names) > 0 {
			parts = append(parts, Codes(names)+Pick(len(names), " is ", " are ")+[]string{"removed", "added", "changed"}[i])
		}
	}
	return And(parts)
}

// ShellQuote quotes s, unless a POSIX shell takes it for one word as it is.
func ShellQuote(s string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789@%+=:,./_-"
	if s != "" && strings.Trim(s, plain) == "" {
		return s
	}
	return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'"
}

// Attribute spells a path without positions.
func Attribute(path plan.Path) string { return plan.PathOf(path.Names()...).String() }

// Join puts a separator between the texts that are not empty.
func Join(separator report.Text, texts ...report.Text) (joined report.Text) {
	for _, text := range texts {
		if joined != "" && text != "" {
			joined += separator
		}
		joined += text
	}
	return joined
}

// LowerFirst lets a sentence go on from other words.
func LowerFirst(t report.Text) report.Text { return report.Text(t[0]|0x20) + t[1:] }

// Spared says that hidden settings may keep an object from being deleted, or gives "" if there are none.
func Spared(settings []string) report.Text {
	if len(settings) == 0 {
		return ""
	}
	return report.Textf("With %s, which the plan does not show, the object may only leave the state.", Codes(settings))
}
