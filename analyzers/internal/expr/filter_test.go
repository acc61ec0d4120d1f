package expr

import (
	"slices"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"pgregory.net/rapid"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// pairScope has the two sides of a rule about pairs.
type pairScope struct {
	after, other plan.Value
	indexes      *Indexes
}

func (s pairScope) Variable(name string) plan.Value {
	if name == "other" {
		return s.other
	}
	return s.after
}

func (pairScope) Call(_, _ string) plan.Value { return unknown }
func (s pairScope) Indexes() *Indexes         { return s.indexes }

func pairCondition(t rapid.TB, source string) *Expr {
	tree, _ := hclsyntax.ParseExpression([]byte(source), "a.hcl", hcl.InitialPos)
	e, diags := Compile(tree, Vocabulary{Variables: []string{"after", "other"}})
	if diags.HasErrors() {
		t.Fatalf("%s: %v", source, diags)
	}
	return e
}

func TestAnIndexLeavesOutNoElementAtWhichAConditionHolds(t *testing.T) {
	a, ab, one := plan.StringOf("a"), plan.StringOf("ab"), plan.StringOf("1")
	value := rapid.SampledFrom([]plan.Value{
		{}, a, ab, one, plan.IntOf(1), plan.StringOf(""), plan.UnknownValue(), a.AsSensitive(), plan.ListOf(), plan.ListOf(a), plan.ListOf(ab, one),
		plan.ListOf(plan.IntOf(1)), plan.ListOf(a).AsPartial(), plan.ListOf(ab, plan.UnknownValue()),
	})
	part := rapid.SampledFrom([]string{
		"after == other", "other != after", "startswith(after, other)", "contains(after, other)", "contains(other, after)", "empty(after)", "empty(other)",
		"length(setintersection(after, other)) > 0", "length(setintersection(other, after)) > 0", "!surely(other == \"a\")",
	})
	joiner := rapid.SampledFrom([]string{" && ", " || "})
	rapid.Check(t, func(t *rapid.T) {
		source := part.Draw(t, "part")
		for range rapid.IntRange(0, 3).Draw(t, "parts") {
			source = rapid.SampledFrom([]string{"(", "surely("}).Draw(t, "bracket") + source + ")" + joiner.Draw(t, "joiner") + part.Draw(t, "part")
		}
		e, others, indexes := pairCondition(t, source), rapid.SliceOfN(value, 5, 12).Draw(t, "others"), new(Indexes)
		for _, after := range rapid.SliceOfN(value, 8, 8).Draw(t, "afters") {
			positions, narrowed := e.Narrow("other", plan.ListOf(others...), len(others), pairScope{after: after, indexes: indexes})
			for i, other := range others {
				if narrowed && !slices.Contains(positions, i) && e.Holds(pairScope{after: after, other: other}) {
					t.Fatalf("%s holds of %s and %s", source, spell(after), spell(other))
				}
			}
		}
	})
}

func TestAnIndexFindsTheFewListsThatOverlap(t *testing.T) {
	list := func(texts ...string) plan.Value {
		var values []plan.Value
		for _, text := range texts {
			values = append(values, plan.StringOf(text))
		}
		return plan.ListOf(values...)
	}
	others := plan.ListOf(list("a"), list("b", "c"), list(), list("d"), list("c"), list("e"))
	e := pairCondition(t, "empty(after) || empty(other) || length(setintersection(after, other)) > 0")
	if got, _ := e.Narrow("other", others, others.Len(), pairScope{after: list("c"), indexes: new(Indexes)}); !slices.Equal(got, []int{1, 2, 4}) {
		t.Errorf("the positions are %v", got)
	}
}
