package reconcile

import (
	"context"
	"fmt"
	"slices"

	gogithub "github.com/google/go-github/v60/github"
	"github.com/sirupsen/logrus"

	"github.com/replan-bot/replan/bot/internal/store"
	"github.com/replan-bot/replan/internal/review"
	"github.com/replan-bot/replan/internal/source"
)

// pastCommits is how many commits of a newly installed repository are learned from.
const pastCommits = 200

// Past returns the latest commits of a repository's default branch that GitHub still has runs of, newest first.
func (y *Syncer) Past(ctx context.Context, of store.Subject) (past []store.Subject, err error) {
	s := &sync{Syncer: y, repo: y.App.Repo(of.Installation, of.RepoID, of.Repo)}
	about, _, err := s.repo.Repositories.Get(ctx, s.repo.Owner, s.repo.Name)
	if err != nil {
		return nil, err
	}
	of.Landed.Default = about.GetDefaultBranch()
	seen := map[string]bool{}
	for page := 1; page != 0 && len(past) < pastCommits; {
		runs, response, err := s.repo.Actions.ListRepositoryWorkflowRuns(ctx, s.repo.Owner, s.repo.Name,
			&gogithub.ListWorkflowRunsOptions{Branch: of.Landed.Default, ListOptions: gogithub.ListOptions{Page: page, PerPage: 100}})
		if err != nil {
			return nil, fmt.Errorf("list the runs: %w", err)
		}
		for _, run := range runs.WorkflowRuns {
			if of.Landed.Commit = run.GetHeadSHA(); !seen[of.Landed.Commit] && run.GetHeadRepository().GetID() == of.RepoID {
				seen[of.Landed.Commit], past = true, append(past, of)
			}
		}
		if page == 1 && len(past) > 0 {
			if has, err := s.hasTerraform(ctx, past[0].Landed.Commit); !has {
				return nil, err
			}
		}
		page = response.NextPage
	}
	return past[:min(len(past), pastCommits)], nil
}

// Learn adds the applies of a commit from [Syncer.Past] to history. It posts nothing, and stores nothing else.
func (y *Syncer) Learn(ctx context.Context, past store.Subject, admit Admit, log logrus.FieldLogger) error {
	s := &sync{Syncer: y, Claim: &store.Claim{Subject: past}, admit: admit, log: log, repo: y.App.Repo(past.Installation, past.RepoID, past.Repo)}
	loaded, err := s.readSettings(ctx)
	if err != nil {
		return err
	}
	pull, err := review.MergedAt(ctx, s.repo, past.Landed.Commit)
	if err != nil {
		return err
	}
	opts, landed := s.options(loaded), review.Landed(s.repo, s.files, past.Landed.Commit, past.Landed.Default, pull)
	opts.Memory = &review.Memory{}
	r, err := review.Run(ctx, landed, opts)
	// Only the pull request's own plans tell what a saved plan did, and which words in an error are secret.
	needsPlans := func(a review.Apply) bool { return a.Edits == nil && len(a.Operations) > 0 || len(a.Errors) > 0 }
	if err == nil && pull != nil && slices.ContainsFunc(r.Applies, needsPlans) {
		r, err = s.again(ctx, landed, opts)
	}
	if err == nil {
		_, err = s.learn(ctx, r)
	}
	return err
}

// again reviews a commit that has landed once more, from memory, knowing the plans of its pull request.
func (s *sync) again(ctx context.Context, landed *source.Commit, opts review.Options) (*review.Review, error) {
	ofPull := opts
	ofPull.Memory = &review.Memory{}
	reviewed, err := review.Run(ctx, review.Merged(s.repo, s.files, landed.Default, landed.Pull), ofPull)
	if err != nil {
		return nil, err
	}
	opts.Fingerprints = ofPull.Memory.Fingerprints
	r, err := review.Run(ctx, landed, opts)
	if err == nil {
		r.Reviewed(reviewed.Planned)
	}
	return r, err
}
