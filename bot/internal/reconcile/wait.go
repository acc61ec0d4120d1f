package reconcile

import (
	"cmp"
	"time"

	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/publish"
)

// finished is false of a fork's run that GitHub calls completed while it waits for a maintainer to allow it.
func finished(run *github.Run) bool {
	return run.GetStatus() == "completed" && run.GetConclusion() != "action_required"
}

// gated reports whether a run stands before a protected environment. Often that is an apply, which waits for this review.
func gated(run *github.Run) bool { return run.GetStatus() == "waiting" }

// await decides whether a plan may still come, and when to look again.
func (s *sync) await(o *publish.Outcome, runs []*github.Run, readings map[int64]*Reading) {
	if left := s.Limits.Grace - time.Since(s.Head.Seen); left > 0 && len(o.Reports) == 0 && len(o.Gaps) == 0 {
		o.Pending = true
		s.lookAgain(left)
	}
	for _, run := range runs {
		age, reading := time.Since(run.GetRunStartedAt().Time), readings[run.GetID()]
		switch {
		case finished(run):
		case gated(run) && reading != nil && len(reading.Reports) > 0:
			o.Notices = append(o.Notices, say("The workflow `%s` waits for an approval. These are its plans so far.", run.GetName()))
		case age > s.Limits.Patience:
			o.Gaps = append(o.Gaps, say("replan has stopped waiting for the workflow `%s`, and will read it if it finishes.", run.GetName()))
		default:
			o.Pending = true
			s.lookAgain(max(age/4, s.Limits.Poll))
		}
	}
}

func (s *sync) lookAgain(after time.Duration) { s.next.Wait = min(cmp.Or(s.next.Wait, after), after) }
