package analyzers

import (
	"io"

	"github.com/replan-bot/replan/analyzers/internal/intake"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// ErrNoPlan is wrapped by the error for input that is no plan at all, such as a build's log.
// Any other error means a plan that cannot be read.
var ErrNoPlan = plan.ErrNoPlan

// Read returns the plans in r, at least one. It tells the form by content, and looks inside
// gzip, zip and tar. A plan that r has in several forms is returned once, in the best.
// One that cannot be read, beside others that can, is returned as an incomplete plan.
//
// An error names the cause and the cure, and never quotes the input.
func Read(r io.Reader) ([]*Plan, error) {
	models, err := intake.Read(r)
	if err != nil {
		return nil, err
	}
	return wrapAll(models), nil
}

func wrapAll(models []*plan.Plan) []*Plan {
	plans := make([]*Plan, len(models))
	for i, model := range models {
		plans[i] = wrap(model)
	}
	return plans
}
