package diff

import "github.com/replan-bot/replan/analyzers/internal/plan"

// findHiddenEdits finds the edits that a printed list hides among elements which move.
//
// What the plan hides at a position is the same before and after. So an element that moves there has the value of
// the one that leaves, and so on, until a position shows it. If that is not the value which the first had, one of them
// changes. The plan does not tell which, and the edit goes to the first.
func findHiddenEdits(list *Node, after plan.Value) {
	goesTo := map[int]int{}
	for to, from := range list.Pairing.From {
		goesTo[from] = to
	}
	var visit func(n *Node, position int, path plan.Path)
	visit = func(n *Node, position int, path plan.Path) {
		for _, child := range n.Children {
			if child.Op == Nested && (!child.Step.IsElem() || n.Before.Len() == 1 && n.After.Len() == 1) {
				visit(child, position, path.Then(child.Step))
			} else if child.Op == Unsure && child.Before.IsScalar() && child.After.Kind() == plan.NotShown && !child.After.IsSensitive() {
				if v := shownAt(path.Then(child.Step), after, position, goesTo); v.IsScalar() && !v.IsSensitive() && !plan.Equal(v, child.Before) {
					child.Op, child.After = Changed, v
				}
			}
		}
	}
	for _, element := range list.Children {
		if element.Op == Nested {
			visit(element, element.Step.Index, nil)
		}
	}
}

// shownAt follows a value that is hidden at a position to the place that shows it.
func shownAt(path plan.Path, list plan.Value, start int, goesTo map[int]int) plan.Value {
	for position, stays := goesTo[start]; stays && position != start; position, stays = goesTo[position] {
		if v := path.In(list.At(position)); v.Kind() != plan.NotShown {
			return v
		}
	}
	return plan.NotShownValue()
}
