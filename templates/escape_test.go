package templates

import (
	"cmp"
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"pgregory.net/rapid"

	"github.com/replan-bot/replan/analyzers/report"
)

var gfm = goldmark.New(goldmark.WithExtensions(extension.GFM, extension.Footnote), goldmark.WithRendererOptions(goldhtml.WithUnsafe()))

func toHTML(t rapid.TB, markdown string) string {
	var b strings.Builder
	if err := gfm.Convert([]byte(markdown), &b); err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(b.String())
}

var (
	anyTag  = regexp.MustCompile(`<[^>]*>`)
	anyCode = regexp.MustCompile(`(?s)<code[ >].*?</code>`)
	ownTag  = regexp.MustCompile(`^</?(p|h[234]|hr|br|ul|li|blockquote|strong|b|code|pre|table|thead|tbody|tr|th|td|sub|details|summary|a)>$|` +
		`^<code class="language-(hcl|sh|mermaid|suggestion)">$|^<a href="https://(github\.com/o/r/|evil\.example/)[^"]*">$`)
	// live is what GitHub acts on in text outside code.
	live = regexp.MustCompile(`(?i)@|#\d|gh-\d|://|www\.|:[\w+-]+:|\$|\b[0-9a-f]{7,}\b`)
)

// checkInert checks that Markdown renders to replan's own elements, all closed, and to text that GitHub leaves alone.
func checkInert(t rapid.TB, markdown string) {
	t.Helper()
	page := toHTML(t, markdown+"\n\nthe end")
	for _, tag := range anyTag.FindAllString(page, -1) {
		if !ownTag.MatchString(tag) {
			t.Fatalf("%s comes from\n%s", tag, markdown)
		}
	}
	for _, tag := range []string{"sub", "details"} {
		if strings.Count(page, "<"+tag+">") != strings.Count(page, "</"+tag+">") {
			t.Fatalf("<%s> is not balanced in\n%s", tag, markdown)
		}
	}
	if !strings.HasSuffix(page, "<p>the end</p>") {
		t.Fatalf("something stays open in\n%s", markdown)
	}
	// A source may be a link, but only one that shows where it leads.
	if strings.Count(page, `<a href="https://evil.example`) != strings.Count(page, `"><code>evil.example`) {
		t.Fatalf("a link hides its target in\n%s", markdown)
	}
	words := html.UnescapeString(anyTag.ReplaceAllString(anyCode.ReplaceAllString(page, " "), " "))
	if found := live.FindString(words); found != "" {
		t.Fatalf("%q stands outside code in\n%s", found, markdown)
	}
}

// shown returns what a reader sees of HTML, without the spaces that keep triggers apart.
func shown(page string) string {
	return strings.ReplaceAll(html.UnescapeString(anyTag.ReplaceAllString(page, "")), " ", "")
}

func TestNamesAreShownExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := hostile.Draw(t, "name")
		want := "<p><code>" + clip(clean(name), maxName) + "</code></p>"
		if got := html.UnescapeString(toHTML(t, code(name))); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestProseStaysInItsPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := report.Text(clip(hostile.Draw(t, "text"), maxLine))
		var want string
		for s := range spans(text) {
			if s.code {
				s.text = cmp.Or(s.text, `""`)
			}
			want += strings.ReplaceAll(s.text, " ", "")
		}
		if want == "" && inline(text) == "" {
			return
		}
		for markdown, frame := range map[string]string{
			inline(text):                          "<p></p>",
			"**" + inline(text) + "** ":           "<p><strong></strong></p>",
			"- " + inline(text):                   "<ul><li></li></ul>",
			"| " + cell(text) + " | |\n|---|---|": "<table><thead><tr><th></th><th></th></tr></thead></table>",
		} {
			page := strings.ReplaceAll(toHTML(t, guardLines(markdown)), "\n", "")
			if tags := strings.Join(anyTag.FindAllString(anyCode.ReplaceAllString(page, ""), -1), ""); tags != frame || shown(page) != want {
				t.Fatalf("%q renders as %q, want %q in %s", markdown, page, want, frame)
			}
			checkInert(t, markdown)
		}
	})
}

func TestCodeStaysInItsFence(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		block := hostile.Draw(t, "block")
		want := `<pre><code class="language-hcl">` + strings.Join(cleanLines(block), "\n") + "\n</code></pre>"
		fenced := fence("hcl", block)
		if got := html.UnescapeString(toHTML(t, fenced)); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
		if strings.Contains(fenced, strings.Repeat("`", 80)) {
			t.Fatal("GitHub's parser does not match runs of backticks this long")
		}
	})
}

func TestOrdinaryProseStaysReadable(t *testing.T) {
	for text, want := range map[report.Text]string{
		"`a` is removed; 3 move up.":           "`a` is removed; 3 move up.",
		"10.0.0.0/8 stays (see o/r#12).":       "10.0.0.0/8 stays (see `o/r#12`).",
		"It succeeded at deadbeef0.":           "It succeeded at `deadbeef0`.",
		"Ask @octocat: now":                    "Ask `@octocat`: now",
		"two\nlines, and `a\nb`":               "two lines, and `a\\nb`",
		"1. `a``b` <b>":                        "1\\. `ab` &lt;b&gt;",
		"an odd ` backtick and \u202eoverride": "an odd `` ` `` backtick and \\\\u202eoverride",
	} {
		if got := inline(text); got != want {
			t.Errorf("inline(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestSource(t *testing.T) {
	for url, want := range map[string]string{
		"https://docs.example.com/a_b.html#c":   "[`docs.example.com/a_b.html#c`](https://docs.example.com/a_b.html#c)",
		"https://github.com/o/r/pull/1":         "[`github.com/o/r/pull/1`](https://redirect.github.com/o/r/pull/1)",
		"https://github.com/o/r/%69ssues/1":     "[`github.com/o/r/%69ssues/1`](https://redirect.github.com/o/r/%69ssues/1)",
		"https://git.example.com/o/r/issues/1":  "`https://git.example.com/o/r/issues/1`",
		"http://example.com":                    "`http://example.com`",
		"javascript:alert(1)":                   "`javascript:alert(1)`",
		"https://github.com@evil.example/":      "`https://github.com@evil.example/`",
		"https://example.com/a) ![i](https://x": "`https://example.com/a) ![i](https://x`",
		"https://example.com/\n":                "`https://example.com/\\n`",
	} {
		if got := source(url); got != want {
			t.Errorf("source(%q) = %s, want %s", url, got, want)
		}
	}
}

func TestGraphLabelsHoldNoSyntax(t *testing.T) {
	label := regexp.MustCompile(`^"([\w.-]|#\d+;)+"$`)
	rapid.Check(t, func(t *rapid.T) {
		if got := graphLabel(hostile.Draw(t, "label")); !label.MatchString(got) {
			t.Fatalf("got %s", got)
		}
	})
}
