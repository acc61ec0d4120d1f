package reconcile

import (
	"context"
	"errors"
	"fmt"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/repo"
	"github.com/replan-bot/replan/internal/review"
	"github.com/replan-bot/replan/internal/source"
)

// fatalDeaths is how many syncs in a row may die with their process before the plans are taken for the cause.
const fatalDeaths = 3

// review has the head reviewed, and adds what only a server knows.
func (s *sync) review(ctx context.Context, now *look) (*review.Review, error) {
	memory, err := s.recall(ctx)
	if err != nil {
		return nil, err
	}
	commit := &source.Commit{
		Repo: s.repo, SHA: s.Head.Commit, Pull: s.pull, Branch: s.base(), Round: s.Round,
		Revision: &repo.Revision{Repo: s.repo, Cache: s.files, Head: s.Head.Commit, Base: s.baseCommit()},
	}
	if commit.Hints, err = s.Store.Hints(ctx, s.ID(), s.Head.Commit); err != nil {
		return nil, err
	}
	opts := review.Options{
		Sources: s.Sources, Settings: now.settings, Disabled: s.Disabled, Memory: memory, Key: s.Key,
		Grace: s.Head.Seen.Add(s.Limits.Grace), Admit: s.admit, Timeout: s.Limits.Reading, Log: s.log,
	}
	if s.Head.Deaths >= fatalDeaths {
		opts.Refusal = say("replan's server died %d times while it read this commit, perhaps for lack of memory. `/replan-refresh` tries again.", s.Head.Deaths)
	}
	r, err := review.Run(ctx, commit, opts)
	if err := errors.Join(err, s.keep(ctx, memory)); err != nil {
		return nil, err
	}
	if r.Fresh {
		s.log.WithField("plans", len(r.Reports)).Info("read new plans")
		// Reading takes long enough for a push to come between.
		if err := s.confirm(ctx); err != nil {
			return nil, err
		}
		if err := s.remember(ctx, r.Reports); err != nil {
			return nil, err
		}
	}
	if err := s.noteRecurring(ctx, r.Reports); err != nil {
		return nil, err
	}
	r.Commands = true
	if r.Accepted, err = s.Store.Acceptances(ctx, s.ID()); err != nil {
		return nil, err
	}
	for _, plan := range r.Reports {
		report.AcceptGathered(r.Accepted, plan)
	}
	return r, nil
}

func say(format string, args ...any) report.Text { return report.Text(fmt.Sprintf(format, args...)) }
