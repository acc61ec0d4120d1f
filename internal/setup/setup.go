// Package setup registers the GitHub App through GitHub's manifest flow.
//
// A page on loopback sends the browser to GitHub with app.yml. GitHub sends it back with a code,
// which can be exchanged once for the App's credentials.
package setup

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/replan-bot/replan/internal/github"
)

// Options says which App to register, and where.
type Options struct {
	Site *github.Site
	// Organization owns the App. If it is empty, the user does.
	Organization string
	// Name is proposed to the user, who can change it on GitHub. Empty keeps that of app.yml.
	Name string
	// WebhookURL is where GitHub reaches replan serve.
	WebhookURL string
	// File takes the credentials. It must not exist.
	File string
	// Port is on loopback. Zero picks a free one.
	Port int
	// Open is given the address at which the user starts.
	Open func(address string)
}

// App is a registered App.
type App struct {
	Name, InstallURL string
}

// patience is how long the user has. GitHub's code lasts as long.
const patience = time.Hour

// flow is one registration.
type flow struct {
	Options
	// state is known only to the user's browser and to GitHub, so no other page can bring a code.
	state    string
	address  string
	manifest string
	file     *credentialsFile

	mu   sync.Mutex
	app  *App
	err  error
	done chan struct{}
}

// Register waits until the user has created the App, and writes its credentials.
// It can return an App beside an error, which then says what is left to do.
func Register(ctx context.Context, opts Options) (*App, error) {
	f := &flow{Options: opts, state: rand.Text(), done: make(chan struct{})}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", fmt.Sprint("127.0.0.1:", opts.Port))
	if err != nil {
		return nil, err
	}
	defer listener.Close()
	f.address = "http://" + listener.Addr().String()
	if f.manifest, err = manifest(opts, f.address+callbackPath); err != nil {
		return nil, err
	}
	// GitHub hands the credentials out once, so their place is made sure of first.
	if f.file, err = reserve(opts.File); err != nil {
		return nil, err
	}
	defer f.file.close()

	server := &http.Server{Handler: f.routes(), ReadHeaderTimeout: 10 * time.Second}
	go server.Serve(listener) //nolint:errcheck // it ends with Shutdown
	opts.Open(f.address + "/?state=" + f.state)

	cause := errors.New("stopped before GitHub sent the App's credentials; if you have created the App, delete it on GitHub")
	select {
	case <-f.done:
	case <-ctx.Done():
	case <-time.After(patience):
		cause = errors.New("no App was created within an hour")
	}
	// An exchange that is under way must reach the file, and its page the browser.
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.app == nil && f.err == nil {
		f.err = cause
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil { // a browser keeps spare connections open
		server.Close()
	}
	return f.app, f.err
}

// finish exchanges the code. After an error that leaves f.err nil, it may be called again.
func (f *flow) finish(ctx context.Context, code string) (*App, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.app != nil || f.err != nil {
		return f.app, f.err
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	granted, _, err := f.Site.Anonymous().Apps.CompleteAppManifest(ctx, code)
	if err != nil {
		return nil, exchangeError(err)
	}
	defer close(f.done)
	c := credentials{appID: granted.GetID(), secret: granted.GetWebhookSecret(), key: granted.GetPEM(), site: f.Site}
	if c.secret == "" {
		c.secret = rand.Text()
	}
	if err := f.file.write(c); err != nil {
		f.err = fmt.Errorf("the App is created, but its credentials are lost; delete it at %s and start again: %w", granted.GetHTMLURL(), err)
		return nil, f.err
	}
	f.app = &App{Name: granted.GetName(), InstallURL: granted.GetHTMLURL() + "/installations/new"}
	if granted.GetWebhookSecret() == "" {
		if err := c.setSecret(ctx); err != nil {
			f.err = fmt.Errorf("the App has no webhook secret yet; enter the one from %s in its settings on GitHub: %w", f.File, err)
		}
	}
	return f.app, f.err
}

// exchangeError leaves out the request's address, which holds the code.
func exchangeError(err error) error {
	if status := github.Status(err); status != 0 {
		return fmt.Errorf("GitHub answered the request for the credentials with status %d", status)
	}
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return fmt.Errorf("GitHub cannot be reached: %w", failure.Err)
	}
	return errors.New("GitHub's answer has no credentials")
}
