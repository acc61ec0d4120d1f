package expr

import (
	"regexp"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
)

// Prose evaluates a template for a reader: show prints each value, also one that is unknown.
// Only the author's own backticks survive, and a value in a command is one word to a shell.
func (e *Expr) Prose(scope Scope, show func(plan.Value) string) string {
	ev := evaluator{Expr: e, scope: scope, show: show}
	const longest = 4 << 10
	text := ev.print(ev.run())
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return backtickRestorer.Replace(text)
}

// ownBacktick stands for a backtick of the rule's author while values are joined with it.
const ownBacktick = "\uE000"

var backtickRestorer = strings.NewReplacer("`", "'", ownBacktick, "`")

// sentence is a template that is being written out.
type sentence struct {
	strings.Builder
	// code is what the author has written since an opening backtick.
	code   string
	inCode bool
}

func (ev *evaluator) prose(template *hclsyntax.TemplateExpr) plan.Value {
	var s sentence
	if ev.write(&s, template); ev.exhausted() {
		return unknown
	}
	return plan.StringOf(s.String())
}

// write follows conditionals, whose branches are the author's words too.
func (ev *evaluator) write(s *sentence, tree hclsyntax.Expression) {
	switch n := tree.(type) {
	case *hclsyntax.TemplateExpr:
		for _, part := range n.Parts {
			ev.write(s, part)
		}
	case *hclsyntax.ConditionalExpr:
		ev.write(s, ev.branch(n))
	case *hclsyntax.LiteralValueExpr:
		s.addWords(ev.print(ev.eval(n)))
	default:
		v := ev.eval(tree)
		if ev.chargeWhole(v); !ev.exhausted() {
			s.addValue(ev.print(v))
		}
	}
}

func (s *sentence) addWords(text string) {
	s.WriteString(text)
	for i, part := range strings.Split(text, ownBacktick) {
		if i > 0 {
			s.code, s.inCode = "", !s.inCode
		}
		s.code += part
	}
}

// command begins with a program's name, where a setting has an equals sign or a brace after its own.
var command = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[a-z./][\w./-]* +($|[^={ ])`) })

func (s *sentence) addValue(value string) {
	if !s.inCode || !command().MatchString(s.code) {
		s.WriteString(value)
		return
	}
	// Inside the author's own quotes, the word stands between a closing and an opening one.
	quote := openQuote(s.code)
	word := words.ShellQuote(unprintable.Replace(value))
	if word == value {
		quote = ""
	}
	s.WriteString(quote + word + quote)
}

// unprintable replaces what would end the code or its paragraph.
var unprintable = strings.NewReplacer("`", "'", ownBacktick, "'", "\n", " ", "\r", " ")

func openQuote(code string) (quote string) {
	for _, c := range code {
		if string(c) == quote {
			quote = ""
		} else if quote == "" && (c == '"' || c == '\'') {
			quote = string(c)
		}
	}
	return quote
}
