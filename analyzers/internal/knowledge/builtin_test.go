package knowledge

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A block that is laid out in another way, or stands in the wrong folder, would be silently dead.
func TestCuttingByLayoutFindsWhatParsingFinds(t *testing.T) {
	t.Parallel()
	parsed, err := Builtin()
	if err != nil {
		t.Fatal(err)
	}
	argument := regexp.MustCompile(`\n  \w+`)
	for _, entry := range parsed.Entries() {
		for _, pattern := range entry.Resources {
			found := builtinAbout(strings.ReplaceAll(pattern, "*", "x")).Entries()
			if !slices.ContainsFunc(found, func(e *Entry) bool { return e.ID == entry.ID }) {
				t.Errorf("%s is not found for %s: format it as terraform fmt would, in its provider's folder", entry.ID, pattern)
			}
		}
		kept := append(argument.FindAllString(withoutExamples(entry.Text), -1), "\n  examples", "\n  look_alikes")
		for _, name := range argument.FindAllString(entry.Text, -1) {
			if !slices.Contains(kept, name) {
				t.Errorf("%s: put %s before the examples", entry.ID, strings.TrimSpace(name))
			}
		}
	}
}
