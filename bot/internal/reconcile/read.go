package reconcile

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/bot/internal/harvest"
	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/settings"
)

// fatalCrashes is how many syncs in a row may die with their process before the plans are taken for the cause.
const fatalCrashes = 3

// Reading is what was read from one workflow run.
type Reading struct {
	harvest.Result
	Run     int64 `json:"run"`
	Attempt int   `json:"attempt"`
	// Stamp changes when the run must be read again.
	Stamp string `json:"stamp"`
}

func (s *sync) readings(ctx context.Context) (map[int64]*Reading, error) {
	memos, err := s.Store.Memos(ctx, s.ID())
	readings := map[int64]*Reading{}
	for _, data := range memos {
		var r Reading
		if err := json.Unmarshal(data, &r); err != nil {
			return nil, err
		}
		readings[r.Run] = &r
	}
	return readings, err
}

func (s *sync) save(ctx context.Context, r *Reading) error {
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return s.Store.SaveMemo(ctx, s.ID(), fmt.Sprint("run/", r.Run), data)
}

// read returns a reading of each run that has one, and whether any is new.
func (s *sync) read(ctx context.Context, runs []*github.Run, set settings.Settings) (_ map[int64]*Reading, fresh bool, err error) {
	readings, err := s.readings(ctx)
	if err != nil {
		return nil, false, err
	}
	unread := slices.DeleteFunc(slices.Clone(runs), func(run *github.Run) bool {
		old := readings[run.GetID()]
		return !finished(run) && !gated(run) || old != nil && old.Stamp == s.stamp(run)
	})
	if len(unread) == 0 {
		return readings, false, nil
	}
	harvester := s.harvester(ctx, set)
	for _, run := range unread {
		result, err := s.harvest(ctx, harvester, run)
		if err != nil {
			return nil, false, err
		}
		reading := &Reading{Result: *result, Run: run.GetID(), Attempt: run.GetRunAttempt(), Stamp: s.stamp(run)}
		if old := readings[reading.Run]; old != nil && (reading.Expired || reading.Faded) {
			keepExpired(reading, old)
		}
		if err := s.save(ctx, reading); err != nil {
			return nil, false, err
		}
		readings[reading.Run] = reading
		s.log.WithField("run", reading.Run).WithField("plans", len(reading.Reports)).Info("read a run")
	}
	return readings, true, nil
}

func (s *sync) stamp(run *github.Run) string {
	return fmt.Sprintln(run.GetRunAttempt(), run.GetStatus(), run.GetUpdatedAt().Unix(), s.base(), s.Round)
}

func (s *sync) harvester(ctx context.Context, set settings.Settings) *harvest.Harvester {
	return harvest.New(s.repo, harvest.Options{
		Head: s.Head.Commit, Base: s.baseCommit(),
		Directories: set.Directories, Disabled: set.Ignore.Rules, Rules: s.rules,
		Admit:   func(size int64) (func(), error) { return s.admit(ctx, size) },
		Timeout: s.Limits.Reading, Log: s.log,
	})
}

func (s *sync) harvest(ctx context.Context, harvester *harvest.Harvester, run *github.Run) (*harvest.Result, error) {
	if s.Head.Deaths >= fatalCrashes {
		cause := say("replan's server died %d times while it read this run, perhaps for lack of memory. `/replan-refresh` tries again.", s.Head.Deaths)
		return &harvest.Result{Reports: []*report.Report{report.Unreadable(run.GetName(), cause)}}, nil
	}
	return harvester.Run(ctx, run)
}

// keepExpired keeps the reports on plans that GitHub no longer has.
func keepExpired(fresh, old *Reading) {
	if fresh.Attempt == old.Attempt && len(old.Reports) >= len(fresh.Reports) {
		// What is left is the same plans, at best in a poorer form.
		fresh.Reports = nil
	}
	for _, r := range old.Reports {
		if !slices.ContainsFunc(fresh.Reports, func(other *report.Report) bool { return other.Name == r.Name }) {
			fresh.Reports = append(fresh.Reports, r)
		}
	}
	fresh.Expired = old.Expired
}
