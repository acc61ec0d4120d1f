package expr

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// scope has one value of each sort that a plan can hold, and the secret that it is named by.
type scope string

var vocabulary = Vocabulary{Variables: []string{"later", "secret", "some", "block", "vault"}}

func (s scope) Variable(name string) plan.Value {
	secret := plan.StringOf(string(s)).AsSensitive()
	switch name {
	case "secret":
		return secret
	case "some":
		return plan.ListOf(plan.StringOf("a")).AsPartial()
	case "block":
		return plan.ListOf(plan.ObjectOf(plan.Field{Name: "size", Value: plan.IntOf(2)}, plan.Field{Name: "password", Value: secret}))
	case "vault":
		return plan.ObjectOf(plan.Field{Name: string(s), Value: plan.IntOf(1)}).AsSensitive()
	}
	return plan.UnknownValue()
}

func (scope) Call(_, _ string) plan.Value { return unknown }

func compile(source string) (*Expr, hcl.Diagnostics) {
	tree, diags := hclsyntax.ParseExpression([]byte(source), "a.hcl", hcl.InitialPos)
	if diags.HasErrors() {
		return nil, diags
	}
	return Compile(tree, vocabulary)
}

func mustCompile(t *testing.T, source string) *Expr {
	t.Helper()
	e, diags := compile(source)
	if diags.HasErrors() {
		t.Fatalf("%s: %v", source, diags)
	}
	return e
}

// spell writes ? for what is unknown or secret, and … where a collection has more members.
func spell(v plan.Value) string {
	switch {
	case !v.IsKnown() || v.IsSensitive():
		return "?"
	case v.Kind() == plan.Null:
		return "null"
	case v.IsScalar():
		return v.Text()
	}
	var members []string
	for i, member := range v.Elements() {
		if members = append(members, spell(member)); v.Kind() == plan.Object {
			members[i] = v.Names()[i] + "=" + members[i]
		}
	}
	if v.IsPartial() {
		members = append(members, "…")
	}
	return fmt.Sprint(members)
}

var examples = []struct{ source, want string }{
	// Doubt spreads, unless the answer is the same either way.
	{`[later == 1, later != 1, !later, later ? 1 : 2, "a${later}"]`, "[? ? ? ? ?]"},
	{`[later && false, later || true, later && true]`, "[false true ?]"},
	{`[known(later), known(secret), surely(later), empty(later)]`, "[false true false ?]"},
	{`[contains(some, "a"), contains(some, "b"), length(some), some[0], some == ["a"]]`, "[true ? ? ? ?]"},
	{`[anytrue([later, true]), anytrue([later]), alltrue([later, false]), alltrue([])]`, "[true ? false true]"},
	{`[for x in [1, later, 3] : x if x > 1]`, "[3 …]"},
	{`[setsubtract(["a", "b"], some), setintersection(["a", "b"], some)]`, "[[…] [a …]]"},
	{`[shown(some), setsubtract(["a", "b"], shown(some)), shown(later), shown(vault)]`, "[[a] [b] ? ?]"},
	// A secret can be neither read nor guessed.
	{`[secret, secret == "hunter22", length(secret), upper(block.password), keys(vault), vault.hunter22]`, "[? ? ? ? ? ?]"},
	{`[contains(values(block[0]), "hunter22"), sort(values(block[0])), join("", block[*].password)]`, "[? ? ?]"},

	{`[block.size, block[0].size, block[1].size, block.absent.deeper, null < 1]`, "[2 2 null null ?]"},
	{`[0.1 + 0.2 == 0.3, 9007199254740993 - 1, "10" > 9, 1 == "1.0", "1" == "1.0"]`, "[true 9007199254740992 true true false]"},
	{`[7 % 4, 1 / 0, -1 / 4, min(2, 1), max([1, 3]...), tonumber("")]`, "[3 ? -0.25 1 3 null]"},
	{`{ for k, v in { a = 1, b = 2 } : upper(k) => v * 2 }`, "[A=2 B=4]"},
	{`"%{for x in [1, 2]}${x};%{endfor}"`, "1;2;"},
	{`[coalesce("", null, "a"), lookup({}, "a", 1), index(["a"], "a"), index([], "a")]`, "[a 1 0 null]"},
	{`sort(distinct(flatten(concat([["b"], null], ["a", "b"]))))`, "[a b]"},
	{`[join("+", split(",", "a,b")), replace("aba", "a", "c"), basename("a/b"), trimprefix("ab", "a")]`, "[a+b cbc b b]"},
	{`[regex("a(.)", "ab"), regex("c", "ab"), matches("ab", "^a"), regexreplace("ab", "(a)", "$1$1")]`, "[b null true aab]"},
	{`[jsondecode("{\"a\":[1]}"), jsondecode("{"), base64decode("YQ=="), base64decode("!")]`, "[[a=[1]] ? a ?]"},
	{`[vercmp("1.30", "1.30.2"), vercmp("POSTGRES_9_6", "POSTGRES_10"), vercmp("a", "1"), minor("v1.2")]`, "[0 -1 ? 2]"},
	{`[cidrcontains("10.0.0.0/8", "10.1.0.1"), cidrcontains("10.0.0.0/16", "10.0.0.0/8"), cidroverlaps("::/0", "x")]`, "[true false ?]"},
	{`[seconds("90s"), seconds("PT1H30M"), seconds("P1D"), seconds("P1Y")]`, "[90 5400 86400 ?]"},
	{`[wildcard("s3:Get*", "S3:getObject"), wildcard("a?", "a"), wildcard("[a]", "a")]`, "[true false false]"},
	{`statements("{\"Statement\":{\"Action\":\"a\"}}")[*].actions`, "[[a]]"},
}

func TestValue(t *testing.T) {
	for _, test := range examples {
		if got := spell(mustCompile(t, test.source).Value(scope("hunter22"))); got != test.want {
			t.Errorf("%s: got %s, want %s", test.source, got, test.want)
		}
	}
}

func TestCompileRefuses(t *testing.T) {
	for source, want := range map[string]string{
		`latter`:                      `no variable "latter"`,
		`file("a.txt")`:               `no function "file"`,
		`templatefile("a.txt", {})`:   `no function "templatefile"`,
		`nonsensitive(secret)`:        `no function "nonsensitive"`,
		`lower("a", "b")`:             "does not take 2 arguments",
		`matches("a", secret)`:        "must be a literal string",
		`matches("a", "(")`:           "missing closing )",
		`matches("a", "(abc){1000}")`: "repeats too much",
	} {
		if _, diags := compile(source); !strings.Contains(diags.Error(), want) {
			t.Errorf("%s: got %v, want %s", source, diags, want)
		}
	}
}

func TestEndlessWorkIsUnknown(t *testing.T) {
	nest := func(inner, around string) string {
		for range 12 {
			inner = strings.ReplaceAll(around, "@", inner)
		}
		return inner
	}
	for name, source := range map[string]string{
		"loops":        nest("1", "[for x in [1, 2, 3, 4, 5, 6, 7, 8] : @]"),
		"shared lists": nest("1", "[for x in [@] : [x, x, x, x, x, x, x, x]]"),
		"templates":    nest(`"a"`, `[for x in [@] : "${x}${x}${x}${x}${x}${x}"][0]`),
		"replace":      nest(`"a"`, `replace(@, "a", "aaaaaaaa")`),
		"regexreplace": nest(`"a"`, `regexreplace(@, "a", "aaaaaaaa")`),
		"digits":       nest("99", "[for x in [@] : x * x][0]"),
		"exponent":     "1e999999999",
	} {
		if v := mustCompile(t, source).Value(scope("")); v.IsKnown() {
			t.Errorf("%s: the value is known", name)
		}
	}
}

func TestSpentBudgetEndsEveryExpression(t *testing.T) {
	budget := NewBudget(20)
	cheap, dear := mustCompile(t, "true").Within(budget), mustCompile(t, `split("", "`+strings.Repeat("a", 20)+`")`).Within(budget)
	if !cheap.Holds(scope("")) || dear.Value(scope("")).IsKnown() || cheap.Holds(scope("")) || !budget.IsSpent() {
		t.Error("want the first to hold, and nothing after the second")
	}
}

func TestProseKeepsOnlyTheAuthorsBackticks(t *testing.T) {
	got := mustCompile(t, "\"`${later}` is ${later ? 1 : 2}\"").Prose(scope(""), func(plan.Value) string { return "a`b" })
	if want := "`a'b` is 2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestValueInACommandIsOneWord(t *testing.T) {
	for _, test := range []struct{ template, value, want string }{
		{"`az disk update -n ${later}` for ${later}", "a;$(id)", "`az disk update -n 'a;$(id)'` for a;$(id)"},
		{"`az disk update -n ${later}`", "data-1", "`az disk update -n data-1`"},
		{"`rm ${later}`", "a`b\nc", "`rm 'a'\\''b c'`"},
		{"`rm ${later}`", "", "`rm ''`"},
		{"`gcloud x --name='a ${later}'`", "$b", "`gcloud x --name='a ''$b'''`"},
		{"`gcloud x --name=\\\"${later}\\\"`", "$b", "`gcloud x --name=\"\"'$b'\"\"`"},
		{"`gcloud x%{if true} --zone ${later}%{endif}`", "a b", "`gcloud x --zone 'a b'`"},
		{"`name = ${later}` or `${later}`", "a b", "`name = a b` or `a b`"},
	} {
		got := mustCompile(t, `"`+test.template+`"`).Prose(scope(""), func(plan.Value) string { return test.value })
		if got != test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}

// FuzzValue checks that an expression ends, and that its result does not depend on a secret.
func FuzzValue(f *testing.F) {
	for _, test := range examples {
		f.Add(test.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		const longest = 2000 // the loader of rules limits nesting, which HCL's parser does not
		e, diags := compile(source[:min(len(source), longest)])
		if diags.HasErrors() {
			return
		}
		a, b := scope("hunter22"), scope("7")
		if x, y := spell(e.Value(a)), spell(e.Value(b)); x != y {
			t.Errorf("the value is %s for one secret and %s for another", x, y)
		}
		if x, y := e.Prose(a, spell), e.Prose(b, spell); x != y {
			t.Errorf("the text is %s for one secret and %s for another", x, y)
		}
	})
}
