// Package intake finds the plans in an input of any form. It takes off archives and encodings,
// tells each file's form by its content, and hands the file to that form's reader.
package intake

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
	"github.com/replan-bot/replan/analyzers/internal/read/applylog"
	"github.com/replan-bot/replan/analyzers/internal/read/binaryplan"
)

// headSize is how much of a file tells its form. A tar file needs most.
const headSize = 512

var errOnlyApply = fmt.Errorf("%w: this is what `terraform apply` printed; pass the plan that it applied", plan.ErrNoPlan)

// Read returns the plans in r, at least one, each in the best form that r has it in.
// A plan that cannot be read is an error if it is alone, and otherwise a plan with that problem.
func Read(r io.Reader) ([]*plan.Plan, error) {
	in, err := readInput(r)
	if err != nil {
		return nil, err
	}
	return in.result()
}

// ReadAll is [Read] for an input that may have applies beside its plans, or in their place.
func ReadAll(r io.Reader) ([]*plan.Plan, []*applylog.Apply, error) {
	in, err := readInput(r)
	if err != nil {
		return nil, nil, err
	}
	plans, err := in.result()
	if len(in.applies) > 0 && errors.Is(err, plan.ErrNoPlan) {
		err = nil
	}
	return plans, in.applies, err
}

func readInput(r io.Reader) (*intake, error) {
	in := new(intake)
	input := &errorRecorder{r: r}
	const fewSystemCalls = 64 << 10
	in.read(source{}, bufio.NewReaderSize(in.quota.Input(input), fewSystemCalls))
	// The reader's own error is not to be mistaken for a plan that is cut off.
	return in, cmp.Or(input.err, in.exceeded)
}

func (in *intake) result() ([]*plan.Plan, error) {
	switch {
	case len(in.plans) > 0:
		return assemble(in.plans, in.failures), nil
	case len(in.failures) > 0:
		return nil, in.failures[0].err
	case len(in.applies) > 0:
		return nil, errOnlyApply
	case in.noPlan != nil:
		return nil, in.noPlan
	}
	return nil, errArchiveWithoutPlan
}

// intake collects what the files of one input hold.
type intake struct {
	quota    quota.Quota
	plans    []found
	applies  []*applylog.Apply
	failures []failure
	// noPlan says what the input is instead of a plan, unless it is an archive of files.
	noPlan error
	// exceeded is the first limit that was passed. It ends the reading.
	exceeded error
}

// source is the place of a file in the input.
type source struct {
	// path is empty outside archives.
	path string
	// depth counts the archives around the file.
	depth int
}

type found struct {
	*plan.Plan
	path string
}

// failure is a plan that cannot be read.
type failure struct {
	path, unit string
	err        error
}

func (in *intake) read(src source, r io.Reader) {
	content := bufio.NewReader(r)
	head, err := content.Peek(headSize)
	switch open := in.opener(head); {
	case err != nil && !errors.Is(err, io.EOF):
	case binaryplan.BeginsOldPlan(head):
		err = binaryplan.ErrTooOld
	case open == nil:
		err = in.readText(src, content)
	case src.depth == quota.MaxArchiveDepth:
		err = quota.ErrArchiveDepth
	default:
		err = open(source{src.path, src.depth + 1}, content)
	}
	in.fail(src, "", err)
}

func (in *intake) add(src source, plans ...*plan.Plan) {
	for _, p := range plans {
		in.plans = append(in.plans, found{p, src.path})
	}
	if len(in.plans)+len(in.applies) > quota.MaxPlans {
		in.fail(src, "", quota.ErrPlans)
	}
}

// fail records why a file, or a unit's part of it, gave no plan. It ignores nil.
func (in *intake) fail(src source, unit string, err error) {
	switch {
	case err == nil, in.exceeded != nil:
	case errors.Is(err, quota.ErrExceeded):
		in.exceeded = err
	case errors.Is(err, plan.ErrNoPlan):
		if in.noPlan == nil && src.path == "" {
			in.noPlan = err
		}
	case len(in.failures) == quota.MaxPlans:
		in.exceeded = quota.ErrPlans
	default:
		in.failures = append(in.failures, failure{src.path, unit, err})
	}
}

// errorRecorder remembers a reader's error, which the libraries that read from it may replace with their own.
type errorRecorder struct {
	r   io.Reader
	err error
}

func (w *errorRecorder) Read(p []byte) (int, error) {
	if w.err != nil {
		return 0, w.err
	}
	n, err := w.r.Read(p)
	if !errors.Is(err, io.EOF) {
		w.err = err
	}
	return n, err
}
