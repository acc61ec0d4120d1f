package templates

import "github.com/replan-bot/replan/analyzers/report"

// dialect is what differs between a terminal and Markdown in the lines that a large plan has thousands of.
// Those are written in Go, since a template takes ten times as long.
type dialect interface {
	// name sets off an address, a path or a value, and code does so within a sentence.
	name(s string) string
	code(s string) string
	prose(t report.Text) string
	// paint and link take what the other methods return.
	paint(style, s string) string
	link(label, url string) string
	// keep lets no line break within s.
	keep(s string) string

	// item starts a line of a list. Without an action it is a heading for the items below it.
	item(depth int, action report.Action) string
	// detail starts a line below an item.
	detail(depth int) string
	// difference takes the place of detail. It takes names, of which before or after may be empty.
	difference(depth int, path, before, after string) string
	// aside sets more words about an item, if there are any, above its details or beneath them.
	aside(depth int, words string) (above, beneath string)
	// headline is the start of a finding. about and gist may be empty.
	headline(severity report.Severity, title, about, gist string) string
}

type verb struct{ word, style string }

func verbOf(action report.Action) verb {
	switch action {
	case report.ActionDelete, report.ActionReplace:
		return verb{string(action), "alarm"}
	case report.ActionUpdate, report.ActionInvoke:
		return verb{string(action), "yellow"}
	case report.ActionCreate:
		return verb{string(action), "green"}
	case report.ActionMove, report.ActionImport, report.ActionForget:
		return verb{string(action), "cyan"}
	}
	return verb{"change", "yellow"}
}

const (
	margin    = "                "
	verbWidth = len("replace ")
)

// dotted joins the parts of a line that are not empty.
func dotted(line string, parts ...string) string {
	for _, part := range parts {
		if line != "" && part != "" {
			line += " · "
		}
		line += part
	}
	return line
}
