package reconcile

import (
	"context"
	"fmt"
	"slices"

	"github.com/replan-bot/replan/bot/internal/store"
	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/publish"
)

func (s *sync) publish(ctx context.Context, outcome publish.Outcome) error {
	state, err := s.publisher.Compose(ctx, outcome)
	if err != nil {
		return err
	}
	check, err := s.publisher.Comments(ctx, state)
	if github.IsForbidden(err) {
		outcome.Notices = append(outcome.Notices, "GitHub does not let replan comment on this pull request. Its conversation may be locked.")
		check, err = s.publisher.CheckAlone(outcome), nil
	}
	if err != nil {
		return err
	}
	return s.conclude(ctx, check)
}

var mildestFirst = []publish.Conclusion{publish.Success, publish.Neutral, publish.InProgress, publish.Failure}

// conclude publishes the check. A commit has only one, so pull requests that share it all publish the worst of theirs.
func (s *sync) conclude(ctx context.Context, own publish.Check) error {
	own.Round = s.Round
	changed, err := s.Store.SaveVerdict(ctx, s.ID(), store.Verdict{Pull: s.Pull, Check: own})
	if err != nil {
		return err
	}
	verdicts, err := s.Store.Verdicts(ctx, s.RepoID, s.Head.Commit)
	if err != nil {
		return err
	}
	check := own
	if len(verdicts) > 1 {
		worst := slices.MaxFunc(verdicts, func(a, b store.Verdict) int {
			return slices.Index(mildestFirst, a.Check.Conclusion) - slices.Index(mildestFirst, b.Check.Conclusion)
		})
		check = worst.Check
		check.Summary += fmt.Sprintf("\n\nSeveral pull requests share this commit and its check. This is the result of #%d; none has a worse one.", worst.Pull)
		if changed {
			// One of them may be about to publish what it saw before.
			if _, err := s.wakeTwins(ctx); err != nil {
				return err
			}
		}
	}
	if err := s.publisher.Check(ctx, check); err != nil {
		return fmt.Errorf("publish the check: %w", err)
	}
	return nil
}

// wakeTwins asks for a sync of the other subjects at the head commit, and counts them.
func (s *sync) wakeTwins(ctx context.Context) (int, error) {
	twins, err := s.Store.At(ctx, s.RepoID, s.Head.Commit)
	twins = slices.DeleteFunc(twins, func(other store.Subject) bool { return other.ID() == s.ID() })
	s.next.Wake = append(s.next.Wake, twins...)
	return len(twins), err
}
