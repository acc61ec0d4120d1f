package textplan

import (
	"slices"
	"strings"
)

// intactMargin is the least that stands before the sign of a heredoc's line.
const intactMargin = "          "

var plainSpaces = strings.NewReplacer("\u00a0", " ", "\u2007", " ", "\u202f", " ")

// withPlainSpaces takes back the no-break spaces of text that was copied from a browser.
func withPlainSpaces(lines []string) []string {
	if !slices.ContainsFunc(lines, wasCopied) {
		return lines
	}
	lines = slices.Clone(lines)
	for i, line := range lines {
		if wasCopied(line) {
			lines[i] = plainSpaces.Replace(line)
		}
	}
	return lines
}

// wasCopied spares a no-break space that is part of a value. Terraform escapes those, except in a heredoc.
func wasCopied(line string) bool {
	return !strings.HasPrefix(line, intactMargin) &&
		(strings.Contains(line, "\u00a0") || strings.Contains(line, "\u2007") || strings.Contains(line, "\u202f"))
}
