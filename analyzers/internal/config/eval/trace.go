package eval

import (
	"cmp"
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/config/syntax"
)

// stepsPerSource is high because a Source stays in memory.
const stepsPerSource = 5

type question struct {
	part
	path string
}

// Trace returns what one part of an expression or a body is computed from.
func (s *Scope) Trace(n *syntax.Node, path []Step) *Source { return s.traceOnce(n, "", path) }

// TraceArgument is Trace for what a body says under one name, which may be nothing.
func (s *Scope) TraceArgument(body *syntax.Node, name string, path []Step) *Source {
	return s.traceOnce(body, name, path)
}

func (s *Scope) traceOnce(n *syntax.Node, focus string, path []Step) *Source {
	return s.sources.Recursive(question{part{n, focus}, spell(path)}, hidden, func() *Source {
		if focus != "" && n != nil {
			return s.traceNamed(n, focus, path)
		}
		return s.trace(n, path)
	})
}

func (s *Scope) trace(n *syntax.Node, path []Step) *Source {
	e := s.in.evaluator
	if n == nil || !e.enter(stepsPerSource+len(path)) {
		return hidden
	}
	defer e.leave()
	if n.Kind == syntax.Index && s.in.Module.Recorded && n.Parts[1].Kind == syntax.Literal { // it has no text to compare
		return s.trace(n.Parts[0], prepend(stepOfValue(n.Parts[1].Value), path))
	}
	source := &Source{Node: n, Path: path, scope: s}
	var narrowed bool
	switch n.Kind {
	case syntax.Name:
		source.Whole, source.From, narrowed = true, []*Source{s.traceName(n.Text, path)}, true
		source.ByKey = s.binder(n.Text) != nil && s.binder(n.Text).role == instance
	case syntax.Index:
		narrowed = true
		s.narrowIndex(source, stepOfValue(s.value(n.Parts[1])))
	case syntax.Call:
		narrowed = s.narrowCall(source)
	case syntax.For:
		narrowed = s.narrowLoop(source, n.Loop())
	case syntax.Tuple:
		narrowed = len(path) > 0 && s.narrowTuple(source)
	case syntax.Object, syntax.Body:
		narrowed = len(path) > 0 && s.narrowObject(source)
	case syntax.Dynamic:
		source.Whole, source.From, narrowed = true, s.traceDynamic(n, nil), true
	}
	if !narrowed {
		s.traceWhole(source, n.Parts)
	}
	return source
}

// traceWhole makes a source depend on all of the parts.
func (s *Scope) traceWhole(source *Source, parts []*syntax.Node) {
	n := source.Node
	source.Whole, source.Hidden = true, source.Hidden || n.Partial && (source.Focus == "" || len(parts) == 0)
	for _, part := range parts {
		if !part.Constant {
			source.From = append(source.From, s.trace(part, nil))
		}
	}
	if n.HasNames() && source.Focus == "" { // their order is no difference between revisions
		slices.SortStableFunc(source.From, func(a, b *Source) int { return cmp.Compare(a.name(), b.name()) })
	}
}

func (s *Source) name() string {
	if s.Node == nil {
		return ""
	}
	return s.Node.Text
}

// narrowIndex traces a step into a collection. The source's text has the collection first, and then the key.
func (s *Scope) narrowIndex(source *Source, step Step) {
	collection, key := source.Node.Parts[0], source.Node.Parts[1]
	source.Guarded = true
	source.From = []*Source{s.trace(key, nil), s.trace(collection, prepend(step, source.Path))}
}
