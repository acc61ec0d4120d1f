// Package reconcile holds the sync: bringing one subject up to date.
//
// A sync is told nothing of the event that caused it. It asks GitHub how things stand,
// reads the runs that it has not seen, and publishes the difference, so it can be repeated at any point.
package reconcile

import (
	"context"
	"errors"
	"fmt"
	"time"

	gogithub "github.com/google/go-github/v60/github"
	"github.com/sirupsen/logrus"

	"github.com/replan-bot/replan/analyzers"
	"github.com/replan-bot/replan/bot/internal/store"
	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/publish"
	"github.com/replan-bot/replan/internal/settings"
)

// Limits bounds how long a sync waits, and what it takes on.
type Limits struct {
	// Grace is how long a new commit may go without a workflow before it counts as having none.
	Grace time.Duration
	// Poll is the least time between looks at an unfinished run, since not every change has an event.
	Poll time.Duration
	// Patience is how long an unfinished run keeps the check in progress.
	Patience time.Duration
	// Reading is the most time that one input gets.
	Reading time.Duration
}

// Syncer syncs subjects, many at once.
type Syncer struct {
	App   *github.App
	Store *store.Store
	// Disabled names the rules that are off for the whole server.
	Disabled []string
	Limits   Limits
}

// Admit waits until an input of that many bytes may be read. A sync that gets an error from it passes that on.
type Admit func(ctx context.Context, size int64) (release func(), err error)

// Next is what must follow a sync.
type Next struct {
	// Wait is the time until the subject needs another look, or 0 if it needs none.
	Wait time.Duration
	// Wake lists subjects that need a sync now.
	Wake []store.Subject
}

// sync is one sync.
type sync struct {
	*Syncer
	*store.Claim
	admit     Admit
	log       logrus.FieldLogger
	repo      *github.Repo
	publisher *publish.Publisher
	// pull is nil for a commit of the merge queue.
	pull  *gogithub.PullRequest
	rules *analyzers.Rules
	next  Next
}

var errOvertaken = errors.New("the pull request has moved on")

// Sync brings a subject up to date. Its Next holds even after an error.
func (y *Syncer) Sync(ctx context.Context, claim *store.Claim, admit Admit, log logrus.FieldLogger) (Next, error) {
	s, err := y.begin(ctx, claim, log)
	if err != nil {
		return Next{}, err
	}
	s.admit = admit
	if err = s.run(ctx); errors.Is(err, errOvertaken) {
		s.next.Wake, err = append(s.next.Wake, s.Subject), nil
	}
	return s.next, err
}

func (y *Syncer) begin(ctx context.Context, claim *store.Claim, log logrus.FieldLogger) (*sync, error) {
	login, err := y.App.Login(ctx)
	repo := y.App.Repo(claim.Installation, claim.RepoID, claim.Repo)
	publisher := &publish.Publisher{Repo: repo, Author: login, Commit: claim.Head.Commit}
	if claim.Queue.Commit == "" {
		publisher.Pull = claim.Pull
	}
	return &sync{Syncer: y, Claim: claim, log: log, repo: repo, publisher: publisher}, err
}

func (s *sync) run(ctx context.Context) error {
	if err := s.follow(ctx); err != nil {
		return err
	}
	commands, err := s.Store.Unanswered(ctx, s.ID())
	if err != nil {
		return err
	}
	if !s.Head.Terraform {
		return s.dismiss(ctx, commands)
	}
	outcome, err := s.gather(ctx)
	if err != nil {
		return err
	}
	replies, err := s.obey(ctx, commands, &outcome)
	if err != nil {
		return err
	}
	if err := s.publish(ctx, outcome); err != nil {
		return err
	}
	return s.answer(ctx, replies)
}

func (s *sync) settings(ctx context.Context) (publish.Outcome, error) {
	loaded, err := settings.Read(ctx, s.repo, s.base(), s.App.Defaults(s.Installation, s.repo.Owner))
	if err != nil {
		return publish.Outcome{}, err
	}
	s.rules = loaded.Rules
	loaded.Ignore.Rules = append(loaded.Ignore.Rules, s.Disabled...)
	return publish.Outcome{Settings: loaded.Settings, Notices: loaded.Mistakes, Commands: true}, nil
}

func (s *sync) gather(ctx context.Context) (publish.Outcome, error) {
	outcome, err := s.settings(ctx)
	if err != nil {
		return outcome, err
	}
	runs, err := s.runs(ctx, outcome.Settings)
	if err != nil {
		return outcome, fmt.Errorf("list the runs: %w", err)
	}
	readings, fresh, err := s.read(ctx, runs, outcome.Settings)
	if err != nil {
		return outcome, err
	}
	merge(&outcome, runs, readings)
	s.await(&outcome, runs, readings)
	if fresh {
		// Reading takes long enough for a push to come between.
		if err := s.confirm(ctx); err != nil {
			return outcome, err
		}
		if err := s.remember(ctx, outcome.Reports); err != nil {
			return outcome, err
		}
	}
	if err := s.noteRecurring(ctx, outcome.Reports); err != nil {
		return outcome, err
	}
	outcome.Accepted, err = s.Store.Acceptances(ctx, s.ID())
	return outcome, err
}
