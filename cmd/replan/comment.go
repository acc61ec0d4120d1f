package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/replan-bot/replan/internal/comment"
)

const commentHelp = `Review each PLAN on the pull request, from a job of GitHub Actions or of any other CI.

It publishes what the App would: inline comments, one summary and the check "replan".
It also writes the job's summary. No server is needed, and no plan leaves the job.
It replaces only what it has said about the same root modules, so each job of a
matrix can run it.

PLAN is any file that replan explain reads, replan's own JSON reports included.
Settings and rules come from .github on the base branch.

In Actions the step needs GITHUB_TOKEN in its environment, and the job these permissions:
  contents: read
  pull-requests: write
  checks: write

Elsewhere, pass --repo, --pull and --commit, and set GITHUB_TOKEN, and REPLAN_GITHUB_URL
for an Enterprise Server. A personal token cannot write checks, so it sets a commit status.

Exit status: 0 if the check is published, whatever its verdict, or would pass;
1 if it would fail but is not published, as for a fork; 2 for unreadable input,
wrong usage or a failure of GitHub.`

const commentExamples = `  terraform plan -out tfplan && replan comment tfplan

  # Merge the masked reports that the jobs of a matrix have uploaded
  replan comment reports/*/*.json

  # Publish from another CI
  replan comment --repo acme/infra --pull 12 --commit "$(git rev-parse HEAD)" tfplan`

type commentFlags struct {
	analysisFlags
	outputsFlag
	name    string
	address comment.Address
}

func commentCommand() *cobra.Command {
	var f commentFlags
	cmd := &cobra.Command{
		Use:     "comment [flags] PLAN...",
		Short:   "Review a pull request from a CI job, without a server",
		Long:    commentHelp,
		Example: commentExamples,
		RunE:    f.run,
	}
	f.register(cmd)
	f.registerOutputs(cmd)
	f.dir, cmd.Flags().Lookup("dir").DefValue = ".", "."
	cmd.Flags().Lookup("base").Usage += " (default the base branch, fetched from GitHub)"
	cmd.Flags().StringVar(&f.name, "name", "", "keep this review and its check apart from other steps' under this `NAME`")
	cmd.Flags().StringVar(&f.address.Repo, "repo", "", "outside Actions, publish to the repository `OWNER/NAME`")
	cmd.Flags().IntVar(&f.address.Pull, "pull", 0, "outside Actions, publish on the pull request with this `NUMBER`")
	cmd.Flags().StringVar(&f.address.Commit, "commit", "", "outside Actions, the `SHA` of the head commit that was planned")
	return cmd
}

var isReviewName = regexp.MustCompile(`^[\w./]+(-[\w./]+)*$`).MatchString

func (f *commentFlags) run(cmd *cobra.Command, files []string) error {
	if len(files) == 0 {
		return errors.New("name a plan's file, or - for standard input; see `replan comment --help`")
	}
	if f.name != "" && (!isReviewName(f.name) || len(f.name) > 80) {
		return errors.New("--name takes up to 80 letters, digits, dots, slashes, underscores and single hyphens")
	}
	step, err := comment.Begin(cmd.Context(), os.Getenv, f.address)
	if err != nil {
		return err
	}
	step.Name = f.name
	f.disabled = append(f.disabled, step.Settings.Ignore.Rules...)
	f.baseRules = step.Settings.Rules
	f.fetchBase, f.modules = step.Before, step.Modules()

	analysis, err := f.analyze(cmd, files)
	if err != nil {
		return err
	}
	result, err := step.Publish(cmd.Context(), analysis.Plans)
	if err != nil {
		return err
	}
	printResult(cmd.OutOrStdout(), result, step.InActions)
	if err := f.writeOutputs(result.Reports); err != nil {
		return err
	}
	switch {
	case len(analysis.Failures) > 0:
		return exitTrouble
	case result.Fails && !result.Checked:
		return exitFailOn
	}
	return nil
}

// printResult prints no string from a plan, since the runner obeys commands in a step's output.
func printResult(w io.Writer, result comment.Result, inActions bool) {
	fmt.Fprintln(w, "replan:", result.Title)
	if result.URL != "" {
		fmt.Fprintln(w, "The review is up to date on", result.URL)
	}
	switch {
	case result.Checked && result.Fails:
		fmt.Fprintln(w, "The check fails.")
	case result.Checked:
		fmt.Fprintln(w, "The check passes.")
	case result.Fails:
		fmt.Fprintln(w, "The check would fail, so this step does.")
	}
	skipped, refused := "Nothing is published: %s.\n", "%s\n"
	if inActions {
		skipped, refused = "::notice title=replan::The review is only in this job's summary: %s.\n", "::warning title=replan::%s\n"
	}
	if result.Skipped != "" {
		fmt.Fprintf(w, skipped, result.Skipped)
	}
	if result.Refused != "" {
		fmt.Fprintf(w, refused, result.Refused)
	}
}
