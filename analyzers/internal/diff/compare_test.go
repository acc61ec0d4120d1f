package diff

import (
	"encoding/base64"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/read/jsonvalue"
	"github.com/replan-bot/replan/analyzers/internal/secret"
)

const facts = `
fact "hosts" {
  resource  = "example_thing"
  attribute = "hosts"
  unordered = true
  canonical = lower(value)
  why       = "Hosts have no order and no letter case."
}
fact "mode" {
  resource  = "example_thing"
  attribute = "mode"
  default   = "fast"
  why       = "The default is fast."
}`

// parse reads JSON in which "?" is known after apply.
func parse(t *testing.T, text string) plan.Value {
	t.Helper()
	v, err := jsonvalue.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	var mark func(string, plan.Value) plan.Value
	mark = func(_ string, v plan.Value) plan.Value {
		if v.Text() == "?" {
			return plan.UnknownValue()
		}
		return v.Map(mark)
	}
	return mark("", v)
}

func options(t *testing.T, resourceType string) Options {
	t.Helper()
	set, err := knowledge.Load(fstest.MapFS{"a.hcl": {Data: []byte(facts)}})
	if err != nil {
		t.Fatal(err)
	}
	return Options{Root: knowledge.NewCatalog(set, nil).Of(plan.Address{Type: resourceType}).Root, Secrets: secret.NewKeeper()}
}

func edits(n *Node) []string {
	signs := map[Op]string{Changed: "~", Added: "+", Removed: "-", Reordered: "order of "}
	var names []string
	for _, edit := range n.Edits() {
		names = append(names, signs[edit.Op]+edit.Name())
	}
	return names
}

func TestCompare(t *testing.T) {
	const thing, group = "example_thing", "aws_security_group"
	for name, test := range map[string]struct {
		resourceType, before, after string
		want                        []string // none if all is noise
	}{
		"elements by key": {
			thing, `{"r":[{"name":"a","n":1},{"name":"b","n":2},{"name":"c","n":3}]}`, `{"r":[{"name":"b","n":2},{"name":"c","n":4}]}`,
			[]string{`-r["a"]`, `~r["c"].n`},
		},
		"order of a list":     {thing, `{"r":[1,2]}`, `{"r":[2,1]}`, []string{"order of r"}},
		"repeated element":    {thing, `{"hosts":["a"]}`, `{"hosts":["a","a"]}`, []string{"+hosts"}},
		"order and case":      {thing, `{"hosts":["a","B"]}`, `{"hosts":["b","a"]}`, nil},
		"default":             {thing, `{"mode":"fast"}`, `{"mode":null}`, nil},
		"not the default":     {thing, `{"mode":"slow"}`, `{"mode":null}`, []string{"~mode"}},
		"unknown":             {thing, `{"mode":"fast"}`, `{"mode":"?"}`, []string{"~mode"}},
		"empty for none":      {group, `{"description":""}`, `{"description":null}`, nil},
		"empty tag":           {group, `{"tags":{}}`, `{"tags":{"a":""}}`, []string{"~tags.a"}},
		"copy of the tags":    {group, `{"tags":{"a":"1"},"tags_all":{"a":"1"}}`, `{"tags":{"a":"2"},"tags_all":{"a":"2"}}`, []string{"~tags.a"}},
		"computed value":      {group, `{"arn":"a","name":"a"}`, `{"arn":"?","name":"b"}`, []string{"~name"}},
		"computed value only": {group, `{"arn":"a"}`, `{"arn":"?"}`, []string{"~arn"}},
		"format of JSON":      {thing, `{"a_json":"[1,2]"}`, `{"a_json":"[1, 2]"}`, nil},
		"format of a file":    {thing, `{"file":"[1,2]"}`, `{"file":"[1, 2]"}`, []string{"~file"}},
		"null in JSON":        {thing, `{"a_json":"{}"}`, `{"a_json":"{\"a\":null}"}`, []string{"~a_json.a"}},
		"inside YAML":         {thing, `{"file":"a: 1\nb: 2"}`, `{"file":"b: 3\na: 1"}`, []string{"~file.b"}},
		"inside XML":          {thing, `{"file":"<a><b n='1'/></a>"}`, `{"file":"<a><b n='2'/></a>"}`, []string{"~file.a.b.n"}},
		"spelling of a policy": {
			thing, `{"policy":"{\"Statement\":{\"Effect\":\"Allow\",\"Action\":[\"a\",\"B\"]}}"}`,
			`{"policy":"{\"Statement\":[{\"Effect\":\"Allow\",\"Action\":[\"b\",\"a\"]}]}"}`, nil,
		},
		"case of a policy's resource": {
			thing, `{"policy":"{\"Statement\":{\"Effect\":\"Allow\",\"Resource\":\"a\"}}"}`,
			`{"policy":"{\"Statement\":{\"Effect\":\"Allow\",\"Resource\":\"A\"}}"}`,
			[]string{"~policy.Statement.Resource"},
		},
	} {
		n := Compare(parse(t, test.before), parse(t, test.after), options(t, test.resourceType))
		if got := edits(n); !slices.Equal(got, test.want) || n.IsNoise() != (test.want == nil) {
			t.Errorf("%s: got %q and noise %t, want %q", name, got, n.IsNoise(), test.want)
		}
	}
}

func TestSecretDiffersAsAWhole(t *testing.T) {
	before, after := parse(t, `{"data":{"a":"1"}}`), parse(t, `{"data":{"b":"1"}}`)
	n := Compare(before, after.With("data", after.Get("data").AsSensitive()), options(t, "example_thing"))
	if got := edits(n); !slices.Equal(got, []string{"~data"}) || !n.Child("data").Before.IsSensitive() {
		t.Errorf("got %q, want one edit with both sides hidden", got)
	}
}

func TestMovedElementThatHidesValuesIsNoNoise(t *testing.T) {
	a, b := parse(t, `{"name":"a"}`).AsPartial(), parse(t, `{"name":"b"}`).AsPartial()
	hosts := func(elements ...plan.Value) plan.Value { return plan.Value{}.With("hosts", plan.ListOf(elements...)) }
	if n := Compare(hosts(a, b), hosts(b, a), options(t, "example_thing")); n.IsNoise() || n.Differs() || !n.IsUnsure() {
		t.Errorf("got noise %t and the edits %q, want doubt", n.IsNoise(), edits(n))
	}
}

func TestASetThatIsPrintedInPartIsAList(t *testing.T) {
	a, b := parse(t, `{"stage":"a"}`).AsPartial(), parse(t, `{"stage":"b"}`).AsPartial()
	stages := func(elements ...plan.Value) plan.Value {
		return plan.Value{}.With("api_stages", plan.ListOf(elements...))
	}
	if n := Compare(stages(a, b), stages(b, a), options(t, "aws_api_gateway_usage_plan")); n.Child("api_stages").Pairing.IsSet || !n.IsUnsure() {
		t.Errorf("got the edits %q, want a list whose elements move, and doubt about the rest", edits(n))
	}
}

func TestBase64IsOpenedUnlessItHoldsASecret(t *testing.T) {
	for name, test := range map[string]struct{ before, after, want string }{
		"script":       {"#!/bin/sh\necho one\n", "#!/bin/sh\necho two\n", `"echo two"`},
		"line endings": {"a\nb\n", "a\r\nb\r\n", `"YQ0KYg0K"`},
		"password":     {"#!/bin/sh\nPASSWORD=old-1\n", "#!/bin/sh\nPASSWORD=new-2\n", secret.Mask},
	} {
		opts := options(t, "example_thing")
		resource := func(text string) plan.Value {
			data := plan.StringOf(base64.StdEncoding.EncodeToString([]byte(text)))
			return opts.Secrets.Find(plan.ObjectOf(plan.Field{Name: "data", Value: data}), opts.Root)
		}
		edits := Compare(resource(test.before), resource(test.after), opts).Edits()
		if len(edits) != 1 {
			t.Errorf("%s: got %d edits, want 1", name, len(edits))
		} else if got := opts.Secrets.Show(edits[0].After); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}
