package standin

import (
	"cmp"
	"maps"
	"regexp"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	gogithub "github.com/google/go-github/v60/github"
)

func init() {
	handle("GET /repos/{owner}/{repo}/pulls/{pull_number}/files", "pull_requests=read", onPull(listFiles))
}

const (
	maxPullFiles  = 3000
	maxPatchBytes = 1 << 20
)

// patch returns the hunks of a file at a commit of the pull request.
// It is empty for a file that is unchanged, or too large to show.
func (p *Pull) patch(at *commit, path string) string {
	base := mergeBase(p.repo.branches[p.base], at)
	unified := udiff.Unified("a", "b", base.files[path], at.files[path])
	if start := strings.Index(unified, "@@"); start >= 0 && len(unified) <= maxPatchBytes {
		return strings.TrimSuffix(unified[start:], "\n")
	}
	return ""
}

var newSide = regexp.MustCompile(`(?m)^@@ \S+ \+(\d+)(?:,(\d+))? @@`)

// inHunk reports whether one hunk holds the lines from first to last.
func inHunk(patch string, first, last int) bool {
	for _, match := range newSide.FindAllStringSubmatch(patch, -1) {
		start, _ := strconv.Atoi(match[1])
		count, err := strconv.Atoi(match[2])
		if err != nil {
			count = 1
		}
		if start <= first && last < start+count {
			return true
		}
	}
	return false
}

func listFiles(c *call, p *Pull) reply {
	before, after := mergeBase(p.repo.branches[p.base], p.head).files, p.head.files
	both := maps.Clone(before)
	maps.Copy(both, after)
	var list []*gogithub.CommitFile
	for _, path := range both.paths() {
		if before[path] == after[path] || len(list) == cmp.Or(c.repo.mostListed, maxPullFiles) {
			continue
		}
		file := &gogithub.CommitFile{Filename: &path, Status: gogithub.String("modified")}
		switch "" {
		case before[path]:
			*file.Status = "added"
		case after[path]:
			*file.Status = "removed"
		}
		if patch := p.patch(p.head, path); patch != "" {
			file.Patch = &patch
		}
		list = append(list, file)
	}
	return ok(page(c, list))
}
