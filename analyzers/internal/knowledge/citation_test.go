package knowledge

import (
	"slices"
	"testing"
)

func TestCitations(t *testing.T) {
	t.Parallel()
	const disk, table, issue = "https://x.example/r/disk.html.markdown", "https://x.example/resource_x_big_table.go#L4", "https://x.example/issues/1"
	for name, c := range map[string]struct {
		about         Types
		asked         string
		sources, want []string
	}{
		"its own page":         {Types{"x_disk", "x_*_table"}, "x_big_table", []string{disk, table, issue}, []string{table}},
		"only those of others": {Types{"x_disk", "x_*_table", "x_cluster"}, "x_cluster", []string{disk, table, issue}, nil},
		"no type's page":       {Types{"x_disk", "x_cluster"}, "x_cluster", []string{issue}, []string{issue}},
		"about all types":      {Types{"x_*"}, "x_cluster", []string{issue}, []string{issue}},
	} {
		fact := Fact{Entry: Entry{Resources: c.about, Sources: c.sources}}
		if got := fact.Citations(c.asked); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
	rule := Rule{Entry: Entry{Resources: Types{"x_disk", "x_*_table"}, Sources: []string{disk, table, issue}}}
	if got, want := rule.Citations("x_disk"), []string{disk, issue}; !slices.Equal(got, want) {
		t.Errorf("a rule: got %q, want %q", got, want)
	}
}
