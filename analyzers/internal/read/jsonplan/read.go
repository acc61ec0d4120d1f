// Package jsonplan reads what terraform show -json prints for a plan.
//
// It streams, and keeps only what the model needs: half of a plan's bytes repeat the other half.
package jsonplan

import (
	"errors"
	"fmt"
	"io"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
	"github.com/replan-bot/replan/analyzers/internal/read/jsonvalue"
)

var (
	errOtherJSON = fmt.Errorf("%w: this JSON is something else; make a plan with `terraform plan -out=tfplan` and `terraform show -json tfplan`", plan.ErrNoPlan)
	errState     = fmt.Errorf("%w: this is a state file; make a plan with `terraform plan -out=tfplan` and pass that", plan.ErrNoPlan)
	errShowState = fmt.Errorf("%w: this is the state, which `terraform show -json` prints when it is given no file; run `terraform show -json tfplan`", plan.ErrNoPlan)
	errRemote    = fmt.Errorf("%w: this file only points to a run in HCP Terraform; pass the output of `terraform show -json tfplan`", plan.ErrNoPlan)
	errEncrypted = errors.New("the file is encrypted by OpenTofu; pass the output of `tofu show -json tfplan`, run where the key is")
	errCutOff    = errors.New("the JSON plan is cut off; save the whole output of `terraform show -json tfplan` again")
	errEncoding  = errors.New("the JSON plan is in neither UTF-8 nor UTF-16; save the output of `terraform show -json tfplan` as UTF-8")
	errFormat    = errors.New("the JSON plan has a format newer than version 1; upgrade replan, or pass the plan's text")
)

// Read reads the JSON plans that r begins with. It stops after an object that is something else,
// and also returns what it took from r beyond that. If there is no plan, the error wraps [plan.ErrNoPlan].
// The plans before a damaged one come with its error.
func Read(r io.Reader, q *quota.Quota) (plans []*plan.Plan, unread []byte, err error) {
	d := jsonvalue.NewDecoder(r, q)
	for {
		p, err := readDocument(d)
		switch {
		case errors.Is(err, plan.ErrNoPlan) && len(plans) > 0:
			return plans, d.Unread(), nil
		case err != nil:
			return plans, d.Unread(), err
		case len(plans) == quota.MaxPlans:
			return nil, nil, quota.ErrPlans
		}
		if plans = append(plans, p); d.Peek() != '{' {
			return plans, d.Unread(), nil
		}
	}
}

// explain turns a fault of the JSON into an error for the plan's owner.
func explain(err error, offset int64) error {
	switch {
	case errors.Is(err, jsonvalue.ErrCutOff):
		return errCutOff
	case errors.Is(err, jsonvalue.ErrNotUTF8):
		return errEncoding
	case errors.Is(err, jsonvalue.ErrTooDeep):
		return fmt.Errorf("%w: %w; pass the unchanged output of `terraform show -json tfplan`", quota.ErrExceeded, err)
	case errors.Is(err, jsonvalue.ErrMalformed):
		return fmt.Errorf("the JSON plan is damaged after byte %d; write the output of `terraform show -json tfplan` straight to a file, with nothing masked, wrapped or mixed in", offset)
	}
	return err
}
