package knowledge

import (
	"slices"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

func TestPatternMatches(t *testing.T) {
	for _, test := range []struct {
		pattern, path string
		want          bool
	}{
		{"a.b", "a.b", true}, {"a.b", "a", false}, {"a", "a.b", false},
		{"*_id", "subnet_id", true}, {"*_id", "a.subnet_id", false}, {"tags.*", "tags.a", true},
		{"**.id", "id", true}, {"**.id", "id.a.id", true}, {"**.id", "id.a", false},
	} {
		c := PatternOf(test.pattern).Start()
		for name := range strings.SplitSeq(test.path, ".") {
			c = c.Next(name)
		}
		if c.Matches() != test.want {
			t.Errorf("%s at %s: want %t", test.pattern, test.path, test.want)
		}
	}
}

func TestUserReplacesOrDisablesARule(t *testing.T) {
	volume := plan.Address{Type: "aws_ebs_volume"}
	id := NewCatalog(Set{}, nil).Of(volume).Rules[0].ID
	own, err := load(strings.Replace(rule(""), `"a" {`, `"`+id+`" {`, 1))
	if err != nil {
		t.Fatal(err)
	}
	files := func(c *Catalog) (names []string) {
		for _, r := range c.Of(volume).Rules {
			if r.ID == id {
				names = append(names, r.At.Filename)
			}
		}
		return names
	}
	if got := files(NewCatalog(own, nil)); !slices.Equal(got, []string{"a.hcl"}) {
		t.Errorf("replaced: got the rule from %q", got)
	}
	if got := files(NewCatalog(own, []string{id})); got != nil {
		t.Errorf("disabled: got the rule from %q", got)
	}
}

func TestNoSettingUnmasksASecret(t *testing.T) {
	password := plan.Address{Type: "random_password"}
	var ids []string
	var replacements strings.Builder
	for _, f := range NewCatalog(Set{}, nil).Of(password).Facts {
		ids = append(ids, f.ID)
		replacements.WriteString(strings.Replace(fact("unordered = true"), `"a" {`, `"`+f.ID+`" {`, 1))
	}
	own, err := load(replacements.String())
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]*Catalog{"disabled": NewCatalog(Set{}, ids), "replaced": NewCatalog(own, nil)} {
		if !c.Of(password).Root.Child("result").Secret {
			t.Errorf("%s: the password is no secret", name)
		}
	}
}

func TestCheckFindsNamesThatNoProviderHas(t *testing.T) {
	for lines, want := range map[string]string{
		`resource = "aws_ebs_volum"`:                               `no resource type "aws_ebs_volum"`,
		"resource = \"aws_ebs_volume\"\n attribute = \"sise\"":     `no attribute "sise"`,
		"resource = \"aws_ebs_volume\"\n when = after.sise > 1":    `no attribute "sise"`,
		"resource = \"aws_ebs_volume\"\n when = changed(\"sise\")": `no attribute "sise"`,
	} {
		set, err := load(strings.Replace(rule(""), `resource = "*"`, lines, 1))
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(set.Rules[0].Check(SchemasFor(set), nil), "\n"); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", lines, got, want)
		}
	}
}
