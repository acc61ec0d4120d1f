package github

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	gogithub "github.com/google/go-github/v60/github"
)

const defaultsRepo = ".github"

// scope is what a token opens: one repository by id, or the files of defaultsRepo.
type scope struct {
	installation, id int64
	defaults         bool
}

func (s scope) options() *gogithub.InstallationTokenOptions {
	if s.defaults {
		return &gogithub.InstallationTokenOptions{
			Repositories: []string{defaultsRepo},
			Permissions:  &gogithub.InstallationPermissions{Contents: gogithub.String("read")},
		}
	}
	return &gogithub.InstallationTokenOptions{RepositoryIDs: []int64{s.id}}
}

// grant caches the token of one scope. ghinstallation's own cache cannot drop a token that GitHub has revoked.
type grant struct {
	app   *App
	scope scope
	used  time.Time // guarded by app.mu

	mu      sync.Mutex
	text    string
	refusal error
	renew   time.Time
}

func (g *grant) token(ctx context.Context) (string, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if time.Now().Before(g.renew) {
		return g.text, g.refusal
	}
	minted, _, err := g.app.Client().Apps.CreateInstallationToken(ctx, g.scope.installation, g.scope.options())
	switch Status(err) {
	case http.StatusForbidden, http.StatusNotFound:
		return "", fmt.Errorf("%w: %w", ErrNoAccess, err)
	case http.StatusUnprocessableEntity:
		refusal := fmt.Errorf("%w: %w", ErrNoAccess, err)
		if g.scope.defaults {
			// Most owners have no such repository, and every sync would ask again.
			g.text, g.refusal, g.renew = "", refusal, time.Now().Add(5*time.Minute)
		}
		return "", refusal
	}
	if err != nil {
		return "", fmt.Errorf("get a token: %w", err)
	}
	g.text, g.refusal, g.renew = minted.GetToken(), nil, minted.GetExpiresAt().Add(-5*time.Minute)
	return g.text, nil
}

func (g *grant) reject(token string) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.text == token {
		g.renew = time.Time{}
	}
	return true
}
