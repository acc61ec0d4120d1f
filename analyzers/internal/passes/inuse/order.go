package inuse

import (
	"cmp"
	"slices"
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// order tells whether a delete comes before or after the update of what used the object.
// A plan does not tell this of a plain delete: the state remembers it from the earlier configuration.
type order struct {
	earlier *config.Config
	// createFirst holds the blocks that have create_before_destroy, or inherit it.
	createFirst func() map[plan.Address]bool
}

func newOrder(revision config.Revision) order {
	earlier := cmp.Or(revision.Base, revision.Head)
	return order{earlier, sync.OnceValue(func() map[plan.Address]bool { return inheritors(earlier) })}
}

// inheritors follows create_before_destroy to all that its blocks depend on.
func inheritors(c *config.Config) map[plan.Address]bool {
	found := map[plan.Address]bool{}
	var visit func(b *config.Block)
	visit = func(b *config.Block) {
		if b == nil || found[b.Address] {
			return
		}
		found[b.Address] = true
		for _, ref := range slices.Concat(b.Inputs(b.Address, nil).References, b.DependsOn(b.Address)) {
			visit(c.Block(ref.Resource))
		}
	}
	for _, b := range c.Blocks() {
		if b.CreateBeforeDestroy {
			visit(b)
		}
	}
	return found
}

// updatesFirst reports whether the user's update comes before the delete of r.
func (o order) updatesFirst(user, r *model.Resource) bool {
	switch {
	case user.Action != plan.Update:
		return false
	case r.Action == plan.Replace:
		return r.CreateFirst
	}
	return r.Block != nil && r.Block.CreateBeforeDestroy || o.createFirst()[r.Address.Block()] || o.createFirst()[user.Address.Block()]
}

// isKnown is false where the order decides, and a lifecycle block out of sight may reverse it.
func (o order) isKnown(user, r *model.Resource) bool {
	return user.Action != plan.Update || r.Action == plan.Replace || o.earlier.ShowsLifecycle(r.Address) && o.earlier.ShowsLifecycle(user.Address)
}
