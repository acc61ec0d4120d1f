// Package comment publishes the App's review from a step of a GitHub Actions workflow, with the job's own token.
package comment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"time"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/repo"
	"github.com/replan-bot/replan/internal/settings"
	"github.com/replan-bot/replan/internal/source"
)

// Step is a running step of a workflow.
type Step struct {
	// Settings are the repository's, from the base branch.
	Settings *settings.Loaded
	// Name keeps this review apart from those that other steps publish. It is usually empty.
	Name string

	target
	repo                      *github.Repo
	event, actor, summaryFile string
	origin                    source.Origin
	commits                   *repo.Cache
	notices                   []report.Text
	pause                     time.Duration
}

// Begin learns from the environment and from GitHub what the step is to review, and how.
func Begin(ctx context.Context, env func(string) string) (*Step, error) {
	if !strings.Contains(env("GITHUB_REPOSITORY"), "/") || env("GITHUB_EVENT_PATH") == "" {
		return nil, errors.New("this is no step of a GitHub Actions workflow: GITHUB_REPOSITORY or GITHUB_EVENT_PATH is missing; " +
			"`replan explain --format markdown` prints a review anywhere")
	}
	token := cmp.Or(env("GITHUB_TOKEN"), env("GH_TOKEN"))
	if token == "" {
		return nil, errors.New("GITHUB_TOKEN is not set; add `GITHUB_TOKEN: ${{ github.token }}` to the step's env")
	}
	site, err := github.ParseSite(cmp.Or(env("GITHUB_SERVER_URL"), "https://github.com"))
	if err != nil {
		return nil, fmt.Errorf("GITHUB_SERVER_URL: %w", err)
	}
	if err := site.SetAPI(env("GITHUB_API_URL")); err != nil {
		return nil, fmt.Errorf("GITHUB_API_URL: %w", err)
	}
	e, err := readEvent(env("GITHUB_EVENT_NAME"), env("GITHUB_EVENT_PATH"))
	if err != nil {
		return nil, fmt.Errorf("GITHUB_EVENT_PATH: %w", err)
	}
	s := &Step{
		repo: site.Repo(env("GITHUB_REPOSITORY"), token), pause: time.Second, commits: repo.NewCache(),
		event: e.name, actor: env("GITHUB_ACTOR"), summaryFile: env("GITHUB_STEP_SUMMARY"),
	}
	s.origin = originOf(env, s.repo)
	err = s.persist(ctx, func() (err error) {
		if s.target, err = findTarget(ctx, s.repo, e); err != nil {
			return fmt.Errorf("find the pull request: %w", err)
		}
		s.Settings, err = settings.Read(ctx, s.repo, s.base, nil)
		return err
	})
	return s, withCure(err)
}

// originOf tells the step from those that plan other things under the same names.
func originOf(env func(string) string, repo *github.Repo) source.Origin {
	o := source.Origin{Pipeline: strings.Join([]string{env("GITHUB_WORKFLOW"), env("GITHUB_JOB"), env("TF_WORKSPACE")}, "/"), Title: env("GITHUB_WORKFLOW")}
	if id := env("GITHUB_RUN_ID"); id != "" {
		o.Run, o.URL = "run/"+id, repo.URL("actions", "runs", id)
		o.Attempt, _ = strconv.Atoi(env("GITHUB_RUN_ATTEMPT"))
	}
	o.Started = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC) // after every step that has published
	o.Ended = o.Started
	return o
}

func (s *Step) revision(head string) *repo.Revision {
	return &repo.Revision{Repo: s.repo, Cache: s.commits, Head: head, Base: s.base}
}

// Before returns the repository's configuration without the edits under review, or nil if there is none to be had.
// It comes from GitHub, because a workflow's clone has one commit. checkedOut is that commit, or empty for the head.
func (s *Step) Before(ctx context.Context, checkedOut string) (fs.FS, error) {
	if s.base == "" {
		return nil, nil
	}
	var files *repo.Tree
	err := s.persist(ctx, func() (err error) {
		files, err = s.revision(cmp.Or(checkedOut, s.commit)).Before(ctx)
		return err
	})
	switch {
	case errors.Is(err, repo.ErrRefused) && checkedOut != "":
		return s.Before(ctx, "") // the workflow has made a commit of its own
	case repo.IsLasting(err):
		s.notices = append(s.notices, report.Text(fmt.Sprintf("replan cannot tell which lines have changed without `--base`: %v.", err)))
		return nil, nil
	case err != nil:
		return nil, withCure(fmt.Errorf("fetch the base branch's configuration: %w", err))
	}
	return files, nil
}
