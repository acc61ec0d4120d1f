package jsonplan

import (
	"bytes"
	"cmp"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
	"github.com/replan-bot/replan/analyzers/internal/read/jsonvalue"
)

func (d *document) readVariables() {
	d.plan.Variables = map[string]plan.Value{}
	for name, variable := range d.Value(plan.Value{}).Fields() {
		d.plan.Variables[name] = variable.Get("value")
	}
}

// markSensitiveVariables marks the variables that the configuration declares sensitive,
// and keeps their defaults as secrets.
func markSensitiveVariables(p *plan.Plan) error {
	if len(p.Variables) == 0 || p.Configuration == nil {
		return nil
	}
	d := jsonvalue.NewDecoder(bytes.NewReader(p.Configuration), new(quota.Quota))
	for name, declaration := range find(d, "root_module", "variables").Fields() {
		if !declaration.Get("sensitive").IsTrue() {
			continue
		}
		p.AddSecrets(declaration.Get("default").AsSensitive())
		if value, set := p.Variables[name]; set {
			p.Variables[name] = value.AsSensitive()
		}
	}
	return d.Err()
}

// find returns the value at a path of names, and leaves the decoder in the middle of its input.
func find(d *jsonvalue.Decoder, path ...string) plan.Value {
	if len(path) == 0 {
		return d.Value(plan.Value{})
	}
	for name := range d.Members() {
		if string(name) == path[0] {
			return find(d, path[1:]...)
		}
		d.Skip()
	}
	return plan.Value{}
}

func (d *document) readOutputChanges() {
	for spelled := range d.Members() {
		name := string(spelled)
		c := d.readChange("")
		if c.actions != "no-op" {
			d.plan.OutputChanges = append(d.plan.OutputChanges, plan.NewOutput(name, cmp.Or(actions[c.actions].action, plan.Update), c.before, c.after))
		}
		d.plan.AddSecrets(c.before)
		d.plan.AddSecrets(c.after)
	}
}
