package templates

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/replan-bot/replan/analyzers/report"
)

// Applies writes what applies did, together with the reports on plans. With [Options.Address], it writes only those.
type Applies []*report.Apply

// Text writes the applies above what [Text] writes.
func (a Applies) Text(w io.Writer, reports []*report.Report, opts Options) error {
	return a.write(w, reports, opts, opts.layOut, Text)
}

// Markdown writes the applies above what [Markdown] writes.
func (a Applies) Markdown(w io.Writer, reports []*report.Report, opts Options) error {
	return a.write(w, reports, opts, inMarkdown, Markdown)
}

// JSON adds the applies to what [JSON] writes.
func (a Applies) JSON(w io.Writer, reports []*report.Report, opts Options) error {
	if opts.Address != "" {
		return JSON(w, reports, opts)
	}
	return writeJSON(w, report.Document{FormatVersion: report.FormatVersion, Plans: reports, Applies: a})
}

type writer func(io.Writer, []*report.Report, Options) error

func (a Applies) write(w io.Writer, reports []*report.Report, opts Options, execute func(string, any) string, writeReports writer) error {
	if len(a) == 0 || opts.Address != "" {
		return writeReports(w, reports, opts)
	}
	if err := writeLine(w, execute("applies", viewApplies(a))); err != nil || len(reports) == 0 {
		return err
	}
	if err := writeLine(w, "\n"+execute("before the applies", nil)+"\n"); err != nil {
		return err
	}
	return writeReports(w, reports, opts)
}

type applyView struct {
	*report.Apply
	// Open holds the operations that failed or did not end, and Done the others, the slowest first.
	Open, Done []operationView
	Errors     []applyErrorView
}

type operationView struct {
	report.Operation
	Duration time.Duration
}

type applyErrorView struct {
	report.ApplyError
	Words string
}

func viewApplies(applies []*report.Apply) []applyView {
	views := make([]applyView, len(applies))
	for i, a := range applies {
		v := applyView{Apply: a}
		for _, op := range a.Operations {
			if shown := (operationView{op, time.Duration(op.Seconds) * time.Second}); op.Status == report.OperationDone {
				v.Done = append(v.Done, shown)
			} else {
				v.Open = append(v.Open, shown)
			}
		}
		slices.SortStableFunc(v.Done, func(a, b operationView) int { return cmp.Compare(b.Seconds, a.Seconds) })
		for _, e := range a.Errors {
			v.Errors = append(v.Errors, applyErrorView{e, strings.TrimSpace(e.Summary + "\n\n" + e.Detail)})
		}
		views[i] = v
	}
	return views
}
