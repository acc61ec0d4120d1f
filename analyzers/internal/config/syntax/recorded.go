package syntax

import (
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/hashicorp/hcl/v2"
	tfjson "github.com/hashicorp/terraform-json"
	"github.com/zclconf/go-cty/cty"
)

// Recorded reads one argument of a block in a JSON plan's configuration, or its nested blocks of one type.
// The plan leaves out dynamic and lifecycle blocks, so the Body that holds them is Partial.
func Recorded(name, expression string) *Node {
	var e *tfjson.Expression
	if json.Unmarshal([]byte(expression), &e, exactExpressions) != nil {
		e = nil
	}
	return New(Node{Kind: Body, Partial: true, Parts: appendArgument(nil, name, e)})
}

// exactExpressions stands in for terraform-json's own decoding, which rounds numbers,
// takes null for absent, and drops a block that is not in a list. Each constant becomes a [*Node].
var exactExpressions = json.WithUnmarshalers(json.JoinUnmarshalers(
	json.UnmarshalFromFunc(decodeExpression),
	json.UnmarshalFromFunc(func(d *jsontext.Decoder, constant *any) (err error) {
		*constant, err = jsonReader{Decoder: d}.value(0)
		return err
	}),
))

func decodeExpression(d *jsontext.Decoder, e *tfjson.Expression) error {
	e.ExpressionData = new(tfjson.ExpressionData)
	switch {
	case d.StackDepth() > maxDepth:
		return ErrTooDeep
	case d.PeekKind() == '[':
		e.NestedBlocks = []map[string]*tfjson.Expression{}
		return json.UnmarshalDecode(d, &e.NestedBlocks)
	}
	object := struct {
		*tfjson.ExpressionData
		Block map[string]*tfjson.Expression `json:",embed"`
	}{ExpressionData: e.ExpressionData}
	err := json.UnmarshalDecode(d, &object)
	if object.Block != nil {
		e.NestedBlocks = append(e.NestedBlocks, object.Block)
	}
	return err
}

// arguments returns a block's arguments and nested blocks, in the order of their names.
func arguments(expressions map[string]*tfjson.Expression) (parts []*Node) {
	for _, name := range slices.Sorted(maps.Keys(expressions)) {
		parts = appendArgument(parts, name, expressions[name])
	}
	return parts
}

func appendArgument(parts []*Node, name string, e *tfjson.Expression) []*Node {
	if e == nil {
		return parts
	}
	switch constant, isConstant := e.ConstantValue.(*Node); {
	case isConstant:
		parts = append(parts, newMember(name, constant))
	case e.NestedBlocks == nil:
		parts = append(parts, newMember(name, call(Span{}, Opaque, references(e.References)...)))
	}
	for _, block := range e.NestedBlocks {
		parts = append(parts, New(Node{Kind: Body, Text: name, Partial: true, Parts: arguments(block)}))
	}
	return parts
}

func newMember(name string, value *Node) *Node {
	return New(Node{Kind: Member, Text: name, Parts: []*Node{value}})
}

// references parses a list of references. Terraform follows each with its shorter forms, which are dropped.
func references(texts []string) (parsed []*Node) {
	previous := ""
	for _, text := range texts {
		rest, isShorter := strings.CutPrefix(previous, text)
		previous = text
		if isShorter && strings.IndexAny(rest, ".[") == 0 {
			continue
		}
		if text != "" && len(text) <= maxDepth && !strings.Contains(text, "[") {
			parsed = append(parsed, literal(Span{}, cty.StringVal(text)).Unquoted()) // many times faster than the parser
		} else if e := parseExpression(text); e != nil {
			c := converter{span: func(hcl.Range) Span { return Span{} }}
			parsed = append(parsed, c.expression(e))
		}
	}
	return slices.Clip(parsed)
}
