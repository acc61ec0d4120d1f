package textplan

import (
	"fmt"
	"strings"
	"testing"
)

const (
	opens  = heads + "  # t_x.a will be updated in-place\n  ~ resource \"t_x\" \"a\" {\n"
	closes = "    }\n\nPlan: 0 to add, 1 to change, 0 to destroy.\n"
)

func updateOf(body string) string { return opens + prefixed("      ", body) + closes }

var valueTests = []struct{ name, body, before, after string }{
	{"scalars", "~ a = 1.50 -> true\n+ b = \"x\\n\"\n- c = \"y\" -> null", `{a:1.50 b:null c:"y"}`, `{a:true b:"x\n" c:null}`},
	{"unknown", `~ a = "x" -> (known after apply)`, `{a:"x"}`, `{a:?}`},
	{"hidden attributes", "~ a = 1 -> 2\n  # (3 unchanged attributes hidden)", `{a:1 …}`, `{a:2 …}`},
	{"hidden elements", "~ a = [\n      # (2 unchanged elements hidden)\n      1,\n    + 2,\n  ]", `{a:[1 …]}`, `{a:[1 2 …]}`},
	{"hidden blocks", "- b {\n    - c = 1 -> null\n  }\n  # (1 unchanged block hidden)", `{b:[{c:1} …] …}`, `{b:[…] …}`},
	{"labelled block", "~ b \"k\" {\n    ~ c = 1 -> 2\n  }", `{b:{k:{c:1}}}`, `{b:{k:{c:2}}}`},
	{"sensitive", "~ a = (sensitive value)\n  b = (sensitive value)", `{a:_! …}`, `{a:_! …}`},
	{"sensitive block", "+ b {\n    # At least one attribute in this block is (or was) sensitive,\n    # so its contents will not be displayed.\n  }", `{b:[]}`, `{b:[_!]}`},
	{"only the mark changes", "# Warning: this attribute value will be marked as sensitive and will not\n" +
		"# display in UI output after applying this change. The value is unchanged.\n~ a = (sensitive value)", `{…}`, `{…}`},
	{"mark and value change", "# Warning: this attribute value will be marked as sensitive and will not\n" +
		"# display in UI output after applying this change.\n~ a = (sensitive value)", `{a:_!}`, `{a:_!}`},
	{"masked", "~ a = \"x***\" -> \"y\"\n~ b = *** -> 2\n~ c = \"REDACTED\" -> \"z\"", `{a:_ b:_ c:_}`, `{a:"y" b:2 c:"z"}`},
	{"masked and unchanged", "~ a = 1 -> 2\n  b = \"***\"", `{a:1 …}`, `{a:2 …}`},
	{"masked braces", "~ a = ***\n    ~ b = 1 -> 2\n  ***", `{a:{b:1}}`, `{a:{b:2}}`},
	{"sides that print alike", `~ a = "x" -> "x"`, `{a:_}`, `{a:_}`},
	{"heredoc", "~ a = <<-EOT\n      - item\n    - old\n    + }\n  EOT", `{a:"- item\nold\n"}`, `{a:"- item\n}\n"}`},
	{"heredoc without indentation", "~ a = <<-EOT\n- item\n- old\n  EOT", `{a:_}`, `{a:_}`},
	{"document", "~ a = jsonencode(\n    ~ {\n        + b = null\n          c = 1\n      }\n  )", `{a:"{\"c\":1}"}`, `{a:"{\"b\":null,\"c\":1}"}`},
	{"partial document", "~ a = jsonencode(\n    ~ {\n        ~ b = 1 -> 2\n          # (1 unchanged attribute hidden)\n      }\n  )", `{a:{b:1 …}}`, `{a:{b:2 …}}`},
	{"another program's line", "~ a = 1 -> 2\nStill waiting for the lock", `{a:1 …}`, `{a:2 …}`},
}

func TestValues(t *testing.T) {
	for _, test := range valueTests {
		t.Run(test.name, func(t *testing.T) {
			p := readOne(t, updateOf(test.body))
			if before, after := show(p.Resources[0].Before), show(p.Resources[0].After); before != test.before || after != test.after || p.Problems != nil {
				t.Errorf("got %s -> %s, want %s -> %s; problems: %q", before, after, test.before, test.after, p.Problems)
			}
		})
	}
}

func TestOnlyAMarkChanges(t *testing.T) {
	const marked = "# Warning: this attribute value will be marked as sensitive and will not\n" +
		"# display in UI output after applying this change. The value is unchanged.\n~ key = (sensitive value)\n"
	for _, test := range []struct{ body, want string }{
		{marked, "key"},
		{"~ login {\n" + marked + "}", "login"},
		{"~ login {\n" + marked + "~ user = (sensitive value)\n}", ""},
		{marked + "~ size = 1 -> 2", ""},
		{marked + "Still waiting for the lock", ""},
	} {
		if got := readOne(t, updateOf(test.body)).Resources[0].MarkOnly; got != test.want {
			t.Errorf("got %q, want %q, from:\n%s", got, test.want, test.body)
		}
	}
}

func TestWhatOnlyPrintingTells(t *testing.T) {
	for _, test := range []struct {
		body           string
		isSet, isAlike bool
	}{
		{body: "- a {\n    - b = 1 -> null\n  }\n+ a {\n    + b = 2\n  }", isSet: true},
		{body: "~ a = [\n    - {\n        - b = 1 -> null\n      },\n    + {\n        + b = 2\n      },\n  ]", isSet: true},
		{body: "~ a = [\n    - {\n        - \"b\" = 1\n      },\n    + {\n        + \"b\" = 2\n      },\n  ]"},
		{body: "~ a = [\n    - 1,\n    + 2,\n  ]"},
		{body: "~ a {\n    ~ b = 1 -> 2\n  }\n+ a {\n    + b = 1\n  }"},
		{body: "- a {\n    - b = 1 -> null\n  }\n+ a {\n    + b = 1\n  }", isAlike: true},
		{body: "~ a = <<-EOT\n      select 1\n  EOT", isAlike: true},
		{body: "~ a = <<-EOT\n      key: ***\n  EOT"},
		{body: `~ a = "x" -> "x"`},
	} {
		if a := readOne(t, updateOf(test.body)).Resources[0].Before.Get("a"); a.IsPrintedAsSet() != test.isSet || a.IsAlike() != test.isAlike {
			t.Errorf("set is %t and alike is %t, from:\n%s", a.IsPrintedAsSet(), a.IsAlike(), test.body)
		}
	}
}

func TestARefreshedObjectThatIsCreatedIsMissing(t *testing.T) {
	const creates = heads + "  # t_x.a will be created\n  + resource \"t_x\" \"a\" {\n      + size = 1\n    }\n\nPlan: 1 to add, 0 to change, 0 to destroy.\n"
	for refreshed, want := range map[string]bool{"t_x.a": true, "t_x.a (deposed object 0a1b2c3d)": false, "module.m.t_x.a": false} {
		if got := readOne(t, refreshed+": Refreshing state... [id=1]\n\n"+creates).Resources[0].IsMissing(); got != want {
			t.Errorf("after a refresh of %s, missing is %t", refreshed, got)
		}
	}
}

func TestOldFormat(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{"+ t_x.a.1\n    name: \"\" => \"n\"\n    id: \"\" => \"<computed>\"", `t_x.a[1] create null {id:? name:"n"}`},
		{"~ module.m.n.t_x.a\n    size: \"1\" => \"2\"", `module.m.module.n.t_x.a update {size:"1" …} {size:"2" …}`},
		{"! t_x.a\n    size: \"1\" => \"2\"", `t_x.a update {size:"1" …} {size:"2" …}`},
		{"~ t_x.a\n    tags.%: \"1\" => \"2\"\n    tags.a.b: \"\" => \"c\"", `t_x.a update {tags:{a.b:null …} …} {tags:{a.b:"c" …} …}`},
		{"~ t_x.a\n    l.#: \"1\" => \"2\"\n    l.0: \"a\" => \"a\"\n    l.1: \"\" => \"b\"", `t_x.a update {l:["a"] …} {l:["a" "b"] …}`},
		{"~ t_x.a\n    key: <sensitive> => <sensitive> (attribute changed)", `t_x.a update {key:_! …} {key:_! …}`},
		{"-/+ t_x.a (tainted)\n    arn: \"a\" => \"${t_x.b.arn}\"", `t_x.a replace {arn:"a" …} {arn:? …}`},
		{"<= data.t_x.a\n    json: <computed>", `data.t_x.a read null {json:?}`},
		{"- t_x.a (deposed)\n\nPlan: 0 to add, 0 to change, 1 to destroy.", `t_x.a delete {…} null`},
	} {
		p := readOne(t, test.text)
		r := p.Resources[0]
		if got := fmt.Sprintf("%s %s %s %s", r.Address, r.Action, show(r.Before), show(r.After)); got != test.want || p.Problems != nil {
			t.Errorf("got %s, want %s; problems: %q", got, test.want, p.Problems)
		}
	}
}

func TestHeadings(t *testing.T) {
	for _, test := range []struct{ heading, symbol, summary, want string }{
		{"t_x.a must be replaced", "+/-", "1 to add, 0 to change, 1", "t_x.a replace replace_because_cannot_update first"},
		{"t_x.a is tainted, so it must be replaced", "-/+", "1 to add, 0 to change, 1", "t_x.a replace replace_because_tainted"},
		{"t_x.a (deposed object 1a2b) will be destroyed\n# (left over from a partially-failed replacement of this instance)", "-", "0 to add, 0 to change, 1", "t_x.a delete 1a2b"},
		{"t_x.old has moved to t_x.a", "", "0 to add, 0 to change, 0", "t_x.a no-op from t_x.old"},
		{"t_x.a will be updated in-place\n# (moved from t_x.old)", "~", "0 to add, 1 to change, 0", "t_x.a update from t_x.old"},
		{"t_x.a will be imported", "", "1 to import, 0 to add, 0 to change, 0", "t_x.a no-op imported"},
		{"t_x.a will no longer be managed by Terraform, but will not be destroyed\n# (destroy = false is set in the configuration)", ".", "0 to add, 0 to change, 0", "t_x.a forget"},
		{"t_x.a must be replaced - older instance will not be destroyed", "./+", "1 to add, 0 to change, 0", "t_x.a forget replace_because_cannot_update t_x.a create"},
		{"t_x.a[***] will be created", "+", "*** to add, 0 to change, 0", `t_x.a["***"] create`},
	} {
		p := readOne(t, heads+"# "+test.heading+"\n"+test.symbol+" resource \"t_x\" \"a\" {\n}\nPlan: "+test.summary+" to destroy.\n")
		var words []string
		for _, r := range p.Resources {
			words = append(words, r.Address.String(), string(r.Action), string(r.Reason), r.Deposed)
			for word, holds := range map[string]bool{"first": r.CreateFirst, "imported": r.Importing, "from " + fmt.Sprint(r.MovedFrom): r.MovedFrom != nil} {
				if holds {
					words = append(words, word)
				}
			}
		}
		if got := strings.Join(strings.Fields(strings.Join(words, " ")), " "); got != test.want || p.Problems != nil {
			t.Errorf("got %s, want %s; problems: %q", got, test.want, p.Problems)
		}
	}
}

func TestDriftNote(t *testing.T) {
	const note = `Note: Objects have changed outside of Terraform

  # t_x.a has changed
  ~ resource "t_x" "a" {
      ~ size = 2 -> 1
    }

`
	p := readOne(t, note+updates)
	if len(p.Resources) != 1 || p.Problems != nil {
		t.Fatalf("got %d resources and problems %q", len(p.Resources), p.Problems)
	}
	if drift := p.Resources[0].Drift; show(drift.Recorded) != "{size:2}" || show(drift.Found) != "{size:1}" {
		t.Errorf("drift is %s -> %s", show(drift.Recorded), show(drift.Found))
	}
	if got := outline(t, note); got != "0/0/0!" {
		t.Errorf("the note alone gives %s", got)
	}
}

func TestAHeredocsDashInTheFirstColumnIsASignUnlessItMayBeAnItem(t *testing.T) {
	const margin = "            "
	for body, want := range map[string]string{
		margin + "w:\n-" + margin[1:] + "  n: 2\n+" + margin[1:] + "  n: 5\n": `{a:"w:\n  n: 2\n"} {a:"w:\n  n: 5\n"}`,
		margin + "w:\n" + margin + "  - x\n-" + margin[1:] + "  - y\n":        `{a:"w:\n  - x\n  - y\n"} {a:"w:\n  - x\n"}`,
		margin + "w:\n-" + margin[1:] + "  n: 2\n+" + margin[1:] + "  m: 5\n": `{a:_} {a:_}`,
	} {
		r := readOne(t, opens+"!       a = <<-EOT\n"+body+"        EOT\n"+closes).Resources[0]
		if got := show(r.Before) + " " + show(r.After); got != want {
			t.Errorf("got %s, want %s for\n%s", got, want, body)
		}
	}
}
