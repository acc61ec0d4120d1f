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
