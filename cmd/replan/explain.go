package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/templates"
)

const explainHelp = `Explain what applying each PLAN will truly do.

PLAN is a file, or - for standard input, in any of these forms:
  a saved plan            terraform plan -out tfplan
  its JSON                terraform show -json tfplan
  printed text or a log   terraform plan             (hides unchanged values)
  a stream                terraform plan -json       (has no values)
  replan's own report     replan explain --format json

For what terraform apply printed, it says what happened.

Saved plans and their JSON hold secrets. What replan prints is masked.

Exit status: 0 if all was explained, even an errored plan; 1 if --fail-on is met;
2 for unreadable input or wrong usage.`

const explainExamples = `  # Explain a plan, with the file and line of each finding
  terraform plan -out tfplan && replan explain --dir . tfplan

  # Point at the lines that this branch changed, and fail on errors
  replan explain --dir envs/prod --base origin/main --fail-on error plan.json

  # Show one resource in full
  replan explain --address 'aws_instance.web["a"]' tfplan

  # Read a pipe, and write a job's summary
  terraform show -json tfplan | replan explain --format markdown - >> "$GITHUB_STEP_SUMMARY"`

type renderer func(templates.Applies, io.Writer, []*report.Report, templates.Options) error

var formats = map[string]renderer{
	"text": templates.Applies.Text, "markdown": templates.Applies.Markdown, "json": templates.Applies.JSON,
	"sarif": func(_ templates.Applies, w io.Writer, reports []*report.Report, opts templates.Options) error {
		return templates.SARIF(w, reports, opts)
	},
}

type explainFlags struct {
	analysisFlags
	outputsFlag
	format, failOn, address string
}

func explainCommand() *cobra.Command {
	f := explainFlags{analysisFlags: analysisFlags{direct: true}}
	cmd := &cobra.Command{
		Use:     "explain [flags] PLAN...",
		Short:   "Explain what applying a plan will truly do",
		Long:    explainHelp,
		Example: explainExamples,
		RunE:    f.run,
	}
	f.register(cmd)
	f.registerOutputs(cmd)
	cmd.Flags().StringVar(&f.format, "format", "text", "write this `FORMAT`: text, markdown, json or sarif")
	cmd.Flags().StringVar(&f.failOn, "fail-on", "", "exit with 1 for a finding of this `SEVERITY` or worse (error, warning or note), an errored plan or a failed apply")
	cmd.Flags().StringVar(&f.address, "address", "", "show only the resource at this `ADDRESS`, in full")
	return cmd
}

func (f *explainFlags) run(cmd *cobra.Command, files []string) error {
	if formats[f.format] == nil {
		return fmt.Errorf("--format is %q, but must be text, markdown, json or sarif", f.format)
	}
	// An empty value is refused too: an unset variable must not switch the gate off.
	if cmd.Flags().Changed("fail-on") && report.Severity(f.failOn).Rank() == 0 {
		return fmt.Errorf("--fail-on is %q, but must be error, warning or note", f.failOn)
	}
	result, err := f.analyze(cmd, files)
	if err != nil {
		return err
	}
	freeAnalysis()
	if err := f.writeOutputs(result.Reports()); err != nil {
		return err
	}
	if len(result.Failures) == len(result.Plans)+len(result.Applies) {
		return exitTrouble
	}
	opts := terminalOptions(cmd.OutOrStdout())
	opts.Address, opts.Dir, opts.Version = f.address, result.Dir, version()
	if file := firstFileIn(f.dir); file != "" {
		opts.File = path.Join(opts.Dir, file)
	}
	opts.SuggestDir = f.dir == "" && result.FromPlans > 0
	switch err := formats[f.format](result.Applies, cmd.OutOrStdout(), result.Reports(), opts); {
	case err != nil:
		return err
	case len(result.Failures) > 0:
		return exitTrouble
	case f.failOn != "" && (meets(result.Reports(), report.Severity(f.failOn)) || slices.ContainsFunc(result.Applies, didNotSucceed)):
		return exitFailOn
	}
	return nil
}

func didNotSucceed(a *report.Apply) bool { return a.Outcome != report.ApplySucceeded }

// firstFileIn names a file that stands for a root module.
func firstFileIn(dir string) string {
	for _, pattern := range []string{"main.tf", "terragrunt.hcl", "*.tf", "*.tofu", "*.tf.json"} {
		if found, _ := fs.Glob(os.DirFS(dir), pattern); len(found) > 0 {
			return found[0]
		}
	}
	return ""
}

// meets reports whether a plan is errored, or has a finding of at least that severity.
func meets(reports []*report.Report, least report.Severity) bool {
	return slices.ContainsFunc(reports, func(r *report.Report) bool {
		return r.Errored || r.Outcome == report.OutcomeIncomplete ||
			slices.ContainsFunc(r.Findings, func(f report.Finding) bool { return f.Severity.Rank() >= least.Rank() })
	})
}

// terminalOptions gives a terminal its colours and its width, and any other output neither.
func terminalOptions(w io.Writer) templates.Options {
	const widest = 120 // longer lines are hard to read
	file, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return templates.Options{}
	}
	opts := templates.Options{Color: os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil {
		opts.Width = min(width, widest)
	}
	return opts
}
