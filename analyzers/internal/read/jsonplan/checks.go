package jsonplan

import (
	tfjson "github.com/hashicorp/terraform-json"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

func (d *document) readChecks() {
	for range d.Elements() {
		var result tfjson.CheckResultStatic
		if d.Decode(&result); !failed(result.Status) {
			continue
		}
		d.conditionFailed = d.conditionFailed || result.Address.Kind != tfjson.CheckKindCheckBlock
		for _, instance := range result.Instances {
			if failed(instance.Status) {
				d.plan.FailedChecks = append(d.plan.FailedChecks, failedCheck(instance))
			}
		}
	}
	d.plan.SortChecks()
}

func failed(status tfjson.CheckStatus) bool {
	return status == tfjson.CheckStatusFail || status == tfjson.CheckStatusError
}

func failedCheck(instance tfjson.CheckResultDynamic) plan.Check {
	check := plan.Check{Address: instance.Address.ToDisplay}
	for _, problem := range instance.Problems {
		check.Messages = append(check.Messages, problem.Message)
	}
	return check
}

func (d *document) readInvocations() {
	for range d.Elements() {
		var invocation tfjson.ActionInvocation
		d.Decode(&invocation)
		var trigger tfjson.LifecycleActionTrigger
		if invocation.LifecycleActionTrigger != nil {
			trigger = *invocation.LifecycleActionTrigger
		}
		d.invocations = append(d.invocations, plan.Triggered(invocation.Address, trigger.TriggeringResourceAddress, trigger.ActionTriggerEvent))
	}
}
