package diagnostic

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// With colours, Terraform draws a box around each diagnostic.
const (
	boxTop    = "╷"
	boxSide   = "│"
	boxBottom = "╵"
)

// IsBoxed reports whether a line is part of a diagnostic's box.
func IsBoxed(line string) bool {
	text := strings.TrimSpace(line)
	return strings.HasPrefix(text, boxSide) || strings.HasPrefix(text, boxTop) || strings.HasPrefix(text, boxBottom)
}

func isBoxSide(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), boxSide) }

// IsQuoted reports whether lines[i] stands inside a box, below its first line.
func IsQuoted(lines []string, i int) bool {
	return i > 0 && isBoxSide(lines[i]) && isBoxSide(lines[i-1])
}

// Begins reports whether lines[i] is the first line of a warning or an error, whichever program's it is.
func Begins(lines []string, i int) bool {
	text := strings.TrimSpace(unboxed(lines[i]))
	return (strings.HasPrefix(text, "Error: ") || strings.HasPrefix(text, "Warning: ")) && !IsQuoted(lines, i)
}

func unboxed(line string) string {
	if inside, boxed := strings.CutPrefix(strings.TrimLeft(line, " "), boxSide); boxed {
		line = strings.TrimPrefix(inside, " ")
	}
	return strings.TrimRight(line, " ")
}

var (
	subject   = regexp.MustCompile(`^\s*with ([\w-]+[.\[].*),$`)
	position  = regexp.MustCompile(`^\s*on (.+) line (\d+)(?:, in (.+):|:| \(and (\d+) more\))?$`)
	similar   = regexp.MustCompile(`^\(and (\d+|one) more similar \w+ elsewhere\)$`)
	codeLine  = regexp.MustCompile(`^\s*(?:\d+:|[├│]|\(source code not available\)|\*\*\*:)`)
	valueLine = regexp.MustCompile(`^\s*[├│]`)
)

// Parse reads the diagnostic that lines begin with. ends tells a line that is no part of one.
// It does not count on blank lines, which Terragrunt drops.
func Parse(lines []string, ends func(text string) bool) plan.Diagnostic {
	body, closed := extent(lines, ends)
	severity, summary, _ := strings.Cut(body[0], ":")
	d := plan.Diagnostic{IsError: strings.TrimSpace(severity) == "Error", Summary: summary}
	detail := body[1:]
	if i := slices.IndexFunc(detail, isPlace); i >= 0 {
		// A cloud's answer may give the summary several lines.
		d.Summary = strings.Join(append([]string{summary}, detail[:i]...), "\n")
		for detail = detail[i:]; len(detail) > 0 && (isPlace(detail[0]) || codeLine.MatchString(detail[0])); detail = detail[1:] {
			readPlace(&d, detail[0])
		}
	}
	if i := slices.IndexFunc(detail, similar.MatchString); i >= 0 {
		d.Similar, _ = strconv.Atoi(strings.Replace(similar.FindStringSubmatch(detail[i])[1], "one", "1", 1))
		detail, closed = detail[:i], true
	}
	d.Summary, d.Detail = strings.TrimSpace(d.Summary), unwrap(detail)
	if !closed { // Another program's output may follow.
		d.Detail, _, _ = strings.Cut(d.Detail, "\n\n")
	}
	return d
}

// extent returns a diagnostic's lines, without the box. closed is false if nothing marks their end.
func extent(lines []string, ends func(string) bool) (body []string, closed bool) {
	const usualLength = 40
	boxed := isBoxSide(lines[0])
	for i, line := range lines {
		switch text := strings.TrimSpace(line); {
		case i == 0, boxed && isBoxSide(line), !boxed && text == "":
		case boxed:
			return body, true
		case strings.HasPrefix(text, "───"), text == boxTop, Begins(lines, i) && !isBoxSide(line):
			return body, len(body) < usualLength
		case ends(text):
			return body, false
		}
		if boxed {
			line = unboxed(line)
		}
		body = append(body, strings.TrimRight(line, " "))
	}
	// A script stops at an error, but goes on after a warning.
	return body, boxed || len(body) < usualLength && strings.Contains(body[0], "Error: ")
}

func isPlace(line string) bool { return subject.MatchString(line) || position.MatchString(line) }

func readPlace(d *plan.Diagnostic, line string) {
	if m := subject.FindStringSubmatch(line); m != nil {
		d.Address = m[1]
	} else if m := position.FindStringSubmatch(line); m != nil {
		d.File, d.Block = slashed(m[1]), blockAddress(m[3])
		d.Line, _ = strconv.Atoi(m[2])
		d.Similar, _ = strconv.Atoi(m[4]) // 0 if there is none
	}
}

// narrowestWrap is the column at which Terraform wraps a detail inside a box, unless it has a terminal.
const narrowestWrap = 75

// unwrap joins lines, with a space where Terraform must have wrapped them.
func unwrap(lines []string) string {
	var text strings.Builder
	previous := ""
	for _, line := range slices.DeleteFunc(lines, valueLine.MatchString) {
		if wraps(previous, line) {
			text.WriteString(" " + line)
		} else {
			text.WriteString("\n" + line)
		}
		previous = line
	}
	return strings.TrimSpace(text.String())
}

func wraps(line, next string) bool {
	word, _, _ := strings.Cut(next, " ")
	isProse := line != "" && line[0] != ' ' && word != "" && strings.Contains(line+next, " ")
	return isProse && len(line)+1+len(word) > narrowestWrap
}

// ParseCompact reads the list under the line "Warnings:", which -compact-warnings prints.
func ParseCompact(lines []string) (warnings []plan.Diagnostic) {
	for _, line := range lines {
		summary, isItem := strings.CutPrefix(strings.TrimSpace(line), "- ")
		switch {
		case isItem:
			warnings = append(warnings, plan.Diagnostic{Summary: summary})
		case len(warnings) > 0 && position.MatchString(line):
			readPlace(&warnings[len(warnings)-1], line)
		case strings.HasPrefix(line, "To see the full warning notes"):
			return warnings
		case strings.TrimSpace(line) != "":
			return nil
		}
	}
	return nil
}
