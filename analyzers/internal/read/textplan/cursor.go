package textplan

import "strings"

// cursor is a position in the lines of one output.
type cursor struct {
	lines []string
	next  int
	// refusal is the limit that was passed, after which there is nothing more to peek at.
	refusal error
}

func (c *cursor) done() bool { return c.next == len(c.lines) }

func (c *cursor) take() string {
	c.next++
	return c.lines[c.next-1]
}

// peek passes over blank lines and returns the next line, or "" at the end.
func (c *cursor) peek() string {
	for ; !c.done() && c.refusal == nil; c.next++ {
		if strings.TrimSpace(c.lines[c.next]) != "" {
			return c.lines[c.next]
		}
	}
	return ""
}

// skipForeign passes over a few lines that another program has put in between, if a wanted line follows them.
func (c *cursor) skipForeign(wanted func(line string) bool) bool {
	const reach = 5
	for i, line := range c.lines[c.next:min(c.next+reach, len(c.lines))] {
		switch {
		case line != "" && wanted(line):
			c.next += i
			return i > 0
		case line == "", line[0] == '#':
			return false
		}
	}
	return false
}
