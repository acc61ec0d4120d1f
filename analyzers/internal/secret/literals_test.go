package secret

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func textOf(pieces ...string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 14), func(parts []string) string { return strings.Join(parts, "") })
}

func TestLiteralsAndWordsAreThoseOfThePattern(t *testing.T) {
	pattern := regexp.MustCompile(literalSource + `|\b\w[\w-]{4,}\w\b`)
	rapid.Check(t, func(t *rapid.T) {
		text := textOf(`"`, `"`, `\`, "\n", " ", "-", ".", "_", "12", "345", "abc", "é").Draw(t, "text")
		var got [][]int
		for start, word := range literalsAndWords(text) {
			got = append(got, []int{start, start + len(word)})
		}
		if want := pattern.FindAllStringIndex(text, -1); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%q has %v, want %v", text, got, want)
		}
	})
}

func TestNoAssignmentOfASecretIsPassedOver(t *testing.T) {
	for _, words := range []map[string]bool{passwordWords, tokenWords, keyWords} {
		for word := range maps.Keys(words) {
			if len(assignments("MY_"+strings.ToUpper(word)+"=h7Qz91xKp0")) == 0 {
				t.Errorf("a value of %s is not found", word)
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		text := textOf("token", "Password", "x", "=", ":", " ", "\n", `"`, "--", "<", ">", "_").Draw(t, "text")
		for _, at := range named().FindAllStringSubmatchIndex(text, -1) {
			if start, end := matchedGroup(at); hintOf(text[start:end]) >= maybeKey && !mayAssignSecret(text) {
				t.Fatalf("%q is passed over", text)
			}
		}
	})
}
