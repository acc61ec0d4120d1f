// Package cascade groups the changes that only follow from another by their first cause.
package cascade

import (
	"cmp"
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/drift"
	"github.com/replan-bot/replan/analyzers/internal/passes/labels"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism cascade.
var Analyzer = &analysis.Analyzer{
	Name:     "cascade",
	Doc:      "The replacement, deferred data source, `depends_on` or `replace_triggered_by` behind an unknown value.",
	YieldsTo: []*analysis.Analyzer{labels.Analyzer, drift.Analyzer},
	Run:      run,
}

// cascade is one cause with all that follows from it.
type cascade struct {
	root *model.Resource
	// roots holds root and the others that change for the same reason.
	roots []*model.Resource
	// followers are managed resources, and deferred are the data sources between them and the root.
	followers, deferred []*model.Resource
	chain               []report.Link
	isTriggered         bool
}

func run(pass *analysis.Pass) {
	g := &graph{Pass: pass, makesValues: pass.MakesValues()}
	var all []*cascade
	byRoot, drawn := map[*model.Resource]*cascade{}, map[*model.Resource]bool{}
	for _, r := range pass.Changed {
		for _, source := range r.Rendered {
			if root := g.rootOf(source); root != nil && r.IsNoise() && len(r.Rendered) == 1 {
				pass.Follows(r, root)
			}
		}
		root := g.rootOf(r)
		if root == nil || root == r {
			continue
		}
		pass.Follows(r, root)
		first := cmp.Or(pass.UnintendedBy(root), root) // one shift is one cause, however many objects it moves
		c := byRoot[first]
		if c == nil {
			c = &cascade{root: root}
			all, byRoot[first] = append(all, c), c
		}
		c.followers, c.roots = append(c.followers, r), append(c.roots, root)
		start := len(c.chain)
		for to := r; to != root && !drawn[to]; to = g.causeOf(to).Resource {
			from := g.causeOf(to)
			drawn[to], c.chain = true, append(c.chain, report.Link{From: from.Name, To: to.Name, Via: from.via})
			c.isTriggered = c.isTriggered || from.via == viaTrigger
			if from.Action == plan.Read {
				c.deferred = append(c.deferred, from.Resource)
			}
		}
		slices.Reverse(c.chain[start:])
	}
	for _, alike := range distinct.Groups(all, (*cascade).shape) {
		f := gather(pass, alike)
		pass.Report(f.On, f)
	}
	reportUntraced(g)
}

func (c *cascade) replaced() []*model.Resource {
	return distinct.Where(c.followers, func(r *model.Resource) bool { return r.Action == plan.Replace })
}

func finding(pass *analysis.Pass, c *cascade) *analysis.Finding {
	root := c.root
	c.roots = distinct.Of(c.roots)
	replaced := c.replaced()
	values := append(diff.Values(root.Diff.Edits()), model.NameValues(c.followers)...)
	f := &analysis.Finding{Others: slices.Concat(c.followers, c.deferred), Values: values, Finding: report.Finding{
		Kind: report.KindCascade, Severity: report.SeverityNote, Chain: c.chain, SummaryOnly: len(replaced) == 0,
		Title:  report.Textf("%s only because %s", c.consequence(replaced), c.reason()),
		Detail: c.detail(),
	}}
	if len(replaced) > 0 {
		f.Severity, f.Fix = report.SeverityWarning, c.fix()
	}
	if users := c.usersInBetween(); users != nil {
		f.Warning = report.Textf("Terraform deletes %s while %s still %s it. If the cloud refuses that, apply fails. Otherwise the reference is broken until the update.",
			report.Code(root.Name), words.Codes(model.Names(users)), words.Pick(len(users), "names", "name"))
	}
	// The comment on the cause is the one comment, and names the followers.
	f.SummaryOnly = f.SummaryOnly || pass.UnintendedBy(root) != nil
	if f.On, f.Anchor = root, root; root.Address.Data {
		f.On = c.followers[0]
	}
	return f
}

// usersInBetween returns the updated followers that have the id of a root which is deleted first, unless a fact says what comes of that.
func (c *cascade) usersInBetween() []*model.Resource {
	root := c.root
	isRenewed := func(fact *knowledge.Fact) bool { return fact.Immutable && fact.Attributes == nil }
	if !root.IsDestroyed() || root.CreateFirst || slices.ContainsFunc(root.Facts, isRenewed) {
		return nil
	}
	isID := func(v plan.Value) bool {
		return len(v.Text()) >= model.ShortestID && (v.Text() == root.Before.Get("id").Text() || v.Text() == root.Before.Get("arn").Text())
	}
	return distinct.Where(c.followers, func(r *model.Resource) bool {
		return r.Action == plan.Update && !root.HasFactAbout(r) && slices.ContainsFunc(r.Diff.Edits(), func(edit *diff.Node) bool { return edit.Before.Any(isID) })
	})
}

func (c *cascade) consequence(replaced []*model.Resource) string {
	subject := func(resources []*model.Resource) string {
		if len(resources) == 1 {
			return report.Code(resources[0].Name) + " is"
		}
		return words.Counted(len(resources), "resource") + " are"
	}
	switch updated := len(c.followers) - len(replaced); {
	case len(replaced) == 0:
		return subject(c.followers) + " updated"
	case updated == 0:
		return subject(replaced) + " replaced"
	default:
		return subject(replaced) + " replaced, and " + words.Counted(updated, "other") + " updated,"
	}
}

func (c *cascade) reason() string {
	if len(c.roots) > 1 {
		return words.Codes(model.Names(c.roots)) + " change"
	}
	return report.Code(c.root.Name) + " " + doing(c.root)
}

func doing(r *model.Resource) string {
	return cmp.Or(map[plan.Action]string{
		plan.Create: "is created", plan.Replace: "is replaced", plan.Read: "is read only at apply",
	}[r.Action], "is updated")
}

func (c *cascade) detail() report.Text {
	their := words.Pick(len(c.followers), "Its", "Their")
	switch {
	case len(c.deferred) > 0:
		return report.Textf("Terraform reads %s only at apply while something that %s on has a change pending. Until then the result is unknown, "+
			"and counts as changed even if it turns out the same.", words.Codes(model.Names(c.deferred)), words.Pick(len(c.deferred), "it depends", "they depend"))
	case c.isTriggered && c.root.Action == plan.Update:
		return "A resource that `replace_triggered_by` names as a whole sets off a replacement with any update, not only when it is replaced."
	case c.isTriggered:
		return "`replace_triggered_by` asks for the replacement. No argument needs it."
	}
	return report.Textf("%s own arguments are not edited. The plan shows a change because a value from %s is known only after apply.",
		their, words.Pick(len(c.roots), report.Code(c.root.Name), "those"))
}

func (c *cascade) fix() *report.Fix {
	viaModule := slices.ContainsFunc(c.chain, func(link report.Link) bool { return link.Via == viaDependsOn })
	const alone = "Apply the cause alone, and plan again. For good, "
	switch isUpdate := c.root.Action == plan.Update; {
	case isUpdate && len(c.deferred) > 0 && viaModule:
		return &report.Fix{Summary: alone + "drop the `depends_on`, and pass in the values that are needed.", Commands: advice.ApplyAlone(c.root)}
	case isUpdate && len(c.deferred) > 0:
		return &report.Fix{Summary: alone + "let the data source take its arguments from variables or locals.", Commands: advice.ApplyAlone(c.root)}
	case isUpdate && c.isTriggered && c.root.Address.Provider() != model.BuiltInProvider:
		return &report.Fix{Summary: "In `replace_triggered_by`, name an attribute that changes only with a replacement, such as `id`."}
	case isUpdate && !c.isTriggered:
		return &report.Fix{Summary: "Apply the cause alone, and plan again. If the value turns out the same, nothing is replaced.", Commands: advice.ApplyAlone(c.root)}
	}
	return nil
}

// shape is the same for the cascades that one edit sets off in the instances of one block.
type shape struct {
	root   plan.Address
	action plan.Action
	line   report.Location
}

// shape keeps apart a cascade that replaces something, whose fix is about its own root.
func (c *cascade) shape() shape {
	if len(c.replaced()) > 0 {
		return shape{root: c.root.Address}
	}
	return shape{c.root.Address.Block(), c.root.Action, c.root.Cause().Location}
}

func gather(pass *analysis.Pass, alike []*cascade) *analysis.Finding {
	parts := make([]*analysis.Finding, len(alike))
	for i, c := range alike {
		parts[i] = finding(pass, c)
	}
	f := analysis.Gather(parts)
	if len(parts) == 1 {
		return f
	}
	all := &cascade{root: alike[0].root}
	for i, c := range alike {
		all.followers, all.chain = append(all.followers, c.followers...), append(all.chain, c.chain...)
		f.Others = append(append(f.Others, parts[i].On), parts[i].Others...)
	}
	f.Chain, f.Title = all.chain, report.Textf("%s only because %s %s, like %s of its block",
		all.consequence(nil), report.Code(all.root.Name), doing(all.root), words.Counted(len(alike)-1, "more instance"))
	return f
}
