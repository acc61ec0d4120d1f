package templates

import (
	"fmt"
	"io"

	"github.com/replan-bot/replan/analyzers/report"
)

// Outputs writes the worst outcome and the counts of a review as lines of name=value, which a step's outputs are.
// They hold no string from a report.
func Outputs(w io.Writer, reports []*report.Report) error {
	t := newReview(reports, ReviewOptions{}, terminalDialect{}).tally
	_, err := fmt.Fprintf(w, "outcome=%s\ncreate=%d\nupdate=%d\nreplace=%d\ndelete=%d\nerrors=%d\nwarnings=%d\nnotes=%d\n",
		report.WorstOutcome(reports), t.Create, t.Update, t.Replace, t.Delete, t.Errors, t.Warnings, t.Notes)
	return err
}
