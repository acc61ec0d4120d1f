package reconcile

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/replan-bot/replan/bot/internal/event"
	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/settings"
)

// runs returns the runs that count for the head: one for each workflow and trigger, in a stable order.
func (s *sync) runs(ctx context.Context, set settings.Settings) ([]*github.Run, error) {
	runs, err := s.repo.RunsAt(ctx, s.Head.Commit)
	if err != nil {
		return nil, err
	}
	attached, err := s.hintedRuns(ctx, runs)
	if err != nil {
		return nil, err
	}
	runs = append(slices.DeleteFunc(runs, s.isForeign), attached...)
	runs = slices.DeleteFunc(runs, func(run *github.Run) bool {
		return run.GetConclusion() == "skipped" || len(set.Workflows) > 0 && !set.Workflows.Match(run.GetName())
	})
	// The newest run wins, unless it was cancelled. "pull_request" sorts before "push".
	slices.SortFunc(runs, func(a, b *github.Run) int {
		return cmp.Or(byOrigin(a, b), cmp.Compare(cancelled(a), cancelled(b)), cmp.Compare(b.GetID(), a.GetID()))
	})
	return slices.CompactFunc(runs, func(a, b *github.Run) bool { return byOrigin(a, b) == 0 }), nil
}

func byOrigin(a, b *github.Run) int {
	return cmp.Or(cmp.Compare(a.GetWorkflowID(), b.GetWorkflowID()), cmp.Compare(a.GetEvent(), b.GetEvent()))
}

func cancelled(run *github.Run) int {
	if run.GetConclusion() == "cancelled" {
		return 1
	}
	return 0
}

// isForeign reports whether a run at the head commit is about something else, such as a fork that has the same commit.
func (s *sync) isForeign(run *github.Run) bool {
	if s.pull == nil {
		return run.GetEvent() != "merge_group" && run.GetEvent() != "push"
	}
	head := s.pull.GetHead()
	return !event.Concerns(run.GetEvent()) || cmp.Or(run.GetHeadCommit().GetID(), head.GetSHA()) != head.GetSHA() ||
		run.GetHeadRepository().GetID() != head.GetRepo().GetID() || cmp.Or(run.GetHeadBranch(), head.GetRef()) != head.GetRef()
}

func (s *sync) hintedRuns(ctx context.Context, listed []*github.Run) (runs []*github.Run, err error) {
	hints, err := s.Store.Hints(ctx, s.ID(), s.Head.Commit)
	for _, hint := range hints {
		var id int64
		if _, err := fmt.Sscanf(hint, "run/%d/", &id); err != nil || slices.ContainsFunc(slices.Concat(listed, runs), func(run *github.Run) bool { return run.GetID() == id }) {
			continue
		}
		run, err := s.repo.Run(ctx, id)
		if err == nil {
			runs = append(runs, run)
		} else if github.Status(err) != http.StatusNotFound {
			return nil, err
		}
	}
	return runs, err
}
