package jsonplan

import (
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/read/jsonvalue"
)

// addressParts holds the members that say which resource a change or a state's entry is about.
type addressParts struct {
	// spelled is what the member "address" says. The other parts stand in for it only where it is zero.
	spelled, parts         plan.Address
	isManaged, isEphemeral bool
}

// readMember reads the named member, or skips it if it is no part of an address.
func (id *addressParts) readMember(d *jsonvalue.Decoder, name []byte) {
	part := func() string {
		if id.spelled.IsZero() {
			return d.Text()
		}
		d.Skip()
		return ""
	}
	switch string(name) {
	case "address":
		id.spelled, _ = plan.ParseAddress(d.Text())
	case "module_address":
		id.parts.Module = part()
	case "mode":
		mode := d.Bytes()
		id.parts.Data, id.isManaged, id.isEphemeral = string(mode) == "data", string(mode) == "managed", string(mode) == "ephemeral"
	case "type":
		id.parts.Type = part()
	case "name":
		id.parts.Name = part()
	case "index":
		id.parts.Key = plan.KeyOf(d.Value(plan.Value{}))
	default:
		d.Skip()
	}
}

// address returns the resource's address, or the zero Address if it has none.
func (id *addressParts) address() plan.Address {
	a := id.spelled
	if a.IsZero() {
		a, _ = plan.ParseAddress(id.parts.String()) // Parsing vouches for the parts.
	}
	if a.Key == "" { // Terraform 0.12 leaves the key out of a state's addresses.
		a.Key = id.parts.Key
	}
	return a
}
