package model

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// quote masks the lines of an edit. A text plan does not tell which literals are secret, so a line is quoted
// only if it gives a value that the plan prints, or is a version, or has no string that could be a value.
func (r *Resource) quote(found config.Cause, isPrinted bool) Cause {
	c, secrets := Cause{Cause: found.Cause, Upgrade: found.Upgrade}, r.model.Secrets
	c.Location.Path = secrets.Scrub(c.Location.Path)
	isSafe := func(line string) bool {
		switch {
		case secrets.Reveals(line):
			return false
		case found.Upgrade || isHeader(line):
			return true
		case found.Possible:
			return false
		}
		return isPrinted && strings.Count(line, "=")+strings.Count(line, `":`) <= 1 || strings.HasPrefix(line, "count = ") && !strings.Contains(line, `"`)
	}
	for _, line := range []string{c.Before, c.After} {
		if line != "" && !remember(&r.model.safeLines, safeLine{line, found.Upgrade, found.Possible, isPrinted}, func() bool { return isSafe(line) }) {
			c.Before, c.After = "", ""
		}
	}
	c.Before, c.After = shorten(c.Before), shorten(c.After)
	return c
}

type safeLine struct {
	text                         string
	upgrade, possible, isPrinted bool
}

// isHeader reports whether a line opens a block, and says no more.
func isHeader(line string) bool {
	return !strings.ContainsAny(line, "=#/:") && (strings.HasSuffix(line, "{") || strings.HasSuffix(line, "{}"))
}

// isPlain reports whether the plan shows all of a value, so that the text which it is made from is no secret.
func isPlain(v plan.Value) bool {
	return !v.Any(func(part plan.Value) bool { return part.IsSensitive() || !part.IsKnown() })
}

func shorten(line string) string {
	const longest = 120
	if len(line) <= longest {
		return line
	}
	return strings.ToValidUTF8(line[:longest], "") + "…"
}
