package binaryplan

import "github.com/replan-bot/replan/analyzers/internal/plan"

// The fields of the ResourceInstanceChange message. Before Terraform 1.1, the first six spell the address.
const (
	resourceModule   = 1
	resourceMode     = 2
	resourceType     = 3
	resourceName     = 4
	resourceEachKey  = 5
	resourceIndex    = 6
	resourceDeposed  = 7
	resourceChange   = 9
	resourceReplace  = 11
	resourceReason   = 12
	resourceAddress  = 13
	resourcePrevious = 14
)

var reasons = map[uint64]plan.Reason{
	1:  plan.ReplaceTainted,
	2:  plan.ReplaceRequested,
	3:  plan.ReplaceCannotUpdate,
	4:  plan.DeleteNoConfig,
	5:  plan.DeleteRepetition,
	6:  plan.DeleteCountIndex,
	7:  plan.DeleteEachKey,
	8:  plan.DeleteNoModule,
	9:  plan.ReplaceTriggered,
	10: plan.ReadConfigUnknown,
	11: plan.ReadDependency,
	12: plan.DeleteNoMoveTarget,
	13: plan.ReadInCheck,
	14: plan.DeleteDisabled,
	15: plan.ForgetInState,
	16: plan.ForgetInConfig,
}

func (r *reader) appendResourceChange(changes []*plan.Resource, message []byte) ([]*plan.Resource, error) {
	spelled, err := r.spellAddress(message)
	if err != nil {
		return nil, err
	}
	address, err := plan.ParseAddress(spelled)
	if err != nil {
		if !plan.IsEphemeral(spelled) {
			r.addProblem(plan.ProblemUnreadableChange)
		}
		return changes, nil
	}
	resource, c, err := r.readResource(message, address)
	switch {
	case err != nil:
		return nil, err
	case c.action == "":
		r.addProblem(plan.ProblemUnreadableChange)
		return changes, nil
	case address.Data && c.action == plan.Delete: // Terraform only drops it from the state, and shows nothing.
		return changes, nil
	}
	return plan.Add(changes, resource, c.forgets), nil
}

func (r *reader) readResource(message []byte, address plan.Address) (*plan.Resource, change, error) {
	resource := &plan.Resource{Address: address}
	var c change
	err := r.eachField(message, func(f field) (err error) {
		switch f.id {
		case resourceDeposed:
			resource.Deposed = string(f.bytes)
		case resourceChange:
			c, err = r.readChange(f.bytes, address)
		case resourceReplace:
			var path plan.Path
			path, err = r.readPath(f.bytes)
			resource.ReplacePaths = append(resource.ReplacePaths, path)
		case resourceReason:
			resource.Reason = reasons[f.number]
		case resourcePrevious:
			if previous, _ := plan.ParseAddress(string(f.bytes)); previous != address {
				resource.MovedFrom = previous
			}
		}
		return err
	})
	resource.Action, resource.CreateFirst, resource.Importing = c.action, c.createFirst, c.importing
	resource.Before, resource.After = c.before, c.after
	return resource, c, err
}

func (r *reader) spellAddress(message []byte) (string, error) {
	var spelled string
	var parts plan.Address
	err := r.eachField(message, func(f field) error {
		switch f.id {
		case resourceAddress:
			spelled = string(f.bytes)
		case resourceModule:
			parts.Module = string(f.bytes)
		case resourceMode:
			parts.Data = f.number == 1
		case resourceType:
			parts.Type = string(f.bytes)
		case resourceName:
			parts.Name = string(f.bytes)
		case resourceEachKey:
			parts.Key = plan.NameKey(string(f.bytes))
		case resourceIndex:
			parts.Key = plan.IndexKey(int(f.number))
		}
		return nil
	})
	if spelled == "" {
		spelled = parts.String()
	}
	return spelled, err
}
