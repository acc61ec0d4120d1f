package binaryplan

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/read/jsonvalue"
)

// readState reads the prior state for what the changes do not repeat: data sources and sensitive outputs.
func (r *reader) readState() error {
	content, err := r.open(stateFile)
	if err != nil {
		return err
	}
	var dataSources []*plan.Resource
	d := jsonvalue.NewDecoder(content, r.quota)
	for name := range d.Members() {
		switch string(name) {
		case "outputs":
			r.plan.AddSecretOutputs(d.Value(plan.Value{}))
		case "resources":
			for range d.Elements() {
				dataSources = append(dataSources, readDataSources(d)...)
			}
		default:
			d.Skip()
		}
	}
	r.plan.AddUnchanged(dataSources)
	return d.Err()
}

// readDataSources reads a resource of the state, and returns its instances if it is a data source.
func readDataSources(d *jsonvalue.Decoder) []*plan.Resource {
	var (
		block     plan.Address
		instances plan.Value
	)
	for name := range d.Members() {
		switch {
		case string(name) == "module":
			block.Module = d.Text()
		case string(name) == "mode": // Terraform writes it before the rest.
			block.Data = string(d.Bytes()) == "data"
		case string(name) == "type" && block.Data:
			block.Type = d.Text()
		case string(name) == "name" && block.Data:
			block.Name = d.Text()
		case string(name) == "instances" && block.Data:
			instances = d.Value(plan.Value{})
		default:
			d.Skip()
		}
	}
	if _, err := plan.ParseAddress(block.String()); err != nil {
		return nil
	}
	var dataSources []*plan.Resource
	for _, instance := range instances.Elements() {
		block.Key = plan.KeyOf(instance.Get("index_key"))
		if attributes := instance.Get("attributes"); attributes.Kind() == plan.Object {
			object := stateMarks(instance.Get("sensitive_attributes")).Sensitive(attributes.Map(withoutType))
			dataSources = append(dataSources, &plan.Resource{Address: block, Action: plan.NoOp, Before: object, After: object})
		}
	}
	return dataSources
}

// withoutType unwraps an attribute of any type, which the state stores together with its type.
func withoutType(_ string, v plan.Value) plan.Value {
	typ := v.Get("type")
	isType := typ.Kind() == plan.List || slices.Contains([]string{"string", "number", "bool"}, typ.Text())
	if isType && v.Len() == 2 && v.Has("value") {
		return v.Get("value")
	}
	return v
}

func stateMarks(paths plan.Value) *plan.Marks {
	var marks *plan.Marks
	for _, steps := range paths.Elements() {
		var path plan.Path
		for _, spelled := range steps.Elements() {
			step, ok := plan.StepOf(withoutType("", spelled.Get("value")))
			if !ok || len(path) == plan.MaxDepth {
				break
			}
			path = append(path, step)
		}
		marks = marks.WithPath(path)
	}
	return marks
}
