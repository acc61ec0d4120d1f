// Package textplan reads what terraform plan prints, alone or inside the log of a CI job.
//
// The values have the shape that they have in a JSON plan, as far as the text shows them.
// A list or object with unchanged members left out is partial. A document in jsonencode is
// a string, or else its parsed parts if some are not shown.
package textplan

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
	"github.com/replan-bot/replan/analyzers/internal/read/joblog"
)

// Read returns the plans in the steps of a log, each once. A plan that is errored or cut off has Problems.
// If there is none, the error wraps [plan.ErrNoPlan].
func Read(steps []*joblog.Step, q *quota.Quota) ([]*plan.Plan, error) {
	drafts := findDrafts(steps, q)
	if err := q.Keep(0); err != nil {
		return nil, err
	}
	drafts, err := distinct(drafts)
	if err != nil {
		return nil, err
	}
	if len(drafts) == 0 {
		return nil, fmt.Errorf("%w: give replan what `terraform plan` prints, its -out file, or `terraform show -json` of that file", plan.ErrNoPlan)
	}
	plans := make([]*plan.Plan, len(drafts))
	for i, d := range drafts {
		plans[i] = d.plan()
	}
	return plans, nil
}

// findDrafts returns the plans that the steps printed. Failing that, it takes those that a step
// was given as input, and then the errors of steps that lead up to a plan, such as terraform init.
func findDrafts(steps []*joblog.Step, q *quota.Quota) []*draft {
	var printed, given, failures []*draft
	units := map[string]*providers{}
	for _, step := range steps {
		drafts := scanStep(step, units, q)
		if mayPlan(step.Command) || slices.ContainsFunc(drafts, isStarted) {
			printed = append(printed, drafts...)
		} else if program.MatchString(step.Command) {
			failures = append(failures, drafts...)
		}
		inputs, _ := scan(&joblog.Output{Lines: step.Inputs}, false, new(providers), q)
		given = append(given, slices.DeleteFunc(inputs, func(d *draft) bool { return len(d.changes) == 0 })...)
	}
	switch {
	case len(printed) > 0:
		return printed
	case len(given) > 0:
		return given
	}
	return failures
}

func isStarted(d *draft) bool { return d.started }

func isErrored(d *draft) bool { return d.errored }

var (
	program     = regexp.MustCompile(`\b(?:terraform|tofu|terragrunt)(?:-bin)?(?:\.exe)?\s`)
	planCommand = regexp.MustCompile(program.String() + `+(?:(?:-\S+|run|run-all)\s+)*plan\b`)
	chdir       = regexp.MustCompile(`\s-chdir=["']?(?:\./)?([^\s"']*)`)
)

func mayPlan(command string) bool {
	return command == "" || planCommand.MatchString(command) || strings.Contains(command, "plan") && !strings.Contains(command, "apply")
}

func scanStep(step *joblog.Step, units map[string]*providers, q *quota.Quota) (drafts []*draft) {
	planning, dir := planCommand.MatchString(step.Command), directory(step.Command)
	hasUnits, explained := false, false
	for _, output := range step.Outputs {
		if units[output.Unit] == nil {
			units[output.Unit] = new(providers)
		}
		// Any tool may put a word in brackets before its lines, so only Terraform's own errors count there.
		found, applied := scan(output, planning && output.Unit == "", units[output.Unit], q)
		for _, d := range found {
			d.name = output.Unit
		}
		if output.Unit != "" && len(found) > 0 {
			hasUnits, explained = true, explained || applied || slices.ContainsFunc(found, isErrored)
		}
		drafts = append(drafts, found...)
	}
	if explained {
		// Terragrunt repeats what a failed unit printed, without the prefix.
		return slices.DeleteFunc(drafts, func(d *draft) bool { return d.name == "" && !d.begun && d.errored })
	}
	if !hasUnits {
		for _, d := range drafts {
			d.name = dir
		}
	}
	return drafts
}

// directory returns the one directory that a command names with -chdir, or else "".
func directory(command string) string {
	dir := ""
	for _, m := range chdir.FindAllStringSubmatch(command, -1) {
		if dir != "" && dir != m[1] || strings.ContainsAny(m[1], "$%`") {
			return ""
		}
		dir = m[1]
	}
	if dir == "." {
		return ""
	}
	return dir
}
