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

func (r *reader) appendResourceChange(changes []*plan.Resource, message []byte) []*plan.Resource {
	fields := r.fields(message)
	spelled := spellAddress(&fields)
	address, err := plan.ParseAddress(spelled)
	if err != nil && plan.IsEphemeral(spelled) {
		return changes
	}
	var c change
	if err == nil && fields[resourceChange].id != 0 {
		c = r.readChange(fields[resourceChange].bytes, address)
	}
	switch {
	case c.action == "":
		r.addProblem(plan.ProblemUnreadableChange)
		return changes
	case address.Data && c.action == plan.Delete: // Terraform only drops it from the state, and shows nothing.
		return changes
	}
	resource := &plan.Resource{
		Address: address, Deposed: string(fields[resourceDeposed].bytes), Reason: reasons[fields[resourceReason].number],
		Action: c.action, CreateFirst: c.createFirst, Importing: c.importing, Before: c.before, After: c.after,
	}
	resource.NoteMove(string(fields[resourcePrevious].bytes))
	for _, path := range r.repeated(message, resourceReplace) {
		resource.ReplacePaths = append(resource.ReplacePaths, r.readPath(path))
	}
	return plan.Add(changes, resource, c.forgets)
}

func spellAddress(fields *[16]field) string {
	text := func(id int) string { return string(fields[id].bytes) }
	if spelled := text(resourceAddress); spelled != "" {
		return spelled
	}
	a := plan.Address{Module: text(resourceModule), Data: fields[resourceMode].number == 1, Type: text(resourceType), Name: text(resourceName)}
	if fields[resourceEachKey].id != 0 {
		a.Key = plan.NameKey(text(resourceEachKey))
	} else if fields[resourceIndex].id != 0 {
		a.Key = plan.IndexKey(int(fields[resourceIndex].number))
	}
	return a.String()
}
