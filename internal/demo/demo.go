// Package demo shows the bot at work, against the stand-in for GitHub.
package demo

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path"
	"path/filepath"
	"time"

	"github.com/sirupsen/logrus"
	"golang.org/x/sync/errgroup"

	"github.com/replan-bot/replan/bot"
	"github.com/replan-bot/replan/internal/standin"
)

// Serve runs the bot on a listener until ctx ends.
type Serve func(ctx context.Context, listener net.Listener, config bot.Config) error

// Run writes what the bot posts to out, and anything that goes wrong in it to log.
func Run(ctx context.Context, serve Serve, out, log io.Writer) error {
	github, err := standin.Start()
	if err != nil {
		return err
	}
	defer github.Close()
	dir, err := os.MkdirTemp("", "replan-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	github.SendWebhooksTo("http://" + listener.Addr().String() + "/webhook")
	config := bot.Config{
		AppID: standin.AppID, PrivateKey: github.PrivateKey(), WebhookSecret: github.WebhookSecret,
		GitHubURL: github.URL, Database: filepath.Join(dir, "replan.db"), Log: logrus.New(),
	}
	config.Log.SetOutput(log)
	config.Log.SetLevel(logrus.WarnLevel)

	ctx, stop := context.WithTimeoutCause(ctx, 2*time.Minute, errors.New("the bot did not finish in two minutes"))
	defer stop()
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return serve(ctx, listener, config) })
	group.Go(func() error {
		defer stop()
		return show(ctx, github, out)
	})
	return group.Wait()
}

func show(ctx context.Context, github *standin.Server, out io.Writer) error {
	fmt.Fprintln(out, "replan's server is running beside a stand-in for GitHub. Each pull request below has plans")
	fmt.Fprintln(out, "that real Terraform made. What follows its title is what the App posted, without its styling.")
	account := github.Install("demo")
	shown := 0
	numbered := func(title string) string {
		const ofPromotion = 2
		shown++
		return fmt.Sprintf("%d of %d: %s", shown, len(stories)+ofPromotion, title)
	}
	for _, s := range stories {
		c, err := s.load()
		if err != nil {
			return err
		}
		pull := account.Repo(path.Base(s.dir), c.before).Open(standin.Proposal{Changes: c.after})
		c.plan(pull.StartRun("terraform")).Finish("success")
		if err := await(ctx, func() bool { return pull.Check().Conclusion != "" }); err != nil {
			return err
		}
		if err := printPull(out, numbered(s.title), s.looks, c.after, pull); err != nil {
			return err
		}
	}
	return showPromotion(ctx, account, out, numbered)
}

func await(ctx context.Context, happened func() bool) error {
	for !happened() {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(10 * time.Millisecond):
		}
	}
	return nil
}
