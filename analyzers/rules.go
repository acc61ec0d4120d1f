package analyzers

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/passes"
	"github.com/replan-bot/replan/analyzers/report"
)

// Rules is a set of rules and facts in the language of docs/rule-language.md. It is safe for concurrent use.
type Rules struct {
	set     knowledge.Set
	builtin bool
}

// IsRulesFile reports whether [LoadRules] reads a file of this name.
func IsRulesFile(name string) bool {
	return strings.HasSuffix(name, ".hcl") || knowledge.IsSchemaFile(name)
}

// LoadRules reads the rules, facts and schemas in the root of fsys. Each line of an error begins with a file and a line.
func LoadRules(fsys fs.FS) (*Rules, error) {
	set, err := knowledge.Load(fsys)
	if err != nil {
		return nil, err
	}
	return &Rules{set: set}, nil
}

// BuiltinRules returns the rules and facts that [Explain] always has.
func BuiltinRules() (*Rules, error) {
	set, err := knowledge.Builtin()
	if err != nil {
		return nil, err
	}
	return &Rules{set: set, builtin: true}, nil
}

// all returns what Explain needs to be told.
func (r *Rules) all() knowledge.Set {
	if r == nil || r.builtin {
		return knowledge.Set{}
	}
	return r.set
}

// IsEmpty reports whether there is no rule, no fact, and no schema that replan lacks.
func (r *Rules) IsEmpty() bool { return len(r.set.Entries()) == 0 && r.set.Schemas.IsEmpty() }

// Rule describes a rule or a fact.
type Rule struct {
	ID string
	// Kind is that of the rule's findings. It is empty for a fact.
	Kind report.Kind
	// Resources are patterns for resource types.
	Resources []string
	// Summary is a fact's reason, or a rule's title with an ellipsis for each value.
	Summary report.Text
	Sources []string
	// Text is the block as it is written, at Location.
	Text     string
	Location report.Location
}

// List describes the rules, and then the facts.
func (r *Rules) List() []Rule {
	if r == nil {
		return nil
	}
	describe := func(e knowledge.Entry, kind report.Kind, summary report.Text) Rule {
		return Rule{
			ID: e.ID, Kind: kind, Resources: e.Resources, Summary: summary, Sources: e.Sources, Text: e.Text,
			Location: report.Location{Path: e.At.Filename, Line: e.At.Start.Line},
		}
	}
	var list []Rule
	for _, rule := range r.set.Rules {
		list = append(list, describe(rule.Entry, rule.Kind, report.Text(rule.Title.Outline())))
	}
	for _, fact := range r.set.Facts {
		list = append(list, describe(fact.Entry, "", fact.Why))
	}
	return list
}

// Test runs every example and look-alike through the analysis, and checks the names of types and
// attributes against the providers' schemas. It returns how many it ran, and a line for each fault.
func (r *Rules) Test(ctx context.Context) (ran int, err error) {
	schemas := knowledge.SchemasFor(r.set)
	if r.builtin {
		schemas = knowledge.AllSchemas()
	}
	var faults []error
	try := func(entry *knowledge.Entry, examples []knowledge.Example, problems []string, err error) {
		for _, example := range examples {
			ran++
			switch takesEffect, err := passes.TakesEffect(ctx, entry, example, r.all()); {
			case err != nil:
				return
			case takesEffect && example.LookAlike:
				problems = append(problems, "it takes effect on "+example.Name)
			case !takesEffect && !example.LookAlike:
				problems = append(problems, "it has no effect on "+example.Name)
			}
		}
		for _, problem := range problems {
			faults = append(faults, fmt.Errorf("%s:%d: %s: %s", entry.At.Filename, entry.At.Start.Line, entry.ID, problem))
		}
		faults = append(faults, err)
	}
	for _, rule := range r.set.Rules {
		examples, err := rule.Examples()
		try(&rule.Entry, examples, rule.Check(schemas, examples), err)
	}
	for _, fact := range r.set.Facts {
		examples, err := fact.Examples()
		try(&fact.Entry, examples, fact.Check(schemas), err)
	}
	return ran, errors.Join(append(faults, ctx.Err())...)
}

// Mechanisms describes the analyses that work for any provider. Each has only an ID and a Summary.
func Mechanisms() []Rule {
	var list []Rule
	for _, a := range passes.All {
		if a.Name != "" {
			list = append(list, Rule{ID: a.Name, Summary: report.Text(a.Doc)})
		}
	}
	return list
}
