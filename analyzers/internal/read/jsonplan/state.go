package jsonplan

import (
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

func (d *document) readPriorState() {
	for name := range d.Members() {
		if string(name) == "values" {
			d.readStateValues(true)
		} else {
			d.Skip()
		}
	}
}

// readStateValues reads the prior or the planned state for what the changes do not repeat:
// the prior state's data sources, and sensitive outputs, which old formats mark nowhere else.
func (d *document) readStateValues(prior bool) {
	for name := range d.Members() {
		switch string(name) {
		case "outputs":
			d.plan.AddSecretOutputs(d.Value(plan.Value{}))
		case "root_module":
			d.readStateModule(prior)
		default:
			d.Skip()
		}
	}
}

// readStateModule descends even where it keeps nothing, so as to hold one resource at a time.
func (d *document) readStateModule(prior bool) {
	var module string
	var dataSources []*plan.Resource
	for name := range d.Members() {
		switch string(name) {
		case "address":
			module = d.Text()
		case "resources":
			for range d.Elements() {
				if !prior {
					d.Skip()
				} else if r := d.readDataSource(); r != nil {
					dataSources = append(dataSources, r)
				}
			}
		case "child_modules":
			for range d.Elements() {
				d.readStateModule(prior)
			}
		default:
			d.Skip()
		}
	}
	for _, r := range dataSources {
		if r.Address.Module == "" { // Terraform 0.12 leaves it out.
			r.Address.Module = module
		}
		if _, err := plan.ParseAddress(r.Address.String()); err == nil {
			d.dataSources = append(d.dataSources, r)
		}
	}
}

// readDataSource reads an entry of the state, and returns nil unless it is a data source.
func (d *document) readDataSource() *plan.Resource {
	var (
		id      addressParts
		values  plan.Value
		secrets *plan.Marks
	)
	d.address = d.address[:0]
	for name := range d.Members() {
		switch {
		case id.isManaged:
			d.Skip()
		case string(name) == "address": // most entries turn out to be of no use
			d.address = append(d.address[:0], d.Bytes()...)
		case string(name) == "values":
			values = d.Value(plan.Value{})
		case string(name) == "sensitive_values":
			secrets = d.readMarks()
		default:
			id.readMember(d.Decoder, name)
		}
	}
	if !id.parts.Data {
		return nil
	}
	id.spelled, _ = plan.ParseAddress(string(d.address))
	marked := secrets.Sensitive(values)
	return &plan.Resource{Address: id.address(), Action: plan.NoOp, Before: marked, After: marked}
}
