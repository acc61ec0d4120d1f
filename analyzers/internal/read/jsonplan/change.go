package jsonplan

import (
	"cmp"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// change is what the format says about a resource's or an output's change.
type change struct {
	// actions are joined by spaces.
	actions       string
	before, after plan.Value
	marked        bool
	importing     bool
	replacePaths  []plan.Path
}

var actions = map[string]struct {
	action               plan.Action
	createFirst, forgets bool
}{
	"no-op":         {action: plan.NoOp},
	"create":        {action: plan.Create},
	"read":          {action: plan.Read},
	"update":        {action: plan.Update},
	"delete":        {action: plan.Delete},
	"forget":        {action: plan.Forget},
	"delete create": {action: plan.Replace},
	"create delete": {action: plan.Replace, createFirst: true},
	"create forget": {action: plan.Replace, forgets: true},
	"forget create": {action: plan.Replace, forgets: true},
}

func (d *document) readChanges() []*plan.Resource {
	var changes []*plan.Resource
	for range d.Elements() {
		changes = d.appendResourceChange(changes)
	}
	return changes
}

func (d *document) appendResourceChange(changes []*plan.Resource) []*plan.Resource {
	var (
		r        plan.Resource
		id       addressParts
		c        change
		previous string
	)
	for name := range d.Members() {
		switch string(name) {
		case "change":
			c = d.readChange(cmp.Or(id.spelled.Type, id.parts.Type))
		case "previous_address":
			previous = d.Text()
		case "deposed":
			r.Deposed = d.Text()
		case "action_reason":
			r.Reason = plan.Reason(d.Text())
		default:
			id.readMember(d.Decoder, name)
		}
	}
	if id.isEphemeral {
		return changes
	}
	meaning, known := actions[c.actions]
	if r.Address = id.address(); r.Address.IsZero() || !known {
		d.unreadable = true
		return changes
	}
	r.NoteMove(previous)
	r.Action, r.CreateFirst = meaning.action, meaning.createFirst
	r.Before, r.After, r.Importing, r.ReplacePaths = c.before, c.after, c.importing, c.replacePaths
	d.plan.MarksMayLack = d.plan.MarksMayLack || !c.marked
	kept := r // Only a change that is kept goes to the heap.
	return plan.Add(changes, &kept, meaning.forgets)
}

func (d *document) readChange(resourceType string) change {
	var c change
	var unknown, secretBefore, secretAfter *plan.Marks
	likes := d.likes[resourceType]
	for name := range d.Members() {
		switch string(name) {
		case "actions":
			c.actions = d.readActions()
		case "before":
			c.before = d.Value(likes.before)
		case "after":
			c.after = d.readAfter(&c, likes.created)
		case "after_unknown":
			unknown = d.readMarks()
		case "before_sensitive":
			secretBefore, c.marked = d.readMarks(), true
		case "after_sensitive":
			secretAfter, c.marked = d.readMarks(), true
		case "replace_paths":
			for range d.Elements() {
				c.replacePaths = append(c.replacePaths, d.readPath())
			}
		case "importing":
			c.importing = string(d.Raw()) != "null"
		default:
			d.Skip()
		}
	}
	if c.before.Kind() == plan.Object {
		likes.before = c.before
	} else if c.after.Kind() == plan.Object {
		likes.created = c.after
	}
	d.likes[resourceType] = likes
	before, after := c.before, unknown.Unknown(c.after)
	c.before = secretBefore.Sensitive(before)
	if c.after = c.before; !after.Is(before) || secretAfter != secretBefore {
		c.after = secretAfter.Sensitive(after)
	}
	return c
}

func (d *document) readActions() string {
	joined := ""
	for i := range d.Elements() {
		switch word := d.Text(); i {
		case 0:
			joined = word
		case 1, 2: // A third word is enough to make the action unknown.
			joined += " " + word
		}
	}
	return joined
}

// likes are the latest unmarked objects of a resource type, for the next to share memory with.
type likes struct{ before, created plan.Value }

func (d *document) readAfter(c *change, lastCreated plan.Value) plan.Value {
	switch {
	case c.before.Kind() != plan.Object:
		return d.Value(lastCreated)
	case c.actions == "no-op" && d.Peek() == '{':
		d.Skip()
		return c.before
	}
	return d.Value(c.before)
}

// readPath reads a path as far as its steps are names and positions. A set's element is neither.
func (d *document) readPath() plan.Path {
	var path plan.Path
	for _, key := range d.Value(plan.Value{}).Elements() {
		step, ok := plan.StepOf(key)
		if !ok {
			break
		}
		path = append(path, step)
	}
	return path
}
