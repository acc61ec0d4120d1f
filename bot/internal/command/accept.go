package command

import (
	"regexp"
	"strings"
)

var (
	leadingID = regexp.MustCompile("^`?([0-9a-fA-F]{4,64})`?(?:[,;:]\\s*|\\s+|$)")
	// looksLikeID is true of an id as replan prints it, and not of a word such as "decade", a year or a commit.
	looksLikeID = regexp.MustCompile(`^[a-f]*[0-9]`).MatchString
)

const idLength = 6

// Acceptance splits the argument of [Accept] into ids and a reason, which is empty if it is missing.
// A later word of hexadecimal digits is an id if a finding has it, or if it looks like one, so that a typo does not pass for the reason.
func Acceptance(argument string, exists func(id string) bool) (ids []string, reason string) {
	for {
		match := leadingID.FindStringSubmatch(argument)
		if match == nil {
			break
		}
		id := strings.ToLower(match[1])
		if printed := len(id) == idLength && looksLikeID(id); len(ids) > 0 && !printed && !exists(id) {
			break
		}
		ids, argument = append(ids, id), argument[len(match[0]):]
	}
	if argument == "<reason>" {
		return ids, ""
	}
	return ids, argument
}
