// Package nametaken finds a change that needs a unique name while another object is sure to hold it.
package nametaken

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/rules"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism name-taken.
var Analyzer = &analysis.Analyzer{
	Name:     "name-taken",
	Doc:      "`create_before_destroy` with an unchanged unique name, a unique name that a sibling keeps, and two updates that swap a unique value.",
	YieldsTo: []*analysis.Analyzer{rules.Analyzer},
	Run:      run,
}

// holders indexes the updated resources by the unique value that they have now.
type holders map[holding][]*model.Resource

type holding struct {
	fact *knowledge.Fact
	name string
}

func run(pass *analysis.Pass) {
	held := holders{}
	for r := range pass.Changes() {
		for _, fact := range r.Facts {
			if fact.Unique && r.Action == plan.Update {
				key := holding{fact, identity.Name(fact.Attributes[0], r.Before)}
				held[key] = append(held[key], r)
			}
		}
	}
	kept := &keepers{pass: pass}
	for r := range pass.Changes() {
		findTakenName(pass, r, held)
		kept.check(r)
	}
}

func findTakenName(pass *analysis.Pass, r *model.Resource, held holders) {
	for _, fact := range r.Facts {
		if !fact.Unique || pass.Fails(r) || !r.IsEdited() {
			continue
		}
		name := fact.Attributes[0]
		before, after := identity.Name(name, r.Before), identity.Name(name, r.After)
		switch {
		case before == "" || after == "":
		case r.Action == plan.Replace && r.CreateFirst && before == after && keepsScope(r, fact) && !adopts(r, fact).IsTrue():
			pass.Report(r, takenByItself(pass, r, fact))
		case r.Action == plan.Update && before != after:
			if other := swapsWith(r, fact, held); other != nil {
				f := takenByOther(pass, r, other, fact)
				pass.Include(f, f.At, other)
				pass.Report(r, f)
			}
		}
	}
}

// adopts tells whether creating r takes over an object of its name.
func adopts(r *model.Resource, fact *knowledge.Fact) plan.Value {
	if fact.Adopts == nil {
		return plan.BoolOf(false)
	}
	return fact.Adopts.Value(&model.Scope{Resource: r})
}

func keepsScope(r *model.Resource, fact *knowledge.Fact) bool {
	return len(r.Matches(slices.Concat(fact.Attributes[1:], identity.Placing))) == 0
}

func swapsWith(r *model.Resource, fact *knowledge.Fact, held holders) *model.Resource {
	name := fact.Attributes[0]
	for _, other := range held[holding{fact, identity.Name(name, r.After)}] {
		if other.Address.Type == r.Address.Type && identity.Name(name, other.After) == identity.Name(name, r.Before) &&
			keepsScope(r, fact) && keepsScope(other, fact) && inOneScope(r, other, fact) {
			return other
		}
	}
	return nil
}

// inOneScope reports whether both are known to be in one place, and to have the same parents.
func inOneScope(a, b *model.Resource, fact *knowledge.Fact) bool {
	same := func(x, y plan.Value) bool { return x.IsKnown() && y.IsKnown() && strings.EqualFold(x.Text(), y.Text()) }
	return a.Place().Compare(b.Place(), model.Scopes) == model.Same && !slices.ContainsFunc(fact.Attributes[1:], func(scope knowledge.Pattern) bool {
		return !slices.EqualFunc(scope.Values(a.Before), scope.Values(b.Before), same) || a.Before.IsPartial() && len(scope.Values(a.Before)) == 0
	})
}

func takenByItself(pass *analysis.Pass, r *model.Resource, fact *knowledge.Fact) *analysis.Finding {
	name := fact.Attributes[0]
	f := analysis.Failure(fact, name.Path())
	f.Anchor, f.Values = r, name.Values(r.After)
	f.Title = report.Textf("The new object cannot be created while the old one has the %s %s", report.Code(f.Attribute), report.Code(pass.Secrets.Bare(f.Values[0])))
	f.Detail = report.Textf("With `create_before_destroy`, the replacement is created first, and its %s stays the same. %s", report.Code(f.Attribute), fact.Why)
	f.Fix = &report.Fix{Summary: report.Textf("Give the new object another %s, or switch `create_before_destroy` off, "+
		"also on whatever depends on this resource.", report.Code(f.Attribute))}
	return f
}

func takenByOther(pass *analysis.Pass, r, other *model.Resource, fact *knowledge.Fact) *analysis.Finding {
	name := fact.Attributes[0]
	f := analysis.Failure(fact, name.Path())
	f.Values = slices.Concat(name.Values(r.Before), name.Values(r.After))
	f.Title = report.Textf("%s cannot swap its %s with %s: each still holds the value that the other needs", report.Code(r.Name), report.Code(f.Attribute), report.Code(other.Name))
	f.Detail = report.Textf("The plan shows two updates, %s to %s and back, but they run one at a time. %s",
		report.Code(pass.Secrets.Bare(f.Values[0])), report.Code(pass.Secrets.Bare(f.Values[1])), fact.Why)
	f.Fix = &report.Fix{Summary: report.Textf("Give one of them an unused %s first, apply, and then make the swap.", report.Code(f.Attribute))}
	return f
}
