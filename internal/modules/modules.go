// Package modules fetches remote modules from the GitHub that holds the pull request, and from no other host.
package modules

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/replan-bot/replan/analyzers"
	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/repo"
)

// What one review may spend on modules.
const (
	maxRevisions = 200
	maxTime      = 2 * time.Minute
	// maxTimeEach leaves time for the others where one download stalls.
	maxTimeEach = 30 * time.Second
)

// Errors of [analyzers.Modules.Open], which reviewers read after a module's name.
var (
	errTooMany   = fmt.Errorf("is past the %d that replan fetches for one commit", maxRevisions)
	errTooLarge  = errors.New("is in a repository that is too large")
	errUnreached = errors.New("could not be fetched from GitHub")
	errMoved     = errors.New("has changed since the plan was made")
)

// Fetcher serves one review, and looks each repository and revision up once. It is safe for concurrent use.
type Fetcher struct {
	home  *github.Repo
	cache *repo.Cache
	log   logrus.FieldLogger

	mu           sync.Mutex // guards what follows
	repositories map[string]*repository
	revisions    map[analyzers.ModuleSource]revision
	spent        time.Duration
	limited      error
}

// New returns a fetcher for a review that will be posted in home.
func New(home *github.Repo, cache *repo.Cache, log logrus.FieldLogger) *Fetcher {
	return &Fetcher{home: home, cache: cache, log: log, repositories: map[string]*repository{}, revisions: map[analyzers.ModuleSource]revision{}}
}

// During returns the modules as they were for a plan that was made between two times. Either is zero if it is not known.
func (f *Fetcher) During(started, ended time.Time) analyzers.Modules {
	return during{f, started, ended}
}

// Limited returns the error of a rate limit that kept a module away. A later review will do better.
func (f *Fetcher) Limited() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.limited
}

type during struct {
	*Fetcher
	started, ended time.Time
}

func (d during) Open(ctx context.Context, source analyzers.ModuleSource) (analyzers.ModuleRepository, error) {
	r := d.revision(ctx, source)
	switch {
	case r.Files == nil, r.isBranch && d.started.IsZero():
		return analyzers.ModuleRepository{}, r.err
	case r.isBranch && !r.changed.Before(d.started), !d.ended.IsZero() && r.changed.After(d.ended):
		return analyzers.ModuleRepository{}, errMoved
	}
	return r.ModuleRepository, nil
}

func (f *Fetcher) revision(ctx context.Context, source analyzers.ModuleSource) revision {
	source.Host = cmp.Or(aliases[source.Host], source.Host)
	if source.Host != "github.com" && !strings.EqualFold(source.Host, hostOf(f.home.URL())) {
		return revision{}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	r, seen := f.revisions[source]
	if !seen {
		if len(f.revisions) == maxRevisions {
			return revision{err: errTooMany}
		}
		r = f.fetchInTime(ctx, source)
		f.revisions[source] = r
	}
	return r
}

var aliases = map[string]string{"ssh.github.com": "github.com", "www.github.com": "github.com"}

// fetchInTime leaves the caller most of its own time, since a plan that takes too long fails the check.
func (f *Fetcher) fetchInTime(ctx context.Context, source analyzers.ModuleSource) revision {
	start, allowed := time.Now(), min(maxTimeEach, maxTime-f.spent)
	if deadline, bounded := ctx.Deadline(); bounded {
		allowed = min(allowed, time.Until(deadline)/4)
	}
	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	r, err := f.fetch(ctx, source)
	f.spent += time.Since(start)
	switch _, isLimited := github.LimitedUntil(err); {
	case err == nil:
		return r
	case errors.Is(err, repo.ErrTooLarge):
		return revision{err: errTooLarge}
	case isLimited:
		f.limited = err
	}
	f.log.WithError(err).WithField("module", source.Owner+"/"+source.Name).Warn("a module could not be fetched")
	return revision{err: errUnreached}
}
