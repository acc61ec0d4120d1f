package diff

import (
	"slices"
	"strconv"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/document"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// labelElements names XML elements. One that was there before keeps its label, so that a new order shows.
func (c *comparer) labelElements(p *Pairing, sides [2]plan.Value) {
	if !hasElements(sides[earlier]) && !hasElements(sides[later]) {
		return
	}
	p.Labels = [2][]string{c.elementLabels(sides[earlier]), c.elementLabels(sides[later])}
	for to, from := range p.From {
		if from >= 0 && sides[earlier].At(from).Get(document.XMLName).Is(sides[later].At(to).Get(document.XMLName)) {
			p.Labels[later][to] = p.Labels[earlier][from]
		}
	}
}

func hasElements(content plan.Value) bool {
	for _, v := range content.Elements() {
		if document.IsElement(v) {
			return true
		}
	}
	return false
}

// elementLabels gives each element its name and, after a space, what tells it from its namesakes.
func (c *comparer) elementLabels(content plan.Value) []string {
	positions, namesakes := map[string][]int{}, map[string][]plan.Value{}
	for i, v := range content.Elements() {
		if name := v.Get(document.XMLName); document.IsElement(v) && !name.IsSensitive() {
			local := document.LocalName(name.Text())
			positions[local], namesakes[local] = append(positions[local], i), append(namesakes[local], v)
		}
	}
	labels := make([]string, content.Len())
	for name, elements := range namesakes {
		telling := tellingAttribute(elements)
		for nth, i := range positions[name] {
			switch {
			case len(elements) == 1:
				labels[i] = name
			case telling == "":
				labels[i] = name + " #" + strconv.Itoa(nth+1)
			default:
				labels[i] = name + " " + c.Secrets.Bare(elements[nth].Get(telling))
			}
		}
	}
	return labels
}

// tellingAttribute returns an attribute in which all the elements differ, or "".
func tellingAttribute(elements []plan.Value) string {
	for _, name := range slices.Concat(keyNames, elements[0].Names()) {
		hidden := slices.ContainsFunc(elements, func(v plan.Value) bool { return v.Get(name).IsSensitive() })
		if !hidden && name != document.XMLName && isDistinct([2]plan.Value{plan.ListOf(elements...)}, name) {
			return name
		}
	}
	return ""
}

// xmlSteps spells n's step as a reader of an XML document would. It fails if the step leads elsewhere.
func (n *Node) xmlSteps() (plan.Path, bool) {
	switch {
	case n.Step.IsElem() && n.Step.Label != "" && n.isElement():
		name, which, _ := strings.Cut(n.Step.Label, " ")
		if which == "" {
			return plan.PathOf(name), true
		}
		return plan.Path{plan.Attr(name), {Index: n.Step.Index, Label: which}}, true
	case !n.Parent.isElement():
		return nil, false
	case n.Step.Name == document.XMLContent || n.Step.Name == document.XMLName:
		return nil, true
	}
	return plan.PathOf(document.LocalName(n.Step.Name)), true
}

func (n *Node) isElement() bool { return document.IsElement(n.Before) || document.IsElement(n.After) }
