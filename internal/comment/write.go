package comment

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/publish"
)

// author is who posts with a workflow's token. That token cannot ask.
const author = "github-actions[bot]"

// write can be repeated: a new Publisher sees what an earlier one has posted.
func (s *Step) write(ctx context.Context, outcome publish.Outcome, result *Result) error {
	if err := s.confirm(ctx, s.repo); err != nil && !github.IsForbidden(err) {
		return fmt.Errorf("get the pull request: %w", err)
	}
	if result.Skipped = s.nowhere; s.nowhere != "" {
		return nil
	}
	publisher := &publish.Publisher{Repo: s.repo, Author: author, Name: s.Name, Pull: s.pull.GetNumber(), Commit: s.commit}
	var lacking []string
	state, err := publisher.Compose(ctx, outcome)
	if err == nil {
		if s.Name != "" {
			state.Summary += "\n\n<sub>This is the review named `" + s.Name + "`.</sub>"
		}
		state.Check, err = publisher.Comments(ctx, state)
	}
	if github.IsForbidden(err) {
		lacking = append(lacking, "`pull-requests: write`")
		state, err = publish.State{Check: publisher.CheckAlone(outcome), CheckOnly: true}, nil
	}
	if err != nil {
		return err
	}
	if !state.CheckOnly {
		result.URL = s.pull.GetHTMLURL()
	}
	switch err := publisher.Check(ctx, state.Check); {
	case github.IsForbidden(err):
		lacking = append(lacking, "`checks: write`")
	case err != nil:
		return fmt.Errorf("publish the check: %w", err)
	default:
		result.Checked = true
	}
	if len(lacking) > 0 {
		result.Refused = s.refusal(lacking)
	}
	return nil
}

func (s *Step) refusal(lacking []string) string {
	const elsewhere = "The review is in this job's summary."
	switch {
	case s.event == "pull_request" && s.isFork():
		return "GitHub gives a pull request from a fork a token that cannot write. " + elsewhere +
			" To have comments, install replan's App, or publish from a `workflow_run` workflow."
	case s.actor == "dependabot[bot]":
		return "GitHub gives Dependabot a token that cannot write unless the job asks. " + elsewhere +
			" Add " + strings.Join(lacking, " and ") + " to the job's `permissions`."
	}
	return "The token may not publish all of the review. " + elsewhere + " Add " + strings.Join(lacking, " and ") + " to the job's `permissions`."
}

// withCure adds what to do about a token that cannot read.
func withCure(err error) error {
	switch github.Status(err) {
	case http.StatusUnauthorized:
		return fmt.Errorf("%w; GitHub does not know this token, so pass `GITHUB_TOKEN: ${{ github.token }}`", err)
	case http.StatusForbidden:
		return fmt.Errorf("%w; the job's `permissions` need `contents: read`, `pull-requests: write` and `checks: write`", err)
	}
	return err
}

// persist repeats work that failed through no fault of its own, and waits out a short rate limit.
func (s *Step) persist(ctx context.Context, work func() error) error {
	const tries, longestWait = 4, 3 * time.Minute
	for try := 1; ; try++ {
		err := work()
		wait := s.pause << (try - 1)
		until, limited := github.LimitedUntil(err)
		if limited {
			wait = time.Until(until)
		}
		_, unreachable := errors.AsType[*url.Error](err)
		if !limited && !unreachable && github.Status(err) < http.StatusInternalServerError || try == tries || wait > longestWait {
			return err
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return err
		}
	}
}

// appendTo adds to the step's summary, which an old Enterprise Server lacks.
func appendTo(name, text string) error {
	if name == "" {
		return nil
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(file, "\n%s\n", text)
	return errors.Join(err, file.Close())
}
