package jsonplan

import (
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/read/jsonvalue"
)

// addressParts holds the members that say which resource a change or a state's entry is about.
type addressParts struct {
	spelled, module, resourceType, name string
	isData, isManaged, isEphemeral      bool
	key                                 plan.Key
}

// readMember reads the named member, or skips it if it is no part of an address.
func (id *addressParts) readMember(d *jsonvalue.Decoder, name []byte) {
	switch string(name) {
	case "address":
		id.spelled = d.Text()
	case "module_address":
		id.module = d.Text()
	case "mode":
		mode := d.Bytes()
		id.isData, id.isManaged, id.isEphemeral = string(mode) == "data", string(mode) == "managed", string(mode) == "ephemeral"
	case "type":
		id.resourceType = d.Text()
	case "name":
		id.name = d.Text()
	case "index":
		id.key = plan.KeyOf(d.Value(plan.Value{}))
	default:
		d.Skip()
	}
}

// address returns the resource's address, or the zero Address if it has none.
func (id *addressParts) address() plan.Address {
	a, err := plan.ParseAddress(id.spelled)
	if err != nil {
		parts := plan.Address{Module: id.module, Data: id.isData, Type: id.resourceType, Name: id.name, Key: id.key}
		a, _ = plan.ParseAddress(parts.String()) // Parsing vouches for the parts.
	}
	if a.Key == "" { // Terraform 0.12 leaves the key out of a state's addresses.
		a.Key = id.key
	}
	return a
}
