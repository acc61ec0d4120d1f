package plan

import (
	"strconv"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

// The problems that several forms can have.
const (
	ProblemErrored          report.Text = "Terraform stopped with an error, so the plan lacks whatever came after it."
	ProblemDeferred         report.Text = "Terraform deferred some resources to a later plan, so this one does not show what happens to them."
	ProblemUnreadableChange report.Text = "The plan has a change with an action or an address that replan does not know. A newer replan may read it."
)

// KeyOf returns the instance key that a number or string denotes, and otherwise none.
func KeyOf(index Value) Key {
	switch step, ok := StepOf(index); {
	case !ok:
		return ""
	case step.IsElem():
		return IndexKey(step.Index)
	default:
		return NameKey(step.Name)
	}
}

// StepOf returns the step that a name or a position denotes.
func StepOf(key Value) (Step, bool) {
	if key.Kind() == String {
		return Attr(key.text()), true
	}
	if key.Kind() != Number {
		return Step{}, false
	}
	i, err := strconv.Atoi(key.text())
	return Elem(i), err == nil && i >= 0
}

// NoteMove records the address that r has had, if that is another one. One that does not parse only loses a hint.
func (r *Resource) NoteMove(previous string) {
	if address, err := ParseAddress(previous); err == nil && address != r.Address {
		r.MovedFrom = new(address)
	}
}

// IsEphemeral reports whether an address is that of an ephemeral resource, which OpenTofu lists among the changes.
func IsEphemeral(spelled string) bool {
	address, err := ParseAddress(strings.ReplaceAll("."+spelled, ".ephemeral.", ".data.")[1:])
	return err == nil && address.Data
}

type objectKey struct {
	address Address
	deposed string
}

// Add appends a change. One that forgets an object and creates its successor is given as
// a Replace with forgets set, and becomes two changes, since it destroys nothing.
func Add(changes []*Resource, r *Resource, forgets bool) []*Resource {
	if !forgets {
		return append(changes, r)
	}
	return append(changes,
		&Resource{Address: r.Address, MovedFrom: r.MovedFrom, Action: Forget, Reason: r.Reason, Before: r.Before},
		&Resource{Address: r.Address, Action: Create, After: r.After})
}

// AddDrift records the changes that the refresh found, each on its resource.
// An object that still exists and has no planned change, as with -refresh-only, is added as NoOp.
func (p *Plan) AddDrift(changes []*Resource) {
	if len(changes) == 0 {
		return
	}
	listed := make(map[objectKey]*Resource, len(changes))
	for _, change := range changes {
		listed[objectKey{change.Address, change.Deposed}] = nil
	}
	for _, r := range p.Resources {
		if _, drifted := listed[objectKey{r.Address, r.Deposed}]; drifted {
			listed[objectKey{r.Address, r.Deposed}] = r
		}
	}
	for _, change := range changes {
		if change.Address.Data || change.Action == NoOp || Equal(change.Before, change.After) {
			continue // It only moved, or only its marks changed.
		}
		drift := &Drift{Recorded: change.Before, Found: change.After}
		if r := listed[objectKey{change.Address, change.Deposed}]; r != nil {
			r.Drift = drift
		} else if drift.Found.Kind() != Null {
			p.Resources = append(p.Resources, &Resource{
				Address: change.Address, Deposed: change.Deposed, Action: NoOp,
				Before: drift.Found, After: drift.Found, Drift: drift,
			})
		} else {
			p.AddSecrets(drift.Recorded)
		}
	}
}

// AddUnchanged appends the data sources of the prior state that the plan does not list yet.
func (p *Plan) AddUnchanged(dataSources []*Resource) {
	listed := map[Address]bool{}
	for _, r := range p.Resources {
		if r.Address.Data {
			listed[r.Address] = true
		}
	}
	for _, r := range dataSources {
		if !listed[r.Address] {
			p.Resources = append(p.Resources, r)
		}
	}
}

// AddSecrets appends the sensitive parts of v to the plan's secrets.
func (p *Plan) AddSecrets(v Value) {
	if v.IsSensitive() {
		if v.IsKnown() && !v.IsEmpty() {
			p.Secrets = append(p.Secrets, v)
		}
		return
	}
	for _, member := range v.Elements() {
		p.AddSecrets(member)
	}
}

// AddSecretOutputs appends the values of a state's sensitive outputs to the plan's secrets.
func (p *Plan) AddSecretOutputs(outputs Value) {
	for _, output := range outputs.Fields() {
		if output.Get("sensitive").IsTrue() {
			p.AddSecrets(output.Get("value").AsSensitive())
		}
	}
}
