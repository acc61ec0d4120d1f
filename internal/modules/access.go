package modules

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/analyzers"
	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/repo"
)

// repository is one that the review may read.
type repository struct {
	*gogithub.Repository
	client   *github.Repo
	quotable bool
}

// repository returns nil for one that is missing, and for one that must not be read.
func (f *Fetcher) repository(ctx context.Context, source analyzers.ModuleSource) (*repository, error) {
	r, err := f.lookUp(ctx, source.Owner, source.Name)
	// An Enterprise Server may have a namesake of what is on github.com.
	if r == nil || r.HTMLURL != nil && !strings.EqualFold(hostOf(r.GetHTMLURL()), source.Host) {
		return nil, err
	}
	return r, nil
}

func (f *Fetcher) lookUp(ctx context.Context, owner, name string) (*repository, error) {
	fullName := strings.ToLower(owner + "/" + name)
	if r, seen := f.repositories[fullName]; seen || strings.Trim(owner, ".") == "" || strings.Trim(name, ".") == "" {
		return r, nil
	}
	r, err := describe(ctx, f.home.Other(owner, name))
	if isAbsent(err) && strings.EqualFold(owner, f.home.Owner) {
		r, err = describe(ctx, f.home.Sibling(name))
	}
	if err == nil {
		r, err = f.admit(ctx, r)
	}
	if err != nil && !isAbsent(err) {
		return nil, err
	}
	f.repositories[fullName] = r
	return r, nil
}

func describe(ctx context.Context, client *github.Repo) (*repository, error) {
	found, _, err := client.Repositories.Get(ctx, client.Owner, client.Name)
	if err != nil {
		return nil, err
	}
	return &repository{Repository: found, client: client}, nil
}

// admit returns nil if somebody who can read the review cannot read r. Any author may name any module,
// and its values show in findings as its lines do in causes, so it is not read at all.
func (f *Fetcher) admit(ctx context.Context, r *repository) (*repository, error) {
	if r.quotable = true; r.reach() == public {
		return r, nil
	}
	home, err := describe(ctx, f.home)
	switch {
	case err != nil, r.reach() < home.reach():
		return nil, err
	case r.GetID() == home.GetID():
		return r, nil
	}
	switch more, err := f.hasMoreReaders(ctx, home, r); {
	case isAbsent(err): // the token may not see the lists
		r.quotable = false
	case errors.Is(err, repo.ErrTooLarge):
		return nil, nil
	case err != nil || more:
		return nil, err
	}
	return r, nil
}

func (f *Fetcher) hasMoreReaders(ctx context.Context, home, r *repository) (bool, error) {
	affiliation := "all"
	if r.reach() == internal {
		affiliation = "outside" // every member can read it
	}
	ours, err := f.cache.Collaborators(ctx, home.client, affiliation)
	if len(ours) == 0 {
		return false, err
	}
	theirs, err := f.cache.Collaborators(ctx, r.client, affiliation)
	return slices.ContainsFunc(ours, func(login string) bool {
		_, reads := slices.BinarySearch(theirs, login)
		return !reads
	}), err
}

// reach orders the visibilities of a repository.
type reach int

const (
	private reach = iota
	internal
	public
)

func (r *repository) reach() reach {
	switch {
	case r.GetVisibility() == "internal":
		return internal
	case r.GetPrivate():
		return private
	}
	return public
}

// isAbsent reports whether GitHub has no such thing, or none for this token.
func isAbsent(err error) bool {
	absent := []int{http.StatusForbidden, http.StatusNotFound, http.StatusConflict, http.StatusUnprocessableEntity}
	return slices.Contains(absent, github.Status(err)) || errors.Is(err, github.ErrNoAccess)
}

func hostOf(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return u.Hostname()
}
