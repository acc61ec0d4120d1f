package joblog

import (
	"regexp"
	"strings"
)

// workspace is where GitHub's runners check a repository out.
var workspace = regexp.MustCompile(`^(?:/.*?/(?:_?work|__w)/[^/]+/[^/]+|/__w/[^/]+/[^/]+|/github/workspace|\.)(?:/|$)`)

// unitName makes a unit's path relative to the repository, where it can tell.
func unitName(path string) string {
	path, _, _ = strings.Cut(path, "/.terragrunt-cache")
	if strings.HasPrefix(path, "/") || strings.HasPrefix(path, ".") {
		return path[len(workspace.FindString(path)):]
	}
	return path
}

// onlyFoundChanges reports whether what Terragrunt calls a failure is the status 2 of -detailed-exitcode.
func onlyFoundChanges(lines []string) (found bool) {
	for _, line := range lines {
		if strings.HasSuffix(line, "exit status 1") {
			return false
		}
		found = found || strings.HasSuffix(line, "exit status 2")
	}
	return found
}
