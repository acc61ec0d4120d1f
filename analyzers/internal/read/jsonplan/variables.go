package jsonplan

import (
	"cmp"

	"github.com/replan-bot/replan/analyzers/internal/plan"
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
	if len(p.Variables) == 0 || p.Configuration == nil || p.Configuration.Root == nil {
		return nil
	}
	for _, declared := range p.Configuration.Root.Variables {
		if sensitive, _ := constant(declared.Argument("sensitive")); !sensitive.IsTrue() {
			continue
		}
		fallback, err := constant(declared.Argument("default"))
		if err != nil {
			return err
		}
		p.AddSecrets(fallback.AsSensitive())
		if value, set := p.Variables[declared.Name]; set {
			p.Variables[declared.Name] = value.AsSensitive()
		}
	}
	return nil
}

func constant(argument *plan.Argument) (plan.Value, error) {
	if argument == nil {
		return plan.Value{}, nil
	}
	expression, err := jsonvalue.Parse(argument.JSON)
	return expression.Get("constant_value"), err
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
