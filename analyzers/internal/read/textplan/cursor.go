package textplan

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/quota"
)

// cursor is a position in the lines of one output.
type cursor struct {
	lines []string
	next  int
	quota *quota.Quota
}

func (c *cursor) done() bool { return c.next == len(c.lines) }

func (c *cursor) take() string {
	c.next++
	return c.lines[c.next-1]
}

// peek passes over blank lines and returns the next line, or "" at the end.
func (c *cursor) peek() string {
	for ; !c.done(); c.next++ {
		if strings.TrimSpace(c.lines[c.next]) != "" {
			return c.lines[c.next]
		}
	}
	return ""
}
