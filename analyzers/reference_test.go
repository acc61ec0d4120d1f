package analyzers_test

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers"
)

var update = flag.Bool("update", false, "write the rule reference instead of comparing it")

var referenceTitles = map[string]string{"aws": "AWS", "azure": "Azure", "google": "Google Cloud", "other": "other providers"}

func TestRuleReferenceIsCurrent(t *testing.T) {
	t.Parallel()
	for folder, want := range referencePages(builtinRules().List()) {
		file := filepath.Join("..", "docs", "rules", folder+".md")
		if *update {
			if err := os.WriteFile(file, []byte(want), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := os.ReadFile(file); string(got) != want {
			t.Errorf("%s is out of date: run go test ./analyzers -run RuleReference -update", file)
		}
	}
}

// referencePages returns a page for each cloud and one for the other providers, with a table for each file.
func referencePages(rules []analyzers.Rule) map[string]string {
	slices.SortFunc(rules, func(a, b analyzers.Rule) int {
		return cmp.Or(cmp.Compare(a.Location.Path, b.Location.Path), a.Location.Line-b.Location.Line)
	})
	pages := map[string]string{}
	for i, rule := range rules {
		file := rule.Location.Path
		folder, heading := path.Dir(file), strings.TrimSuffix(path.Base(file), ".hcl")
		if referenceTitles[folder] == "" {
			folder, heading = "other", strings.TrimSuffix(path.Dir(file)+": "+heading, ": "+path.Dir(file))
		}
		if pages[folder] == "" {
			pages[folder] = fmt.Sprintf("# Rules and facts for %s\n\nThis page is generated. "+
				"`replan rules show ID` prints an entry with its conditions, sources and examples.\n", referenceTitles[folder])
		}
		isGenerated := path.Base(file) == "generated.hcl"
		if i == 0 || rules[i-1].Location.Path != file {
			beginning := "| Id | Kind | What it says |\n|---|---|---|\n"
			if isGenerated {
				beginning = "These take [a few forms](../../analyzers/internal/knowledge/generate/README.md). `replan rules TYPE` lists those of a type.\n"
			}
			pages[folder] += fmt.Sprintf("\n## [%s](../../analyzers/internal/knowledge/%s)\n\n%s", heading, file, beginning)
		}
		if !isGenerated {
			pages[folder] += fmt.Sprintf("| `%s` | %s | %s |\n", rule.ID, cmp.Or(string(rule.Kind), "fact"), strings.ReplaceAll(string(rule.Summary), "|", `\|`))
		}
	}
	return pages
}
