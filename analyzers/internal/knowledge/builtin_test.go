package knowledge

import (
	"bytes"
	"strings"
	"testing"
)

// An entry that stands in the wrong folder would be silently dead.
func TestEachEntryIsFoundForItsTypes(t *testing.T) {
	t.Parallel()
	parsed, err := Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for entry, alone := range parsed.each() {
		for _, pattern := range entry.Resources {
			found := false
			for e, set := range builtinAbout(strings.ReplaceAll(pattern, "*", "x")).each() {
				found = found || e.ID == entry.ID && bytes.Equal(encode(set), encode(alone))
			}
			if !found {
				t.Errorf("%s is not found whole for %s: put it in its provider's folder", entry.ID, pattern)
			}
		}
	}
}

func TestCompiledIsCurrent(t *testing.T) {
	t.Parallel()
	want, err := Compile()
	if err != nil {
		t.Fatal(err)
	}
	for name, data := range want {
		if got, _ := compiled.ReadFile("compiled/" + name); !bytes.Equal(got, data) {
			t.Errorf("compiled/%s is stale: run go generate ./analyzers/internal/knowledge", name)
		}
	}
}
