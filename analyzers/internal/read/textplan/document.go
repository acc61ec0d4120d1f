package textplan

import (
	"github.com/go-json-experiment/json/jsontext"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// maxDocuments bounds documents inside documents, since each level doubles the backslashes.
const maxDocuments = 4

// document returns the strings that jsonencode stands for or, if parts are not shown, the parsed parts.
func (t *term) document(s scope) pair {
	if s.documents++; s.documents > maxDocuments || len(t.entries) == 0 {
		return both(plan.NotShownValue())
	}
	values := t.entries[0].values(s)
	switch {
	case len(t.entries) == 2 && t.entries[0].sign == removed && t.entries[1].sign == added:
		values.after = t.entries[1].values(s).after
	case len(t.entries) > 1:
		return both(plan.NotShownValue())
	}
	if values.before.Any(isIncomplete) || values.after.Any(isIncomplete) {
		return values
	}
	before, after := appendJSON(nil, values.before), appendJSON(nil, values.after)
	if t.respaced {
		after = append(after, '\n')
	}
	return pair{plan.StringOf(string(before)), plan.StringOf(string(after))}
}

func isIncomplete(v plan.Value) bool { return v.IsPartial() || !v.IsKnown() }

func appendJSON(b []byte, v plan.Value) []byte {
	switch v.Kind() {
	case plan.Null:
		return append(b, "null"...)
	case plan.String:
		return appendString(b, v.Text())
	case plan.List:
		return append(appendMembers(append(b, '['), v), ']')
	case plan.Object:
		return append(appendMembers(append(b, '{'), v), '}')
	default:
		return append(b, v.Text()...)
	}
}

func appendMembers(b []byte, v plan.Value) []byte {
	for i, member := range v.Elements() {
		if i > 0 {
			b = append(b, ',')
		}
		if v.Kind() == plan.Object {
			b = append(appendString(b, v.Names()[i]), ':')
		}
		b = appendJSON(b, member)
	}
	return b
}

func appendString(b []byte, s string) []byte {
	b, _ = jsontext.AppendQuote(b, s) // it fails only on bad UTF-8, which it replaces
	return b
}
