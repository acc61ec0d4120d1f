package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/templates"
)

// outputsFlag names the file that a step's outputs go to.
type outputsFlag struct{ outputs string }

func (f *outputsFlag) registerOutputs(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.outputs, "outputs", "", "append the outcome and the counts, as name=value, to a `FILE` such as $GITHUB_OUTPUT")
}

func (f *outputsFlag) writeOutputs(reports []*report.Report) error {
	if f.outputs == "" || len(reports) == 0 { // An apply's log may have no plan.
		return nil
	}
	file, err := os.OpenFile(f.outputs, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return fmt.Errorf("--outputs: %w", err)
	}
	return errors.Join(templates.Outputs(file, reports), file.Close())
}
