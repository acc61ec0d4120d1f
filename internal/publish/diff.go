package publish

import (
	"context"
	"regexp"
	"slices"
	"strconv"
)

// Anchor is a range of lines in a file of the head commit.
type Anchor struct {
	Path        string
	First, Last int
}

func (a Anchor) holds(b Anchor) bool {
	return a.Path == b.Path && a.First <= b.First && b.First <= b.Last && b.Last <= a.Last
}

// hunks holds the ranges that a pull request's diff shows, by path.
type hunks map[string][]Anchor

// Diff is what a publisher has learnt of a pull request's diff. It holds while the head and the base stay.
type Diff struct{ hunks hunks }

// Files counts those that it has.
func (d Diff) Files() int { return len(d.hunks) }

// hold reports whether GitHub takes a comment there: one hunk must hold all its lines.
func (d hunks) hold(a Anchor) bool {
	return slices.ContainsFunc(d[a.Path], func(hunk Anchor) bool { return hunk.holds(a) })
}

var hunkHeader = regexp.MustCompile(`(?m)^@@ -[\d,]+ \+(\d+)(?:,(\d+))? @@`)

// diff fetches the pull request's diff. A file or a whole diff that is too large for GitHub to show has no hunks.
func (p *Publisher) diff(ctx context.Context) (hunks, error) {
	if p.Diff.hunks != nil {
		return p.Diff.hunks, nil
	}
	files, err := p.Repo.PullFiles(ctx, p.Pull)
	if err != nil {
		return nil, err
	}
	diff := hunks{}
	for _, file := range files {
		for _, header := range hunkHeader.FindAllStringSubmatch(file.GetPatch(), -1) {
			first, _ := strconv.Atoi(header[1])
			count, missing := strconv.Atoi(header[2])
			if missing != nil {
				count = 1
			}
			diff[file.GetFilename()] = append(diff[file.GetFilename()], Anchor{file.GetFilename(), first, first + count - 1})
		}
	}
	p.Diff.hunks = diff
	return diff, nil
}
