package templates

import (
	"strings"
	"unicode/utf8"
)

const (
	longValue = 60 // bytes
	// context is how much of what two values share is kept on each side of where they differ.
	context = 24
	// separators end the parts of an id, an address or a command.
	separators = "/:,. "
)

// whereTheyDiffer leaves out most of what two long values begin and end with.
func whereTheyDiffer(before, after string) (string, string) {
	if len(before) < longValue || len(after) < longValue || before == after {
		return before, after
	}
	shortest := min(len(before), len(after))
	head, tail := 0, 0
	for head < shortest && before[head] == after[head] {
		head++
	}
	for tail < shortest-head && before[len(before)-1-tail] == after[len(after)-1-tail] {
		tail++
	}
	start, end := shortStart(before[:head]), shortEnd(before[len(before)-tail:])
	return start + before[head:len(before)-tail] + end, start + after[head:len(after)-tail] + end
}

func shortStart(s string) string {
	if len(s) < 2*context {
		return s
	}
	cut := len(s) - context
	if i := strings.LastIndexAny(s[cut-context/2:cut], separators); i >= 0 {
		cut += i - context/2
	}
	for cut > 0 && !utf8.RuneStart(s[cut]) {
		cut--
	}
	if s[0] == '"' {
		return `"…` + s[cut:]
	}
	return "…" + s[cut:]
}

func shortEnd(s string) string {
	if len(s) < 2*context {
		return s
	}
	cut := context
	if i := strings.IndexAny(s[cut:cut+context/2], separators); i >= 0 {
		cut += i + 1
	}
	for cut > 0 && !utf8.RuneStart(s[cut]) {
		cut--
	}
	if s[len(s)-1] == '"' {
		return s[:cut] + `…"`
	}
	return s[:cut] + "…"
}
