// Package publish works out what should stand on a pull request, and changes only the difference.
//
// It keeps no state of its own. It finds its earlier posts by author and hidden marker,
// so publishing again after any failure is safe, also if a write landed unseen.
package publish

import (
	"context"
	"fmt"
	"slices"
	"strings"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/internal/github"
)

// State is what should stand on a pull request.
type State struct {
	Comments []Comment
	// Withdrawn says, by key, why the comment on a finding that still stands is no longer wanted.
	Withdrawn map[string]string
	// Whole is true if every plan was read. Until then other comments stay, because their findings may yet come.
	Whole bool

	Summary string
	// Announce posts the summary if there is none. An existing one is always kept up to date.
	Announce bool

	Check Check
	// CheckOnly leaves the review and the conversation alone.
	CheckOnly bool
}

// Publisher writes to one pull request at one commit. It serves for one round of publishing.
type Publisher struct {
	Repo *github.Repo
	// Author is the login that Repo's token posts under, such as "github-actions[bot]".
	Author string
	// Name keeps the posts and the check apart from others of that author. It is usually empty, and safe in a marker.
	Name string
	// Pull is 0 for a commit of the merge queue, which can only have a check.
	Pull   int
	Commit string

	// These are listed once, when first needed, and are nil until then.
	conversation []*gogithub.IssueComment
	inline       []*gogithub.PullRequestComment
}

// Comments writes the review and the summary. Call it before [Publisher.Check], so that a finished check means a finished review.
// It returns the state's check, with the comments that GitHub rejected as annotations.
func (p *Publisher) Comments(ctx context.Context, state State) (Check, error) {
	if state.CheckOnly {
		return state.Check, nil
	}
	rejected, err := p.review(ctx, state)
	if err != nil {
		return Check{}, fmt.Errorf("publish the review: %w", err)
	}
	if err := p.summary(ctx, state); err != nil {
		return Check{}, fmt.Errorf("publish the summary: %w", err)
	}
	state.Check.Annotations = slices.Concat(rejected, state.Check.Annotations)
	return state.Check, nil
}

// A marker counts only as the first line of a body, where no text from a plan can stand.
const markerStart, markerEnd = "<!-- replan:", " -->"

func (p *Publisher) marked(marker, body string) string {
	return markerStart + p.scope() + marker + markerEnd + "\n" + body
}

func (p *Publisher) scope() string {
	if p.Name == "" {
		return ""
	}
	return " (" + p.Name + ")"
}

// unmark splits a body that the author posted. The marker is empty for any other.
func (p *Publisher) unmark(author *gogithub.User, body string) (marker, rest string) {
	inside, ok := strings.CutPrefix(body, markerStart+p.scope())
	if !ok || !strings.EqualFold(author.GetLogin(), p.Author) {
		return "", body
	}
	marker, rest, _ = strings.Cut(inside, markerEnd)
	return marker, strings.TrimSpace(rest)
}

// same allows for GitHub trimming a text.
func same(a, b string) bool { return strings.TrimSpace(a) == strings.TrimSpace(b) }

// listOnce returns what is kept, or else collects the list and keeps it.
func listOnce[T any](kept *[]T, list func(gogithub.ListOptions) ([]T, *gogithub.Response, error)) ([]T, error) {
	if *kept == nil {
		all, err := github.All(list)
		if err != nil {
			return nil, err
		}
		*kept = append([]T{}, all...)
	}
	return *kept, nil
}
