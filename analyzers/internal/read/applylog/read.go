package applylog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/read/joblog"
	"github.com/replan-bot/replan/analyzers/internal/read/streamplan"
)

// Read returns the applies in the steps of a log, in their order.
func Read(steps []*joblog.Step) []*Apply {
	var applies []*Apply
	for _, step := range steps {
		var unnamed, units []*Apply
		for _, output := range step.Outputs {
			r := reader{name: cmp.Or(output.Unit, step.Dir), expected: step.Command.Runs("apply", "destroy") && !step.Command.Runs("plan")}
			if output.Unit == "" {
				unnamed = r.read(output.Lines)
			} else {
				units = append(units, r.read(output.Lines)...)
			}
		}
		if len(units) > 0 { // Terragrunt repeats its units' errors without their prefixes.
			unnamed = slices.DeleteFunc(unnamed, func(a *Apply) bool { return len(a.Operations) == 0 })
		}
		applies = append(append(applies, unnamed...), units...)
	}
	return applies
}

// reader finds the applies in one output.
type reader struct {
	name string
	// expected is true if the command is known to be an apply, which may fail before its first operation.
	expected bool
	applies  []*Apply
	current  *Apply
	// doubtful is true while none of the current errors is recognisably Terraform's.
	doubtful bool
}

func (r *reader) read(lines []string) []*Apply {
	r.next()
	for i, line := range lines {
		switch {
		case line == "", len(r.current.Operations) == 0 && isPlanning(line):
		case streamplan.IsMessage(line):
			r.readMessage(line)
		default:
			r.readLine(lines, i)
		}
	}
	r.next()
	return r.applies
}

// next ends the current apply, if there is one.
func (r *reader) next() {
	a := r.current
	if a != nil && a.isEmpty() {
		a.Interrupted = false
		return
	}
	if a != nil {
		a.finish()
		r.applies = append(r.applies, a)
	}
	r.current, r.doubtful = newApply(r.name), true
}

// takesErrors reports whether an error that is printed now belongs to an apply.
func (r *reader) takesErrors() bool {
	return len(r.current.Operations) > 0 || len(r.current.Errors) > 0 || r.expected && len(r.applies) == 0
}

// isPlanning is true of most lines of a plan, which so cost next to nothing.
func isPlanning(line string) bool {
	return strings.HasPrefix(line, "      ") || strings.Contains(line, ": Refreshing state...")
}
