// Package comment publishes the App's review from a step of a GitHub Actions workflow, with the job's own token.
package comment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"github.com/replan-bot/replan/analyzers"
	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/publish"
	"github.com/replan-bot/replan/internal/repo"
	"github.com/replan-bot/replan/internal/settings"
)

// Step is a running step of a workflow.
type Step struct {
	// Settings and Rules are the repository's, from the base branch.
	Settings settings.Settings
	Rules    *analyzers.Rules
	// Name keeps this review apart from those that other steps publish. It is usually empty.
	Name string

	target
	repo                      *github.Repo
	event, actor, summaryFile string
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
		repo: site.Repo(env("GITHUB_REPOSITORY"), token), pause: time.Second,
		event: e.name, actor: env("GITHUB_ACTOR"), summaryFile: env("GITHUB_STEP_SUMMARY"),
	}
	err = s.persist(ctx, func() (err error) {
		if s.target, err = findTarget(ctx, s.repo, e); err != nil {
			return fmt.Errorf("find the pull request: %w", err)
		}
		return s.loadSettings(ctx)
	})
	return s, withCure(err)
}

func (s *Step) loadSettings(ctx context.Context) error {
	loaded, err := settings.Read(ctx, s.repo, s.base, nil)
	if err != nil {
		return err
	}
	s.Settings, s.Rules, s.notices = loaded.Settings, loaded.Rules, loaded.Mistakes
	return nil
}

// Before returns the repository's configuration without the edits under review, or nil if there is none to be had.
// It comes from GitHub, because a workflow's clone has one commit. checkedOut is that commit, or empty for the head.
func (s *Step) Before(ctx context.Context, checkedOut string) (files fs.FS, err error) {
	if s.base == "" {
		return nil, nil
	}
	err = s.persist(ctx, func() (err error) {
		files, err = repo.Before(ctx, s.repo, s.base, cmp.Or(checkedOut, s.commit))
		return err
	})
	switch {
	case errors.Is(err, repo.ErrTooLarge):
		s.notices = append(s.notices, report.Text(fmt.Sprintf("replan cannot tell which lines have changed without `--base`: %v.", err)))
	case github.Status(err) == http.StatusNotFound && checkedOut != "":
		return s.Before(ctx, "") // the workflow has made a commit of its own
	case err != nil:
		return nil, withCure(fmt.Errorf("fetch the base branch's configuration: %w", err))
	}
	return files, nil
}

// Result is what a step has done.
type Result struct {
	// Title sums the review up in one line of plain text.
	Title string
	// Fails is the check's verdict, and Checked is true if the check is published.
	Fails, Checked bool
	// URL is the pull request's, if it has the review.
	URL string
	// Skipped says why nothing was to be published, and Refused what the token may not write, with the cure.
	Skipped, Refused string
}

// Publish writes the step's summary, and then as much of the review as the token may.
func (s *Step) Publish(ctx context.Context, reports []*report.Report) (Result, error) {
	outcome := publish.Outcome{Reports: reports, Settings: s.Settings, Notices: s.notices}
	if err := s.place(ctx, reports); err != nil {
		return Result{}, withCure(err)
	}
	// This asks GitHub nothing, so the summary stands whatever follows.
	alone := (&publish.Publisher{Repo: s.repo, Commit: cmp.Or(s.commit, "HEAD")}).CheckAlone(outcome)
	if err := appendTo(s.summaryFile, alone.Summary); err != nil {
		return Result{}, fmt.Errorf("write the step's summary: %w", err)
	}
	result := Result{Title: alone.Title, Fails: alone.Conclusion == publish.Failure}
	err := s.persist(ctx, func() error { return s.write(ctx, outcome, &result) })
	return result, withCure(err)
}

// place moves the reports' lines to the head commit's files.
func (s *Step) place(ctx context.Context, reports []*report.Report) error {
	aligner := repo.Aligner{Repo: s.repo, Head: s.commit}
	for _, r := range reports {
		if r.Origin.Dir == "" && len(r.Findings) > 0 {
			r.Notes = append(r.Notes, "replan comments on no line, because `--dir` was no root module in a clone of the repository.")
		}
		repo.Root(r, r.Origin.Dir)
		if s.commit == "" {
			continue
		}
		if err := s.persist(ctx, func() error { return aligner.Align(ctx, r, r.Origin.Commit) }); err != nil {
			return err
		}
	}
	return nil
}
