package model

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// quote masks the lines of an edit, or leaves them out if they may spell a value that the plan hides.
// isPrinted is true if the plan shows all of the value that they give.
func (r *Resource) quote(found config.Cause, isPrinted bool) Cause {
	c, m := Cause{Cause: found.Cause, Upgrade: found.Upgrade}, r.model
	c.Location.Path, c.Before, c.After = m.Secrets.Scrub(c.Location.Path), "", ""
	isSafe := func(line string) bool {
		switch {
		case line == "" || found.Upgrade || isHeader(line) || strings.HasPrefix(line, "count = ") && !strings.Contains(line, `"`):
			return true
		case found.Possible || !isPrinted:
			return false
		}
		// A printed plan does not teach the secrets, so another value on the line may be one.
		return m.Plan.ListsUnchanged || strings.Count(line, "=")+strings.Count(line, `":`) <= 1
	}
	if isSafe(found.Before) && isSafe(found.After) {
		c.Before, c.After = shorten(m.masked(found.Before)), shorten(m.masked(found.After))
	}
	return c
}

func (m *Model) masked(line string) string {
	return remember(&m.maskedLines, line, func() string { return m.Secrets.Line(line) })
}

// isHeader reports whether a line opens a block, and says no more.
func isHeader(line string) bool {
	return !strings.ContainsAny(line, "=#/:") && (strings.HasSuffix(line, "{") || strings.HasSuffix(line, "{}"))
}

// isPrinted reports whether the plan hides no part of a value that a line may have given it.
func isPrinted(v plan.Value) bool {
	return !v.Any(func(part plan.Value) bool { return part.IsSensitive() || part.Kind() == plan.NotShown })
}

func shorten(line string) string {
	const longest = 120
	if len(line) <= longest {
		return line
	}
	return strings.ToValidUTF8(line[:longest], "") + "…"
}
