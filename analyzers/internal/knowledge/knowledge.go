// Package knowledge holds what replan knows about clouds: rules and facts, written in HCL.
// docs/rule-language.md describes the language.
package knowledge

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/replan-bot/replan/analyzers/internal/document"
	"github.com/replan-bot/replan/analyzers/internal/expr"
	"github.com/replan-bot/replan/analyzers/report"
)

// Entry is what rules and facts have in common.
type Entry struct {
	ID         string
	Resources  Types
	Attributes []Pattern
	Sources    []string
	// At is where the block is written, and Text is the block itself.
	At   hcl.Range
	Text string `msgpack:"-"`

	examples, lookAlikes hclsyntax.Expression
}

// Types is a list of patterns for resource types.
type Types []string

// Include reports whether a pattern matches the type.
func (t Types) Include(resourceType string) bool {
	return slices.ContainsFunc(t, func(pattern string) bool { return expr.Glob(pattern, resourceType) })
}

// Rule reports a finding when its condition holds. Its optional expressions may be nil.
type Rule struct {
	Entry
	Kind report.Kind
	// Severity is empty where the kind decides.
	Severity                 report.Severity
	When, Title, Detail, Fix *expr.Expr
	// Set gives the arguments that fix the finding, by their paths.
	Set    *expr.Expr
	Ignore bool
	// LosesData is true if the words say that data is lost, so that no data-loss finding need.
	LosesData bool
	Related   *Relation

	// budget is nil for a built-in rule.
	budget *expr.Budget
}

// Fact tells the mechanisms something about a resource type or an attribute.
type Fact struct {
	Entry
	Why report.Text

	Key                           []string
	Canonical, Default            *expr.Expr
	Document                      document.Format
	Unordered, OmitsEmpty, Secret bool
	ZeroMatters, CaseMatters      bool

	// Disrupts holds of a resource on which sending an update does something, even if no value changes its meaning.
	Disrupts *expr.Expr
	// Abandons holds of a resource whose delete only takes it out of the state.
	Abandons *expr.Expr

	// Renews names the computed attributes that get another value when an update changes one of Attributes.
	Renews []string

	// Except names the types that Resources matches, and that the fact is not about.
	Except Types
	// Stateful holds of a resource with something that cannot be had again.
	Stateful *expr.Expr
	// Loses and Keeps hold where Why says what goes, or what stays, when a stateful resource is destroyed.
	Loses, Keeps *expr.Expr
	// Holds names what a stateful resource holds, where that is not data.
	Holds string
	// Disposable marks what is commonly replaced on purpose, so that only a loss which nobody asked for is a finding.
	Disposable bool
	// Immutable marks a type, or some of its attributes, that nobody expects to change in place.
	Immutable bool
	// Guard is nil unless the fact is about access or a protection.
	Guard *Guard

	Unique bool
	// Adopts holds of a resource whose create takes over the object that has its unique values, so that nothing is rejected.
	Adopts                        *expr.Expr
	UsedBy, LostWithIt, AlsoSetBy []*Relation
	// Severity is that of a failure which Unique, UsedBy or Renews foretells. Other facts have none.
	Severity report.Severity
}

// expressions returns where the fact keeps its own, so that all are checked and metered.
func (f *Fact) expressions() []**expr.Expr {
	all := []**expr.Expr{&f.Canonical, &f.Default, &f.Abandons, &f.Adopts, &f.Disrupts, &f.Stateful, &f.Loses, &f.Keeps}
	if g := f.Guard; g != nil {
		all = append(all, &g.Each, &g.Exposes, &g.Protects, &g.Title)
	}
	return all
}

// Relation names the other resources that a rule or a fact concerns.
type Relation struct {
	Resources Types
	// Links are alternatives, each of which holds if all its pairs do. With none, every resource is related.
	Links           [][]Pair
	Owns, WhenUnset *expr.Expr
	// Unless holds of a resource whose own delete ends this use.
	Unless *expr.Expr
}

// Pair ties an attribute of the other resource to one of this resource.
type Pair struct{ Other, Own Pattern }

// What each kind of expression can read.
var (
	ruleWords = expr.Vocabulary{
		Variables: []string{
			"action", "before", "after", "old", "new", "attribute", "key", "element", "address", "type",
			"create_before_destroy", "drifted", "provider", "provider_version", "other",
		},
		Functions: []string{"changed", "forces", "configured", "referent", "resources", "changes"},
	}
	valueWords   = expr.Vocabulary{Variables: []string{"value", "resource"}}
	guardWords   = expr.Vocabulary{Variables: []string{"value", "attribute", "key", "resource"}}
	ownerWords   = expr.Vocabulary{Variables: append([]string{"value"}, ruleWords.Variables...), Functions: ruleWords.Functions}
	exampleWords = expr.Vocabulary{Variables: []string{"unknown"}}
)
