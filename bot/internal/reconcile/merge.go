package reconcile

import (
	"fmt"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/publish"
)

// merge adds the readings of all runs to an outcome. A workflow that ran for two triggers gives each plan once.
func merge(o *publish.Outcome, runs []*github.Run, readings map[int64]*Reading) {
	workflows := map[string][]int64{} // that have a plan of this name
	expired := false
	for _, run := range runs {
		reading := readings[run.GetID()]
		if reading == nil {
			continue
		}
		for _, r := range reading.Reports {
			others := workflows[r.Name]
			if slices.Contains(others, run.GetWorkflowID()) {
				continue
			}
			workflows[r.Name] = append(others, run.GetWorkflowID())
			if len(others) > 0 {
				r.Name = fmt.Sprintf("%s (%s)", r.Name, run.GetName())
			}
			o.Reports = append(o.Reports, r)
		}
		o.Notices = appendNew(o.Notices, reading.Notices...)
		if finished(run) {
			o.Gaps = appendNew(o.Gaps, gaps(run, reading)...)
			expired = expired || reading.Expired
		}
	}
	if expired && len(o.Reports) == 0 {
		// Otherwise a failed check would turn neutral, and so pass, merely by growing old.
		o.Reports = append(o.Reports, report.Unreadable("expired", "GitHub no longer has the files that the plan would be in."))
	}
}

func gaps(run *github.Run, reading *Reading) (gaps []report.Text) {
	for _, job := range reading.FailedJobs {
		gaps = append(gaps, say("The job `%s` of the workflow `%s` failed before it could plan.", job, run.GetName()))
	}
	if reading.Expired {
		gaps = append(gaps, say("Files of the workflow `%s` had expired when replan came to read them. Run it again.", run.GetName()))
	}
	return append(gaps, reading.Gaps...)
}

func appendNew(list []report.Text, texts ...report.Text) []report.Text {
	for _, text := range texts {
		if !slices.Contains(list, text) {
			list = append(list, text)
		}
	}
	return list
}

func say(format string, args ...any) report.Text { return report.Text(fmt.Sprintf(format, args...)) }
