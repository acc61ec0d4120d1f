package diff

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/secret"
)

// Options is what a comparison knows beside the two values.
type Options struct {
	Root    *knowledge.Attribute
	Secrets *secret.Keeper
	// Anew is true if the later object is created from nothing, so that all it leaves unset is filled in again.
	Anew bool
	// Forced lists the paths that force a replacement. No difference there is a mere side effect.
	Forced []plan.Path
	// Verbatim is true if the values are the author's own data, in which empty and null differ.
	Verbatim bool
	// Sets tells whether the configuration sets a path. It may be nil.
	Sets func(plan.Path) (set, known bool)
}

// Compare returns how after differs from before, or nil if it does not even seem to.
func Compare(before, after plan.Value, opts Options) *Node {
	c := &comparer{Options: opts, resource: [2]plan.Value{before, after}}
	root := c.compare(before, after, place{Attribute: opts.Root, rebuilt: opts.Anew})
	if c.sideEffects > 0 && !opts.Anew && !root.Differs() && !root.IsNoise() {
		// Nothing else explains the update, so what passed for side effects must be its cause.
		c.strict = true
		root = c.compare(before, after, place{Attribute: opts.Root})
	}
	excuseMirrors(root)
	if c.guesses > 0 && !opts.Anew && root.IsNoise() {
		root.adopt(plan.Attr(""), &Node{Op: Unsure, Attribute: opts.Root})
	}
	return root
}

// The two sides of a comparison, as indexes.
const (
	earlier = iota
	later
)

type comparer struct {
	Options
	resource [2]plan.Value
	path     plan.Path // where the comparison is
	// sideEffects counts the differences that got no node, since a replacement has dozens.
	sideEffects int
	// guesses counts those of them that the author may have set to a value known after apply.
	guesses int
	strict  bool
}

// place is what holds for the values being compared.
type place struct {
	*knowledge.Attribute
	// rebuilt is true where Terraform plans the value afresh, and so turns a stored zero into null.
	rebuilt bool
	// moved is true in an element that has changed position.
	moved bool
	// inDocument is true inside a string, where no provider blurs null and zero.
	inDocument bool
	inPolicy   bool
	documents  int // how many strings lie around the values
	// isArgument is true where the name is surely the provider's, and not a key that the author chose.
	isArgument bool
	// isKey is true of a map's entry, whose mere presence means something.
	isKey bool
}

func (p place) child(name string) place {
	p.isKey = p.Schema.IsMap()
	p.Attribute = p.Child(name)
	return p
}

func (c *comparer) compare(before, after plan.Value, at place) *Node {
	if plan.Equal(before, after) {
		return nil
	}
	hidden := before.IsSensitive() || after.IsSensitive()
	var n *Node
	switch format, parsed := isParsedDocument(before, after, at); {
	case parsed:
		n = c.parsedDocuments(before, after, format, at)
	case after.Kind() == plan.Unknown:
		n = c.unknown(before, at)
	case before.Kind() == plan.String && after.Kind() == plan.String:
		n = c.strings(before, after, at)
		hidden = hidden && n.Format == ""
	case at.moved && (before.Kind() == plan.NotShown || after.Kind() == plan.NotShown):
		n = &Node{Op: Unsure}
	case !before.IsKnown() || !after.IsKnown() || before.IsEmpty() && after.IsEmpty():
		n = c.leaf(before, after, at)
	case bothAre(plan.Object, before, after, at):
		n = c.objects(before, after, at)
	case bothAre(plan.List, before, after, at):
		n = c.lists(before, after, at)
	default:
		n = c.leaf(before, after, at)
	}
	if n == nil {
		return nil
	}
	n.Before, n.After, n.Attribute = before, after, at.Attribute
	if hidden {
		n.seal()
	}
	return n
}

// bothAre lets null pass for an empty collection, except in a document that tells the two apart.
func bothAre(kind plan.Kind, before, after plan.Value, at place) bool {
	if before.Kind() == kind && after.Kind() == kind {
		return true
	}
	if at.inDocument && at.OmitsEmpty == nil || kind == plan.Object && !at.inDocument && at.Schema != nil && !at.Schema.IsMap() {
		return false
	}
	return before.Kind() == kind && after.Kind() == plan.Null || before.Kind() == plan.Null && after.Kind() == kind
}

// seal makes a leaf of a secret, since its keys and its shape are secret too. Both sides are hidden if one is.
func (n *Node) seal() {
	if n.Op == Nested {
		switch {
		case n.IsNoise():
			n.Excuse = &Excuse{Why: "The old and the new secret mean the same."}
		case !n.Differs() && !n.IsUnsure():
			n.Excuse = sideEffect
		}
	}
	if n.Op != Unsure {
		n.Op = Changed
	}
	n.Children, n.Pairing, n.Format = nil, nil, ""
	n.Before, n.After = n.Before.AsSensitive(), n.After.AsSensitive()
}

func (c *comparer) objects(before, after plan.Value, at place) *Node {
	n := &Node{}
	names := before.Names()
	alike := slices.Equal(names, after.Names())
	if !alike {
		names = slices.Concat(names, after.Names())
		slices.Sort(names)
		names = slices.Compact(names)
	}
	for i, name := range names {
		var b, a plan.Value
		oneSided := false
		if alike { // nearly always, and it spares the search for each name
			b, a = before.At(i), after.At(i)
		} else {
			b, a, oneSided = before.Get(name), after.Get(name), before.Has(name) != after.Has(name)
		}
		if b.Is(a) && (b.IsScalar() || b.Len() == 0 && b.IsKnown() && !oneSided) {
			continue
		}
		c.path = append(c.path, plan.Attr(name))
		child := at.child(name)
		child.isArgument = !child.isKey && !at.inDocument && (child.Schema != nil || len(c.path) == 1)
		child.isKey = child.isKey || oneSided && at.Schema == nil
		switch {
		case oneSided && (b.Kind() == plan.NotShown || a.Kind() == plan.NotShown) && at.rebuilt && !c.Anew:
			n.adopt(plan.Attr(name), &Node{Op: Unsure, Before: b, After: a, Attribute: child.Attribute})
		case b.Kind() == plan.Null && a.Kind() == plan.Null && at.inDocument && at.OmitsEmpty == nil:
			n.adopt(plan.Attr(name), &Node{Op: Changed, Attribute: child.Attribute})
		default:
			n.adopt(plan.Attr(name), c.compare(b, a, child))
		}
		c.path = c.path[:len(c.path)-1]
	}
	if n.Children == nil {
		return nil
	}
	return n
}

func (c *comparer) isForced() bool {
	return slices.ContainsFunc(c.Forced, func(forced plan.Path) bool { return forced.Overlaps(c.path) })
}

func (c *comparer) sets(path plan.Path) (set, known bool) {
	if c.Sets == nil {
		return false, false
	}
	return c.Sets(path)
}
