// Package joblog recovers what programs printed from the log of a CI job.
// Text that is no log passes through as one step with one output.
package joblog

import (
	"slices"
	"strings"
)

// Step is a step of the job, or one run of setup-terraform's wrapper inside a step.
type Step struct {
	// Command is the script, the action's name or the command line, where the log tells.
	Command string
	// Inputs are the lines in which the runner repeats the step's inputs and environment.
	Inputs []string
	// Outputs holds one output for each unit, in the order of their first lines.
	Outputs []*Output
}

// Output is what one Terragrunt unit printed during a step, or else all that belongs to no unit.
type Output struct {
	Unit  string
	Lines []string
	// Failed is true if Terragrunt or the wrapper reported that the last command failed.
	Failed bool
}

// Split returns the steps in a log's [Lines], without the marks that the runner and Terragrunt add.
func Split(lines []string) []*Step {
	s := splitter{names: map[string]string{}}
	s.terragrunt = slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, "terragrunt") })
	s.begin("")
	for len(lines) > 0 {
		if n := headerLength(lines); n > 0 {
			s.beginWithHeader(lines[:n])
			lines = lines[n:]
			continue
		}
		s.add(lines[0])
		lines = lines[1:]
	}
	for _, step := range s.steps {
		for _, output := range step.Outputs {
			output.Failed = output.Failed && !onlyFoundChanges(output.Lines)
		}
	}
	return s.steps
}

type splitter struct {
	steps []*Step
	step  *Step
	units map[string]*Output
	// names remembers what unitName gave, since most lines repeat their unit.
	names map[string]string
	// terragrunt is false for a log in which a line like Terragrunt's must be another program's.
	terragrunt bool
}

func (s *splitter) begin(command string) {
	s.step, s.units = &Step{Command: command}, map[string]*Output{}
	s.steps = append(s.steps, s.step)
}

const stepMark = "##[group]Run "

// headerLength returns the length of the group with which the runner opens a step,
// or 0 if lines begin with anything else, such as a group that a script opened.
func headerLength(lines []string) int {
	if !strings.HasPrefix(lines[0], stepMark) {
		return 0
	}
	body := lines[1:]
	end := slices.IndexFunc(body, func(line string) bool {
		return strings.HasPrefix(line, "##[endgroup]") || strings.HasPrefix(line, "##[group]")
	})
	if end < 0 || end > 0 && !slices.ContainsFunc(body[:end], isSetting) {
		return 0
	}
	return 1 + end
}

func isSetting(line string) bool {
	return line == "with:" || line == "env:" || strings.HasPrefix(line, "shell: ")
}

func (s *splitter) beginWithHeader(header []string) {
	settings := slices.IndexFunc(header, isSetting)
	if settings < 0 {
		settings = len(header)
	}
	s.begin(strings.TrimPrefix(strings.Join(header[:settings], "\n"), stepMark))
	s.step.Inputs = header[settings:]
}

func (s *splitter) add(line string) {
	m := parseMessage(line)
	name, seen := s.names[m.unit]
	if !seen {
		name = unitName(m.unit)
		s.names[m.unit] = name
	}
	m.unit = name
	switch {
	case !s.terragrunt:
	case m.isFailure():
		s.output(m.unit).Failed = true
	case m.level == "stdout":
		s.output(m.unit).Failed = false // the failure was an earlier command's
	}
	if m.own {
		return
	}
	for text := range strings.SplitSeq(m.text, "\n") {
		s.addPrinted(m.unit, text)
	}
}

func (s *splitter) addPrinted(unit, line string) {
	switch command, isCommand := strings.CutPrefix(line, "[command]"); {
	case isCommand && unit == "":
		s.begin(command)
	case isWrapperFailure(line):
		s.output(unit).Failed = true
	case !isCommand && !isWorkflowCommand(line):
		output := s.output(unit)
		output.Lines = append(output.Lines, line)
	}
}

func (s *splitter) output(unit string) *Output {
	output := s.units[unit]
	if output == nil {
		output = &Output{Unit: unit}
		s.units[unit] = output
		s.step.Outputs = append(s.step.Outputs, output)
	}
	return output
}

// isWorkflowCommand reports whether the line speaks to the runner, or is the runner's own.
func isWorkflowCommand(line string) bool {
	return strings.HasPrefix(line, "##[") || strings.HasPrefix(line, "::")
}

// isWrapperFailure knows that status 2 only means changes, under -detailed-exitcode.
func isWrapperFailure(line string) bool {
	return strings.HasSuffix(line, "Terraform exited with code 1.") || strings.HasSuffix(line, "OpenTofu exited with code 1.")
}
