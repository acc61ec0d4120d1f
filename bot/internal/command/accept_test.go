package command

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestAcceptance(t *testing.T) {
	exists := func(id string) bool {
		return slices.ContainsFunc([]string{"1a2b3c77", "abcdef00"}, func(hash string) bool { return strings.HasPrefix(hash, id) })
	}
	for argument, want := range map[string]string{
		"1a2b3c it is empty":          "[1a2b3c] it is empty",
		"1a2b3c abcdef both":          "[1a2b3c abcdef] both",
		"`1A2B3C`, `abcd`: both":      "[1a2b3c abcd] both",
		"1a2b3c,abcdef both":          "[1a2b3c abcdef] both",
		"1a2b3c 9a2b3c a typo":        "[1a2b3c 9a2b3c] a typo",
		"1a2b3c added by mistake":     "[1a2b3c] added by mistake",
		"1a2b3c decade old":           "[1a2b3c] decade old",
		"1a2b3c 2027 is soon enough":  "[1a2b3c] 2027 is soon enough",
		"1a2b3c 9f8e7d6 has the cure": "[1a2b3c] 9f8e7d6 has the cure",
		"1a2b3c abcdef":               "[1a2b3c abcdef] ",
		"1a2b3c abcdef <reason>":      "[1a2b3c abcdef] ",
		"all of them":                 "[] all of them",
	} {
		ids, reason := Acceptance(argument, exists)
		if got := fmt.Sprintf("%v %s", ids, reason); got != want {
			t.Errorf("%q gives %q, want %q", argument, got, want)
		}
	}
}
