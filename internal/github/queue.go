package github

import (
	"regexp"
	"strconv"
)

var queueBranch = regexp.MustCompile(`^gh-readonly-queue/(.+)/pr-(\d{1,9})-([0-9a-f]+)$`)

// Queued is what the name of a merge queue's branch tells, although GitHub does not promise it.
type Queued struct {
	// Base is the branch that the queue is bound for, and Parent the commit ahead.
	Base, Parent string
	Pull         int
}

// ParseQueueBranch reports whether a branch is named like one of the merge queue.
func ParseQueueBranch(branch string) (Queued, bool) {
	parts := queueBranch.FindStringSubmatch(branch)
	if parts == nil {
		return Queued{}, false
	}
	pull, _ := strconv.Atoi(parts[2])
	return Queued{Base: parts[1], Parent: parts[3], Pull: pull}, true
}
