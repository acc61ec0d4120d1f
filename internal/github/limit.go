package github

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"strconv"
	"sync"
	"time"

	gogithub "github.com/google/go-github/v60/github"
)

type limitedError struct{ until time.Time }

func (e *limitedError) Error() string {
	return "GitHub's rate limit holds until " + e.until.UTC().Format(time.RFC3339)
}

// LimitedUntil reports whether err is a rate limit, and when that ends.
func LimitedUntil(err error) (time.Time, bool) {
	if limited, ok := errors.AsType[*limitedError](err); ok {
		return limited.until, true
	}
	if limited, ok := errors.AsType[*gogithub.RateLimitError](err); ok {
		return limited.Rate.Reset.Time, true
	}
	return time.Time{}, false
}

// limit is the rate limit of one installation.
type limit struct {
	mu      sync.Mutex
	until   time.Time
	backoff time.Duration
	// scarce is the end of the hour in which more than half of the requests are used up.
	scarce time.Time
}

// gate fails requests at once while a limit holds, so that no worker sleeps on it.
type gate struct {
	next  http.RoundTripper
	limit *limit
}

func (g *gate) RoundTrip(request *http.Request) (*http.Response, error) {
	if err := g.limit.check(); err != nil {
		return nil, err
	}
	response, err := g.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if g.limit.observe(response.Header); !isLimited(response) {
		return response, nil
	}
	response.Body.Close()
	return nil, g.limit.impose(response.Header, time.Now())
}

func isLimited(response *http.Response) bool {
	if response.StatusCode != http.StatusForbidden {
		return response.StatusCode == http.StatusTooManyRequests
	}
	body, _ := io.ReadAll(io.LimitReader(response.Body, 1<<16)) // what was read is enough to tell
	response.Body.Close()
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response.Header.Get("Retry-After") != "" || response.Header.Get("X-RateLimit-Remaining") == "0" ||
		bytes.Contains(bytes.ToLower(body), []byte("rate limit"))
}

func (l *limit) observe(header http.Header) {
	all, allErr := strconv.Atoi(header.Get("X-RateLimit-Limit"))
	left, leftErr := strconv.Atoi(header.Get("X-RateLimit-Remaining"))
	reset, resetErr := strconv.ParseInt(header.Get("X-RateLimit-Reset"), 10, 64)
	if errors.Join(allErr, leftErr, resetErr) == nil && left < all/2 {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.scarce = time.Unix(reset, 0)
	}
}

// Scarce reports whether an installation has used up half of its rate limit, and until when. Work that can wait should.
func (a *App) Scarce(installation int64) (until time.Time, _ bool) {
	l := a.gate(installation, nil).limit
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.scarce, time.Now().Before(l.scarce)
}

func (l *limit) check() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Now().Before(l.until) {
		return &limitedError{l.until}
	}
	return nil
}

// impose waits as GitHub's documentation says: for Retry-After, else for the reset, else a minute and then ever longer.
func (l *limit) impose(header http.Header, now time.Time) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	seconds, afterErr := strconv.Atoi(header.Get("Retry-After"))
	reset, resetErr := strconv.ParseInt(header.Get("X-RateLimit-Reset"), 10, 64)
	var wait time.Duration
	switch {
	case afterErr == nil:
		wait = time.Duration(seconds) * time.Second
	case resetErr == nil && header.Get("X-RateLimit-Remaining") == "0":
		wait = time.Unix(reset, 0).Sub(now)
	case now.Before(l.until):
		// The request was already under way when the limit began.
	case now.Sub(l.until) < l.backoff:
		l.backoff = min(2*l.backoff, time.Hour)
		wait = l.backoff
	default:
		l.backoff, wait = time.Minute, time.Minute
	}
	if until := now.Add(max(wait, time.Second)); until.After(l.until) {
		l.until = until
	}
	return &limitedError{l.until}
}
