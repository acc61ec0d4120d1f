// Package inuse finds a delete that the cloud refuses because something still refers to the object.
package inuse

import (
	"cmp"
	"slices"
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/nametaken"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism still-in-use.
var Analyzer = &analysis.Analyzer{
	Name:     "still-in-use",
	Doc:      "A delete that the cloud refuses, since something still refers to the object.",
	YieldsTo: []*analysis.Analyzer{nametaken.Analyzer},
	Run:      run,
}

// run knows that Terraform deletes an object before it updates those that depend on it, unless it creates first.
func run(pass *analysis.Pass) {
	order := newOrder(pass.Revision)
	for r := range pass.Changes() {
		if !r.IsDestroyed() || pass.Fails(r) {
			continue
		}
		if f := cmp.Or(findUse(r, order, false), findUse(r, order, true)); f != nil {
			pass.Report(r, f)
		}
	}
}

// findUse returns the first fact's finding. It goes by the uses that the delete is known not to end, or by those that are in doubt.
func findUse(r *model.Resource, order order, inDoubt bool) *analysis.Finding {
	for _, fact := range r.Facts {
		relations := slices.DeleteFunc(slices.Clone(fact.UsedBy), func(relation *knowledge.Relation) bool {
			if relation.Unless == nil {
				return inDoubt
			}
			ends := relation.Unless.Value(knowledge.ValueScope{Resource: r.Before})
			return ends.IsTrue() || ends.IsKnown() == inDoubt
		})
		users := slices.DeleteFunc(r.SurvivorsTiedTo(relations), func(user *model.Resource) bool { return order.updatesFirst(user, r) })
		if len(users) == 0 {
			continue
		}
		f := stillInUse(r, users, fact)
		if !slices.ContainsFunc(users, func(user *model.Resource) bool { return order.isKnown(user, r) }) {
			qualify(f, "it is deleted last", "A `lifecycle` block can reverse that, and replan cannot see theirs.")
		}
		if inDoubt {
			settings := settingsOf(relations)
			qualify(f, "its delete ends that use", report.Textf("Whether the delete itself ends it depends on %s, which the plan does not show.", settings))
		}
		if doubt := words.Spared(r.SparedBy()); doubt != "" {
			qualify(f, "it only leaves the state", doubt)
		}
		return f
	}
	return nil
}

// qualify makes a failure a warning, and names a way in which the delete may succeed.
func qualify(f *analysis.Finding, unless string, why report.Text) {
	if f.Kind == report.KindWillFail {
		f.Title = report.Textf("%s, unless %s", f.Title, unless)
	} else {
		f.Title = report.Textf("%s or %s", f.Title, unless)
	}
	f.Kind, f.Severity, f.Detail = report.KindHiddenImpact, report.SeverityWarning, words.Join(" ", f.Detail, why)
}

// settingsOf names the attributes that the relations' conditions read.
func settingsOf(relations []*knowledge.Relation) string {
	var names []string
	for _, relation := range relations {
		names = append(names, knowledge.Settings(relation.Unless)...)
	}
	return cmp.Or(words.Codes(distinct.Of(names)), "a setting")
}

func stillInUse(r *model.Resource, users []*model.Resource, fact *knowledge.Fact) *analysis.Finding {
	names := words.Codes(model.Names(users))
	f := analysis.Failure(fact, nil)
	f.Anchor, f.Others, f.Values = r, users, diff.Values(r.Diff.Edits())
	f.Title = report.Textf("%s cannot be deleted while %s still %s it", report.Code(r.Name), names, words.Pick(len(users), "uses", "use"))
	f.Detail = report.Textf("%s Terraform deletes it before it updates what refers to it.", fact.Why)
	f.Fix = &report.Fix{Summary: report.Textf("Stop using it in %s and apply that first.", names)}
	if slices.ContainsFunc(users, func(user *model.Resource) bool { return user.Action == plan.NoOp }) {
		f.Detail = report.Textf("%s Nothing in this plan ends that use.", fact.Why)
	}
	if r.Action == plan.Replace && !r.CreateFirst {
		f.Title = report.Textf("%s cannot be replaced while %s still %s it", report.Code(r.Name), names, words.Pick(len(users), "uses", "use"))
		if forced := r.MainPath(); len(forced) > 0 {
			f.Detail = report.Textf("%s forces a replacement. %s", report.Code(r.VisibleName(forced)), f.Detail)
		}
		if !r.IsRemote() {
			f.Fix = createFirst(r)
		}
	}
	return f
}

func createFirst(r *model.Resource) *report.Fix {
	fix := &report.Fix{Summary: "Have the new object created first.", Code: advice.Lifecycle("create_before_destroy = true")}
	if unique := identity.UniqueBy(r); unique != nil && identity.Name(unique[0], r.Before) == identity.Name(unique[0], r.After) {
		fix.Summary = report.Textf("Have the new object created first, and give it another %s, since both exist for a moment.", report.Code(unique[0].String()))
	} else {
		fix.Edits = advice.Edits(r.Block.CreateFirstEdit())
	}
	return fix
}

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
	if c.IsRecorded() { // it has no lifecycle blocks
		return found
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
