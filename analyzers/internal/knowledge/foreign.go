package knowledge

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/expr"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Foreign returns the attributes that the type's entries read although only other types have them.
// A plan that hides values cannot tell that these are null.
func (t *Type) Foreign() []string {
	if t.foreign != nil || t.Root.Schema == nil {
		return t.foreign
	}
	var expressions []*expr.Expr
	for _, rule := range t.Rules {
		expressions = append(expressions, rule.When)
	}
	for _, fact := range t.Facts {
		expressions = append(expressions, fact.Canonical, fact.Default, fact.Disrupts)
	}
	t.foreign = []string{}
	for _, e := range slices.DeleteFunc(expressions, func(e *expr.Expr) bool { return e == nil }) {
		paths, _ := e.Reads()
		for _, path := range paths {
			isOwn := len(path) > 1 && slices.Contains([]string{"before", "after", "resource"}, path[0])
			if isOwn && t.Root.Schema.Child(path[1]) == nil && !slices.Contains(t.foreign, path[1]) {
				t.foreign = append(t.foreign, path[1])
			}
		}
	}
	return t.foreign
}

// Settings names the attributes of the resource that a fact's condition reads.
func Settings(condition *expr.Expr) (names []string) {
	paths, _ := condition.Reads()
	for _, path := range paths {
		if len(path) > 1 {
			names = append(names, plan.PathOf(path[1:]...).String())
		}
	}
	return names
}
