package binaryplan

import "github.com/replan-bot/replan/analyzers/internal/plan"

// readChecks reads a CheckResults message: the results for each instance of one block.
func (r *reader) readChecks(message []byte) error {
	const resultsObject = 4
	return r.eachField(message, func(f field) error {
		if f.id != resultsObject {
			return nil
		}
		return r.readCheck(f.bytes)
	})
}

func (r *reader) readCheck(message []byte) error {
	const (
		objectAddress, objectStatus, objectMessage = 1, 2, 3
		statusFail, statusError                    = 2, 3
	)
	var check plan.Check
	failed := false
	err := r.eachField(message, func(f field) error {
		switch f.id {
		case objectAddress:
			check.Address = string(f.bytes)
		case objectStatus:
			failed = f.number == statusFail || f.number == statusError
		case objectMessage:
			check.Messages = append(check.Messages, string(f.bytes))
		}
		return nil
	})
	if failed {
		r.plan.FailedChecks = append(r.plan.FailedChecks, check)
	}
	return err
}

var events = map[uint64]string{
	1: "BeforeCreate", 2: "AfterCreate", 3: "BeforeUpdate", 4: "AfterUpdate", 5: "BeforeDestroy", 6: "AfterDestroy",
}

// readInvocation reads an ActionInvocationInstance message.
func (r *reader) readInvocation(message []byte) (plan.Invocation, error) {
	const (
		invocationAddress, invocationTrigger = 1, 6
		triggerResource, triggerEvent        = 1, 2
	)
	var action, trigger, event string
	err := r.eachField(message, func(f field) error {
		switch f.id {
		case invocationAddress:
			action = string(f.bytes)
		case invocationTrigger:
			return r.eachField(f.bytes, func(f field) error {
				switch f.id {
				case triggerResource:
					trigger = string(f.bytes)
				case triggerEvent:
					event = events[f.number]
				}
				return nil
			})
		}
		return nil
	})
	return plan.Triggered(action, trigger, event), err
}
