package binaryplan

import (
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
)

// change is what the format says about a resource's or an output's change.
type change struct {
	meaning
	before, after plan.Value
	importing     bool
}

type meaning struct {
	action               plan.Action // empty if unknown
	createFirst, forgets bool
}

var actions = map[uint64]meaning{
	0:  {action: plan.NoOp},
	1:  {action: plan.Create},
	2:  {action: plan.Read},
	3:  {action: plan.Update},
	5:  {action: plan.Delete},
	6:  {action: plan.Replace},
	7:  {action: plan.Replace, createFirst: true},
	8:  {action: plan.Forget},
	9:  {action: plan.Replace, forgets: true}, // Terraform creates first
	10: {action: plan.Replace, forgets: true}, // OpenTofu forgets first
}

// The fields of the Change message.
const (
	changeAction       = 1
	changeValue        = 2
	changeSecretBefore = 3
	changeSecretAfter  = 4
	changeImporting    = 5
)

// readChange reads the change of a resource, or of an output if the address is zero.
func (r *reader) readChange(message []byte, address plan.Address) (change, error) {
	var (
		c                         = change{meaning: actions[0]}
		values                    []plan.Value
		secretBefore, secretAfter *plan.Marks
	)
	err := r.eachField(message, func(f field) (err error) {
		switch f.id {
		case changeAction:
			c.meaning = actions[f.number]
		case changeValue:
			if len(values) == 2 {
				return ErrDamaged
			}
			var v plan.Value
			v, err = r.values.decodeObject(f.bytes, address)
			values = append(values, v)
		case changeSecretBefore:
			secretBefore, err = r.addMark(secretBefore, f.bytes)
		case changeSecretAfter:
			secretAfter, err = r.addMark(secretAfter, f.bytes)
		case changeImporting:
			c.importing = true
		}
		return err
	})
	switch {
	case err != nil:
		return c, err
	case len(values) == 0:
		return c, ErrDamaged
	}
	if c.action != plan.Create {
		c.before = secretBefore.Sensitive(values[0])
	}
	if c.action != plan.Delete && c.action != plan.Forget {
		c.after = secretAfter.Sensitive(values[len(values)-1])
	}
	return c, nil
}

func (r *reader) addMark(marks *plan.Marks, message []byte) (*plan.Marks, error) {
	path, err := r.readPath(message)
	if err != nil {
		return nil, err
	}
	return marks.WithPath(path), r.quota.Keep(quota.CostEntry * len(path))
}

// readPath reads a path as far as its steps are names and positions. A set's element is neither.
func (r *reader) readPath(message []byte) (plan.Path, error) {
	var path plan.Path
	ended := false
	err := r.eachField(message, func(f field) error {
		key, err := r.readStep(f.bytes)
		step, ok := plan.StepOf(key)
		if ended = ended || !ok || len(path) == plan.MaxDepth; !ended {
			path = append(path, step)
		}
		return err
	})
	return path, err
}

func (r *reader) readStep(message []byte) (key plan.Value, err error) {
	const stepName, stepKey = 1, 2
	err = r.eachField(message, func(f field) (err error) {
		switch f.id {
		case stepName:
			key = plan.StringOf(string(f.bytes))
		case stepKey:
			key, err = r.values.decode(f.bytes, plan.Value{})
		}
		return err
	})
	return key, err
}
