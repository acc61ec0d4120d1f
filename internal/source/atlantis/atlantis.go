// Package atlantis finds the plans and applies of a commit in the comments of Atlantis.
package atlantis

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/source"
)

// Source is Atlantis.
type Source struct {
	// Poll is the least time between looks at a plan that is under way, and Patience how long one is waited for.
	Poll, Patience time.Duration
	// Eager looks at every commit. Otherwise it takes a [Hint] or a request to read again, which spares other repositories a request.
	Eager bool
}

const hintPrefix = "atlantis/"

// Hint returns what the event of one of Atlantis's statuses leaves for the source.
func Hint(status int64) string { return fmt.Sprint(hintPrefix, status) }

func own(hints []string) []string {
	return slices.DeleteFunc(slices.Clone(hints), func(hint string) bool { return !strings.HasPrefix(hint, hintPrefix) })
}

// search is one look at a commit.
type search struct {
	Source
	*source.Commit
	comments []*gogithub.IssueComment
	found    source.Found
}

// Find implements [source.Source].
func (a Source) Find(ctx context.Context, commit *source.Commit) (source.Found, error) {
	s, seen := &search{Source: a, Commit: commit}, len(own(commit.Hints))
	s.found.Unmoved = func(hints []string, _ bool) bool { return len(own(hints)) == seen }
	if commit.Pull == nil || seen == 0 && commit.Round == "" && !a.Eager {
		return s.found, nil
	}
	repo := commit.Repo
	statuses, err := repo.Statuses(ctx, commit.SHA)
	if github.IsForbidden(err) {
		return s.found, nil // the App was registered without that permission
	} else if err != nil {
		return s.found, fmt.Errorf("list the statuses: %w", err)
	}
	s.awaitListing(statuses)
	servers := serversOf(statuses)
	for _, server := range servers {
		s.await(server)
	}
	if len(servers) == 0 || s.found.Busy {
		return s.found, nil
	}
	if s.comments, err = repo.Conversation(ctx, commit.Pull.GetNumber()); err != nil {
		return s.found, fmt.Errorf("list the comments: %w", err)
	}
	for _, server := range servers {
		messages := messagesOf(s.comments, server.login)
		s.addPlans(server, server.outcomes("plan", messages))
		s.addApplies(server, server.outcomes("apply", messages))
	}
	return s.found, nil
}

const leastWait = 2 * time.Second

// awaitListing looks again soon if an event has told of a status that GitHub does not list yet.
func (s *search) awaitListing(statuses []*gogithub.RepoStatus) {
	for _, hint := range own(s.News) {
		if !slices.ContainsFunc(statuses, func(status *gogithub.RepoStatus) bool { return Hint(status.GetID()) == hint }) {
			s.found.Busy, s.found.Wait = true, leastWait
			s.found.Awaited = []source.Due{{Origin: source.Origin{Title: "Atlantis"}, Why: "GitHub does not list its status yet."}}
		}
	}
}

func (s *search) await(server *server) {
	statuses := server.statuses["plan"]
	if len(statuses) == 0 {
		return
	}
	newest := statuses[len(statuses)-1]
	due, age := source.Due{Origin: s.origin(server, outcome{status: newest}), Plans: 1}, time.Since(newest.GetCreatedAt().Time)
	due.Run = due.Pipeline
	s.found.Runs = append(s.found.Runs, due.Run)
	switch {
	case newest.GetState() != "pending":
		if age < time.Minute {
			s.found.Recheck = max(age, leastWait)
		}
	case age > s.Patience:
		due.Job, due.NeverMade, due.Why, due.Cure = due.Title, true, "replan has stopped waiting for the plan.", planAgain
		s.found.Due = append(s.found.Due, due)
	default:
		due.Why = "The plan is under way."
		s.found.Awaited, s.found.Busy = append(s.found.Awaited, due), true
		s.found.Wait = source.Sooner(s.found.Wait, max(age/4, s.Poll))
	}
}

func (s *search) origin(server *server, o outcome) source.Origin {
	at := o.status.GetCreatedAt().Time
	origin := source.Origin{Pipeline: hintPrefix + server.prefix, Title: "Atlantis", URL: o.status.GetTargetURL(), Started: at, Ended: at}
	if origin.Run = origin.Pipeline; o.message != nil {
		origin.Run, origin.URL = fmt.Sprint(hintPrefix, "comment/", o.message.first.GetID()), o.message.first.GetHTMLURL()
		origin.Started, origin.Ended = o.message.time(), o.message.time()
	}
	return origin
}
