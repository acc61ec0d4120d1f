package main

import (
	"github.com/spf13/cobra"

	"github.com/replan-bot/replan/internal/demo"
)

func demoCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "demo",
		Short: "Watch the GitHub App review some pull requests",
		Long: `Demo starts the server and a stand-in for GitHub on this machine, opens pull requests
with recorded plans, and prints what the App posts.
It needs no account, network or setting.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return demo.Run(cmd.Context(), serve, cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
}
