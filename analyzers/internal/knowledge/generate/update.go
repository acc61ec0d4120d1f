package main

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// arguments returns how the resource handles each of its arguments.
func (r *resource) arguments() arguments {
	patched, areKnown := r.reachOf(r.setup, r.definition.valueOf(r.definition.in)).patched()
	if !areKnown || r.isRetired() {
		return nil
	}
	plan := r.reachOf(r.plan)
	reader := schemaReader{arguments{}, plan.forced()}
	reader.readAll(r.schemas, "", false)

	u := r.newUpdate(plan)
	all := make(arguments, len(reader.all))
	for path, a := range reader.all {
		steps := strings.Split(path, ".")
		if slices.ContainsFunc(steps, func(name string) bool { return patched[name] }) {
			a = argument{handling: unclear}
		} else if a.handling == plansUpdate {
			a.handling, a.companions = u.handle(steps, reader.all)
		}
		all[path] = a
	}
	return all
}

// isRetired reports whether the type is only kept to say so in an error.
func (r *resource) isRetired() bool {
	_, create := functionOf(r.create.end().node)
	return create != nil && !r.hasModel() && onlyFails(create)
}

// update is what the code of a resource's update shows.
type update struct {
	isFound        bool
	usesID         bool
	reflects       bool
	isRefused      test
	asked, planned names
	// sent are the fields of a model that is itself the request.
	sent       names
	compared   func() names
	companions map[string][]string
	// others is only needed where an argument seems to be ignored.
	others func() operations
}

// operations holds the arguments that a resource's other operations name.
type operations struct {
	created, deleted, stored names
	// copied are those that the read takes from the state, and so not from the cloud.
	copied names
	// locators are those that the resource's own code uses both to read and to delete.
	locators names
}

func (r *resource) newUpdate(plan reach) update {
	read, updating := r.reachOf(r.read), r.reachOf(r.update)
	others := func() operations {
		deleting := r.reachOf(r.delete)
		o := operations{created: r.reachOf(r.create).askedBeside(read), deleted: deleting.askedBeside(read), stored: read.stored()}
		if !r.hasModel() { // a model's field may as well be the cloud's
			o.copied = read.askedBeside(read)
		}
		o.locators = deleting.inPackage().askedBeside(read)
		fetched := read.inPackage().askedBeside(read)
		maps.DeleteFunc(o.locators, func(name string, _ bool) bool { return !fetched[name] })
		return o
	}
	return update{
		isFound: r.update.node != nil, reflects: updating.reflects(), usesID: updating.usesID(), isRefused: r.refusals(),
		asked: updating.askedBeside(read), sent: updating.sent(), planned: plan.asked(), companions: r.companions(read),
		compared: sync.OnceValue(updating.compared), others: sync.OnceValue(others),
	}
}

// handle says what becomes of a change that is planned in place. If it is ignored, a change to one of its companions may take it along.
func (u update) handle(steps []string, all arguments) (h handling, companions []string) {
	root := all[steps[0]]
	unasked := slices.IndexFunc(steps, func(name string) bool { return !u.asked[name] && !u.sent[name] })
	switch {
	case u.isRefused(strings.Join(steps, ".")):
		return refuses, nil
	case !u.isFound:
		return plansUpdate, nil
	case unasked >= 0 && u.reflects:
		return plansUpdate, nil
	case unasked == 0 && u.isSetting(steps[0], root.isEssential),
		unasked > 0 && u.isSetting(steps[unasked], false) && u.takesApart(steps[:unasked], all):
		return ignores, nil
	case len(steps) == 1 && root.isRequired && u.findsBy(steps[0]):
		return misdirects, nil
	case len(steps) == 1 && u.locates(steps[0]): // such as a server, to which an update moves nothing
		return plansUpdate, nil
	case u.companions[steps[0]] != nil && !u.sent[steps[0]] && u.isSetting(steps[0], false):
		return ignores, u.companions[steps[0]]
	case unasked < 0 || unasked > 0 && root.handling != unclear:
		return updates, nil
	}
	return plansUpdate, nil
}

// findsBy reports whether the object is found by an id that the update cannot change.
// The object's name is one unless the update can take the old one from the id. A parent's name is none, since the parent may be renamed.
func (u update) findsBy(name string) bool {
	isID := strings.HasSuffix(name, "_id") || name == "name" && !u.usesID
	return isID && u.locates(name) && !u.planned[name]
}

// locates reports whether each operation uses an argument, and the update has only its new value.
func (u update) locates(name string) bool {
	return u.asked[name] && !u.compared()[name] && u.others().locators[name]
}

// takesApart reports whether the update names at least half of a block's arguments. Otherwise it may pass the block on whole.
func (u update) takesApart(block []string, all arguments) bool {
	balance, prefix := 0, strings.Join(block, ".")+"."
	for path, a := range all {
		if name, isInside := strings.CutPrefix(path, prefix); !isInside || strings.Contains(name, ".") || a.handling == replaces {
			continue
		} else if u.asked[name] || u.sent[name] {
			balance++
		} else {
			balance--
		}
	}
	return balance >= 0
}

// isSetting tells an argument that describes the object from one that only steers the provider, such as whether to wait.
// One that the plan's own code names may be copied to another that is sent.
func (u update) isSetting(name string, isEssential bool) bool {
	o := u.others()
	isLogin := strings.HasSuffix(name, "token")
	return o.created[name] && !o.deleted[name] && !o.copied[name] && !u.planned[name] && (o.stored[name] || isEssential && !isLogin)
}
