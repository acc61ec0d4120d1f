package reconcile

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/replan-bot/replan/bot/internal/store"
	"github.com/replan-bot/replan/internal/history"
	"github.com/replan-bot/replan/internal/review"
)

const appliesMemo = "applies"

// watch is the sync of a commit that has landed. It gets no review and no check.
func (s *sync) watch(ctx context.Context, now *look) (err error) {
	if s.pull, err = review.MergedAt(ctx, s.repo, s.Landed.Commit); err != nil {
		return err
	}
	s.publisher.Pull = s.pull.GetNumber()
	r, err := s.read(ctx, now, review.Landed(s.repo, s.files, s.Landed.Commit, s.Landed.Default, s.pull))
	if err != nil {
		return err
	}
	if err := s.takeApplies(ctx, r); err != nil {
		return err
	}
	s.endLook(now, r)
	return nil
}

// takeApplies learns from the commit's applies and tells the pull request of them, unless it has done so for just these.
func (s *sync) takeApplies(ctx context.Context, r *review.Review) error {
	if len(r.Applies) == 0 {
		return nil
	}
	sum := sha256.New()
	for _, a := range r.Applies {
		fmt.Fprintln(sum, s.Round, a.URL, a.Attempt, a.Pull)
	}
	if memos, err := s.Store.Memos(ctx, s.ID()); err != nil || slices.Equal(memos[appliesMemo], sum.Sum(nil)) {
		return err
	}
	if err := s.recallReviewed(ctx, r); err != nil {
		return err
	}
	changesVerdicts, err := s.learn(ctx, r)
	if err != nil {
		return err
	}
	if changesVerdicts {
		open, err := s.Store.Opened(ctx, s.Installation)
		if err != nil {
			return err
		}
		s.next.Wake = append(s.next.Wake, slices.DeleteFunc(open, func(o store.Subject) bool { return o.RepoID != s.RepoID || o.ID() == s.ID() })...)
	}
	if s.pull != nil {
		if err := s.publisher.Applies(ctx, r); err != nil && !isUnanswerable(err) {
			return fmt.Errorf("tell of the applies: %w", err)
		}
	}
	return s.Store.SaveMemo(ctx, s.ID(), appliesMemo, sum.Sum(nil))
}

// pullID is the subject of the pull request, which for a commit that has landed is another.
func (s *sync) pullID() string { return store.Subject{RepoID: s.RepoID, Pull: s.pull.GetNumber()}.ID() }

// recallReviewed gives the review the last plans that were shown for the pull request's head.
func (s *sync) recallReviewed(ctx context.Context, r *review.Review) error {
	id := s.pullID()
	versions, err := s.Store.Versions(ctx, id)
	if n := len(versions); n == 0 || versions[n-1].Head != s.pull.GetHead().GetSHA() {
		return err
	}
	snapshot, err := s.Store.Snapshot(ctx, id, versions[len(versions)-1])
	r.Reviewed(snapshot)
	return err
}

// learn stores what the trusted applies teach. It reports whether other pull requests may be judged differently for it.
func (s *sync) learn(ctx context.Context, r *review.Review) (changesVerdicts bool, err error) {
	trusted := map[string]bool{"": true}
	for _, a := range r.Applies {
		if _, known := trusted[a.Starter]; !known && a.IsOwn && !strings.HasSuffix(a.Starter, "[bot]") {
			if trusted[a.Starter], err = s.repo.MayWrite(ctx, a.Starter); err != nil {
				return false, err
			}
		}
		// A merge queue, or a bot that merges, starts the runs of code that people have let in.
		if byMerge := a.OnDefault && strings.HasSuffix(a.Starter, "[bot]"); !a.IsOwn || !trusted[a.Starter] && !byMerge {
			continue
		}
		changes, err := history.Teach(ctx, s.Store.History(s.Subject), a.Apply)
		if err != nil {
			return false, err
		}
		changesVerdicts = changesVerdicts || changes
	}
	return changesVerdicts, nil
}
