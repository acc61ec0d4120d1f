package applylog

import (
	"strings"
	"time"

	"github.com/replan-bot/replan/analyzers/internal/read/diagnostic"
	"github.com/replan-bot/replan/analyzers/internal/read/textplan"
	"github.com/replan-bot/replan/analyzers/report"
)

// wordings are what follows an address as an operation begins, goes on and ends.
var wordings = []struct {
	action             report.Action
	begins, goes, ends string
}{
	{report.ActionCreate, "Creating...", "Still creating...", "Creation complete"},
	{report.ActionUpdate, "Modifying...", "Still modifying...", "Modifications complete"},
	{report.ActionDelete, "Destroying...", "Still destroying...", "Destruction complete"},
	{report.ActionImport, "Importing...", "Still importing...", "Import complete"},
}

func (r *reader) readLine(lines []string, i int) {
	text := strings.TrimSpace(lines[i])
	switch {
	case strings.HasPrefix(text, "Apply complete!"), strings.HasPrefix(text, "Destroy complete!"):
		r.succeed()
	case strings.HasPrefix(text, "Interrupt received."):
		r.current.Interrupted = true
	case diagnostic.Begins(lines, i):
		r.readError(lines[i:])
	case strings.HasSuffix(text, " will perform the following actions:"):
		r.next()
	default:
		if p, ok := textplan.ParseProgress(text); ok {
			r.readProgress(p)
		}
	}
}

func (r *reader) succeed() {
	if !r.doubtful {
		r.next()
	}
	r.current.Outcome = report.ApplySucceeded
	r.next()
}

func (r *reader) readError(lines []string) {
	if !r.takesErrors() || !textplan.IsError(lines[0]) {
		return
	}
	if d := diagnostic.Parse(lines, textplan.EndsDiagnostic); !d.IsOtherCommands() {
		r.current.addError(d)
		r.doubtful = r.doubtful && !textplan.IsTerraformError(lines)
	}
}

func (r *reader) readProgress(p textplan.Progress) {
	for _, w := range wordings {
		t := target{p.Address, w.action}
		switch {
		case strings.HasPrefix(p.Text, w.begins):
			r.resume(true)
			r.current.start(t, p.Deposed, p.ID())
		case strings.HasPrefix(p.Text, w.goes):
			r.resume(false)
			words := strings.Fields(strings.NewReplacer("[", " ", "(", " ").Replace(p.Text))
			r.current.advance(t, report.OperationUnfinished, seconds(words[len(words)-2]))
		case strings.HasPrefix(p.Text, w.ends):
			r.resume(false)
			duration, _, _ := strings.Cut(strings.TrimPrefix(p.Text[len(w.ends):], " after "), " ")
			r.current.advance(t, report.OperationDone, seconds(duration))
		}
	}
}

// resume deals with errors above a line of progress. Terraform prints its own last, so they are another
// program's or an earlier run's. But a log may put an error just above the last closing lines.
func (r *reader) resume(begins bool) {
	switch a := r.current; {
	case len(a.Errors) == 0:
	case r.doubtful && (!begins || len(a.Operations) == 0):
		a.Errors = nil
		clear(a.seen)
	case begins:
		r.next()
	}
}

// seconds returns 0 for a duration that the log has masked.
func seconds(duration string) int {
	d, _ := time.ParseDuration(duration)
	return int(d.Seconds())
}
