package templates

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
)

// Applied is an apply of a pull request's code. The paths in its errors start at the repository's root.
type Applied struct {
	*report.Apply
	// Unit names it, and URL leads to its job.
	Unit string `json:"unit"`
	URL  string `json:"url,omitempty"`
	// Unreviewed is what it did that the reviewed plan did not have.
	Unreviewed []report.Text `json:"unreviewed,omitempty"`
}

// Failed reports whether the apply ended in an error.
func (a Applied) Failed() bool { return a.Outcome == report.ApplyFailed }

// IsNews reports whether the pull request should hear of it.
func (a Applied) IsNews() bool { return a.Failed() || len(a.Unreviewed) > 0 }

type appliedView struct {
	Applied
	Link       string
	Errors     list[appliedError]
	Unreviewed list[report.Text]
	// Gone holds what was destroyed and not created again.
	Done, Gone, Unfinished, NotStarted string
}

type appliedError struct {
	report.ApplyError
	Place string
}

// Aftermath returns the comment on the applies of a commit, in Markdown. It tells only of those that are news.
func Aftermath(applies []Applied, opts ReviewOptions) string {
	const most = 10
	w := wording{dialect: markdownDialect{}, filesURL: opts.FilesURL}
	news := slices.DeleteFunc(slices.Clone(applies), func(a Applied) bool { return !a.IsNews() })
	return fit(opts.Budget, most, func(n int) string {
		return inMarkdown("aftermath", struct {
			Failed bool
			News   list[appliedView]
		}{slices.ContainsFunc(news, Applied.Failed), firstAs(n, news, func(a Applied) appliedView { return w.applied(a, n) })})
	})
}

func (w wording) applied(a Applied, n int) appliedView {
	const longestError = 1500
	v := appliedView{Applied: a, Link: w.link(w.name(a.Unit), a.URL), Unreviewed: first(2*n, a.Unreviewed)}
	v.Errors = firstAs(n, a.Errors, func(e report.ApplyError) appliedError {
		e.Summary, e.Detail = clip(e.Summary, longestError), clip(e.Detail, longestError)
		if e.Location == nil {
			return appliedError{ApplyError: e}
		}
		return appliedError{e, w.places(*e.Location)}
	})
	deleted, uncreated := map[string]bool{}, map[string]bool{}
	for _, op := range a.Operations {
		deleted[op.Address] = deleted[op.Address] || op.Action == report.ActionDelete && op.Status == report.OperationDone && op.Deposed == ""
		uncreated[op.Address] = uncreated[op.Address] || op.Action == report.ActionCreate && op.Status != report.OperationDone
	}
	var done, gone, unfinished []string
	for _, op := range a.Operations {
		switch words := string(op.Action) + " " + w.name(op.Address); {
		case op.Status == report.OperationUnfinished:
			unfinished = append(unfinished, words)
		case op.Status == report.OperationFailed:
		case deleted[op.Address] && uncreated[op.Address]:
			gone = append(gone, w.name(op.Address))
		default:
			done = append(done, words)
		}
	}
	asIs := func(words string) string { return words }
	v.Done, v.Gone, v.Unfinished = enumerate(n, done, asIs), enumerate(n, gone, asIs), enumerate(n, unfinished, asIs)
	v.NotStarted = enumerate(n, a.NotStarted, w.name)
	return v
}
