package diff

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/document"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

var sameDocument = map[document.Format]report.Text{
	document.JSON:   "Both texts are the same JSON.",
	document.Policy: "Both texts are the same policy: order and spelling mean nothing to IAM.",
	document.YAML:   "Both texts are the same YAML.",
	document.XML:    "Both texts are the same XML.",
	document.Lines:  "Only the line endings differ.",
}

// maxDocuments limits documents inside documents, each of which is parsed again.
const maxDocuments = 4

// strings compares two different strings, as documents if they are any. It never returns nil.
func (c *comparer) strings(before, after plan.Value, at place) *Node {
	if excuse := c.sameByFact(before, after, at); excuse != nil {
		return &Node{Op: Changed, Excuse: excuse}
	}
	if at.documents >= maxDocuments {
		return &Node{Op: Changed}
	}
	formats := document.Guess(before.Text())
	if at.Document != nil {
		formats = append([]document.Format{at.Document.Document}, formats...)
	}
	for _, format := range formats {
		b, okBefore := format.Parse(before.Text())
		a, okAfter := format.Parse(after.Text())
		if !okBefore || !okAfter {
			continue
		}
		b, a = c.Secrets.Open(before, b, format, at.Attribute), c.Secrets.Open(after, a, format, at.Attribute)
		return judge(c.documents(b, a, format, at), format, at)
	}
	return c.encoded(before, after, at)
}

// encoded shows the edits in a script or a document that is given as base64. It never calls two texts the same.
func (c *comparer) encoded(before, after plan.Value, at place) *Node {
	b, okBefore := document.FromBase64(before.Text())
	a, okAfter := document.FromBase64(after.Text())
	isDocument := func(text string) bool { return !document.IsCompressed(text) && document.Guess(text) != nil }
	if !okBefore || !okAfter || !isDocument(b) || !isDocument(a) || before.IsSensitive() || after.IsSensitive() {
		return &Node{Op: Changed}
	}
	inside := place{Attribute: new(knowledge.Attribute), documents: at.documents + 1}
	n := c.strings(c.Secrets.Hide(plan.StringOf(b), inside.Attribute), c.Secrets.Hide(plan.StringOf(a), inside.Attribute), inside)
	if n.Format == "" || !n.Differs() {
		return &Node{Op: Changed}
	}
	n.Encoded = true
	return n
}

func (c *comparer) parsedDocuments(before, after plan.Value, format document.Format, at place) *Node {
	return judge(c.documents(format.Normalize(before), format.Normalize(after), format, at), format, at)
}

// judge decides what it means that two texts differ, given how their documents do.
func judge(n *Node, format document.Format, at place) *Node {
	switch proven := formatMeansNothing(format, at); {
	case n.Differs():
		return n
	case !proven || n.IsUnsure(): // whoever reads the text may care for its format
		return &Node{Op: Changed}
	case n.IsNoise() && format != document.Policy:
		return n
	default:
		return &Node{Op: Changed, Excuse: formatExcuse(format, at)}
	}
}

func formatExcuse(format document.Format, at place) *Excuse {
	excuse := &Excuse{Why: sameDocument[format]}
	if at.Document != nil {
		excuse.Entry = &at.Document.Entry
	}
	return excuse
}

// formatMeansNothing needs a fact, or a name that says that the provider parses the text.
func formatMeansNothing(format document.Format, at place) bool {
	if at.Document != nil {
		return at.Document.Document == format || at.Document.Document == document.Policy && format == document.JSON
	}
	isJSON := format == document.JSON || format == document.Policy
	return isJSON && at.isArgument && (strings.HasSuffix(at.Name, "json") || strings.HasSuffix(at.Name, "policy") ||
		strings.HasSuffix(at.Name, "policy_document"))
}

// documents compares two parsed documents. It returns nil if they do not even seem to differ.
func (c *comparer) documents(before, after plan.Value, format document.Format, at place) *Node {
	at.inDocument, at.inPolicy, at.rebuilt, at.isKey = true, format == document.Policy, false, false
	at.Attribute, at.documents = at.Inside(), at.documents+1
	if before.Kind() != after.Kind() || before.Kind() != plan.Object && before.Kind() != plan.List {
		if plan.Equal(before, after) {
			return nil
		}
		return &Node{Op: Changed}
	}
	var n *Node
	if before.Kind() == plan.Object {
		n = c.objects(before, after, at)
	} else {
		n = c.lists(before, after, at)
	}
	if n != nil && !before.IsSensitive() && !after.IsSensitive() {
		n.Format = format
	}
	if n != nil && n.Format == "" {
		n.seal()
	}
	return n
}

// isParsedDocument recognises a document that a text plan shows only in part, and so gives already parsed.
func isParsedDocument(before, after plan.Value, at place) (document.Format, bool) {
	switch {
	case at.inDocument || before.Kind() != after.Kind() || before.Kind() != plan.Object && before.Kind() != plan.List:
		return "", false
	case at.Document != nil && !at.Schema.IsList() && !at.Schema.IsMap():
		return at.Document.Document, true
	case before.Has("Statement") && document.IsPolicy(before) && document.IsPolicy(after):
		return document.Policy, true
	}
	return "", false
}
