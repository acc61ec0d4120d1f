package templates

import (
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"pgregory.net/rapid"

	"github.com/replan-bot/replan/analyzers/report"
)

var attacks = []string{
	"@octocat", "@org/team", "@", "#1", "#", "o/r#2", "GH-3", "gh-", "1", "deadbeef0", "&#64;x", "&commat;x", ":+1:", "$x$", "$",
	"https://evil.example/x", "www.evil.example", "a@evil.example", "mailto:a", "![i](https://evil.example/i.png)", "[a](b)", "[a]: b", "[^1]", "[ ] ", "]", "(", ")", "!",
	"<img src=x>", "</sub>", "</details>", "<script>", "<", ">", "<!-- replan:summary -->", "<!", "--", "-->",
	"`", "``", "```", "\n```\n", "~~~", "~~", strings.Repeat("`", 300), "|", `\|`, `\`, "|---|", "*", "**", "_", "__",
	"# ", "- ", "+ ", "1. ", "2) ", "> ", "---", "===", "    ", "/replan-accept 1 x", " ", ".", "x", "é", `"`, "%%{init}%%", "{0}",
	"\n", "\n\n", "\r", "\r\n", "\t", "::", "::error::x", "\n::stop-commands::x", "\n\u00a0::error::x", "##[error]x", "##vso[task.x]", "##", "[",
	"\x00", "\x01", "\x1b[2J", "\x1b]8;;https://evil.example\a", "\x7f", "\u0085", "\u009b", "\u202e", "\u2066", "\u200b", "\u2028", "\ufeff", "\U000e0041", "\xff", "\xe2\x80", "\u3000",
}

var hostile = rapid.Custom(func(t *rapid.T) string {
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(attacks), 1, 6).Draw(t, "parts"), "")
})

// poison replaces every string that v leads to, so that a new field is tested as soon as a fixture has it.
// An enumeration mostly keeps its value, or the branches that depend on it would never run.
func poison(v reflect.Value, next func() string) {
	switch v.Kind() {
	case reflect.String:
		s := next()
		if free := v.Type() == reflect.TypeFor[string]() || v.Type() == reflect.TypeFor[report.Text](); free || len(s)%5 == 0 {
			v.SetString(s)
		}
	case reflect.Pointer:
		poison(v.Elem(), next)
	case reflect.Slice:
		for i := range v.Len() {
			poison(v.Index(i), next)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			poison(v.Field(i), next)
		}
	}
}

// checkEveryFormat renders reports in which every string comes from next.
func checkEveryFormat(t rapid.TB, next func() string) {
	reports := run()
	reports[1].Findings[0].Chain = cascade().Chain[:2]
	reports[1].Findings[0].Fix.Code = "moved {}"
	reports[2].Findings[1].Kind = report.KindExposure
	reports[2].Findings[1].Table = &report.Table{Header: []string{"a", "b", "c"}, Rows: [][]report.Text{{"a", "b", "c"}}}
	poison(reflect.ValueOf(reports), next)
	findings := reports[2].Findings
	bot := ReviewOptions{
		Commands: true,
		Accepted: map[string]Acceptance{findings[1].Signature: {By: next(), Reason: next()}},
		FilesURL: "https://github.com/o/r/blob/c",
		Units: []Unit{
			{Name: reports[2].Name, State: UnitRead, URL: "https://github.com/o/r/actions/" + next()},
			{Name: next(), State: UnitNotVisible, Why: report.Text(next()), Cure: report.Text(next())},
		},
		Notices: []report.Text{report.Text(next())},
	}
	address := reports[2].Changes[2].Address

	for _, body := range []string{
		written(Markdown, reports, Options{}), Summary(reports, bot), Findings(reports, bot),
		Resource(reports, address, bot), Resource(reports, findings[0].Address, bot), Resource(reports, address+next(), bot),
		Comment(&findings[0], CommentOptions{Commands: true, Plans: []string{next(), next()}, Others: []*report.Finding{&findings[2]}}),
		Comment(&findings[1], CommentOptions{Suggestion: &findings[1].Fix.Edits[0]}),
	} {
		checkPrintable(t, body)
		checkInert(t, body)
	}
	title, message := Annotation(&findings[0])
	colored := written(Text, reports, Options{Color: true, Width: 30})
	for _, text := range []string{
		written(Text, reports, Options{Width: 30}), ownColors.ReplaceAllString(colored, "·"), title, message, Title(reports, bot),
		written(Text, reports, Options{Address: address}), written(Text, reports, Options{Address: address + next()}),
	} {
		checkPrintable(t, text)
	}
	for _, document := range []string{written(JSON, reports, Options{}), written(SARIF, reports, Options{})} {
		checkPrintable(t, document)
		if !jsontext.Value(document).IsValid() {
			t.Fatalf("not JSON:\n%s", document)
		}
	}
}

// ownColors matches the colours of the text format. Colons behind one do not begin their line, so it leaves a mark.
var ownColors = regexp.MustCompile(`\x1b\[[0-9;]+m`)

func checkPrintable(t rapid.TB, s string) {
	t.Helper()
	if !utf8.ValidString(s) {
		t.Fatalf("invalid UTF-8 in %q", s)
	}
	for line := range strings.Lines(s) {
		unseen := strings.ContainsFunc(line, func(r rune) bool {
			return !unicode.IsGraphic(r) && r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Z)
		})
		command := strings.HasPrefix(strings.TrimSpace(line), "::") || strings.Contains(line, "##[") || strings.Contains(line, "##vso[")
		if unseen || command || strings.Contains(line, "<!--") {
			t.Fatalf("not safe to print: %q", line)
		}
	}
}

func TestHostileReports(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pool, i := rapid.SliceOfN(hostile, 1, 7).Draw(t, "strings"), 0
		checkEveryFormat(t, func() string { i++; return pool[i%len(pool)] })
	})
}

func FuzzHostileReports(f *testing.F) {
	for _, attack := range attacks {
		f.Add(attack, attack)
	}
	f.Fuzz(func(t *testing.T, a, b string) {
		checkEveryFormat(t, func() string { a, b = b, a; return a })
	})
}
