package analysis

import (
	"regexp"
	"strings"
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Ids and commits have the shape of a checksum too, and a reviewer needs to see those. So the name must agree.
var (
	checksumName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)hash|checksum|md5|sha_?(?:1|256|512)|etag|^(?:triggers|triggers_replace|keepers|user_data)(?:\.|$)`)
	})
	otherName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(?:^|[._])(?:ids?|ref|key|version|tag|sha)$|commit|git|revision|fingerprint|thumbprint|cert`)
	})
	checksum = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:[0-9a-f]{32}|[0-9a-f]{40}|[0-9a-f]{64}|[0-9a-f]{128}|[\w+/]{22}==|[\w+/]{27}=|[\w+/]{43}=|[\w+/]{86}==)$`)
	})
)

// isOfChecksums reports whether an edit puts one checksum in the place of another.
func isOfChecksums(edit *diff.Node) bool {
	const shortest = 24
	size := len(edit.Before.Text())
	if size < shortest || size != len(edit.After.Text()) {
		return false
	}
	isChecksum := func(v plan.Value) bool { return !v.IsSensitive() && checksum().MatchString(v.Text()) }
	name := strings.Join(edit.Path().Names(), ".")
	return isChecksum(edit.Before) && isChecksum(edit.After) && checksumName().MatchString(name) && !otherName().MatchString(name)
}
