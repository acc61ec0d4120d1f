package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/sirupsen/logrus"
	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/replan-bot/replan/bot"
)

func serveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "serve",
		Short: "Run the GitHub App",
		Long: `Serve takes GitHub's webhooks at POST /webhook, and reviews the plans of pull requests.
It also answers GET /healthz, /readyz and /metrics, and logs JSON to standard error.

It is configured by the environment:

  REPLAN_APP_ID            the App's id (required)
  REPLAN_WEBHOOK_SECRET    the App's webhook secret (required)
  REPLAN_PRIVATE_KEY_FILE  the App's .pem file (required, or its content in REPLAN_PRIVATE_KEY)
  REPLAN_GITHUB_URL        GitHub's address, on GHE.com or an Enterprise Server (default https://github.com)
  REPLAN_DATABASE          an SQLite file, or a postgres:// URL (default replan.db)
  REPLAN_LISTEN            the address to listen on (default :3000)
  REPLAN_DISABLED_RULES    rules that are off in every repository, separated by commas
  REPLAN_RETENTION_DAYS    days to keep a closed pull request's data after its last event (default 30)
  REPLAN_HISTORY_DAYS      days to keep what an apply has shown (default 365)
  REPLAN_RUN_TASK_KEY      the HMAC key of a run task in HCP Terraform, which turns POST /run-task on
  REPLAN_RUN_TASK_URL      the address of a Terraform Enterprise (default https://app.terraform.io)`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			env := environment(os.Getenv)
			config, err := env.botConfig()
			if err != nil {
				return err
			}
			config.Log = logrus.New()
			config.Log.SetOutput(cmd.ErrOrStderr())
			config.Log.SetFormatter(&logrus.JSONFormatter{})

			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // a second signal ends the process at once
			listener, err := new(net.ListenConfig).Listen(ctx, "tcp", env.listen())
			if err != nil {
				return fmt.Errorf("REPLAN_LISTEN: %w", err)
			}
			return serve(ctx, listener, config)
		},
	}
}

// serve runs the bot on a listener until ctx ends, and then drains.
func serve(ctx context.Context, listener net.Listener, config bot.Config) error {
	defer listener.Close()
	app, err := bot.New(ctx, config)
	if err != nil {
		return err
	}
	defer app.Close()

	const patience = 30 * time.Second // no GitHub waits longer for an answer
	server := &http.Server{Handler: app, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: patience, WriteTimeout: patience, IdleTimeout: 2 * time.Minute}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return app.Run(ctx) })
	group.Go(func() error {
		config.Log.WithField("address", listener.Addr().String()).Info("listening")
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	group.Go(func() error {
		<-ctx.Done()
		config.Log.Info("draining")
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
		defer cancel()
		if server.Shutdown(ctx) == nil {
			return nil
		}
		return server.Close()
	})
	return group.Wait()
}
