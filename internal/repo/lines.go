package repo

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/github"
)

// Root makes paths that start in dir start at the repository's root. It drops those that lead out of the
// repository or into downloaded modules, and all of them if dir is empty: a wrong line is worse than none.
func Root(r *report.Report, dir string) {
	r.Relocate(func(s report.Span) (report.Span, bool) {
		s.Path = path.Join(dir, s.Path)
		return s, dir != "" && fs.ValidPath(s.Path) && !strings.Contains("/"+s.Path, "/.terraform/")
	})
}

// maxFilesCompared bounds the requests that reports can cause.
const maxFilesCompared = 100

// Aligner moves lines to the head of a pull request. A workflow checks out a merge with the base,
// so the lines that it reports are off in a file that the base has changed too.
type Aligner struct {
	Repo *github.Repo
	Head string

	shifts map[version]*shift
}

type version struct{ commit, path string }

// Align takes a report with paths from the repository's root, and the commit whose lines it names, or "" for the head.
func (a *Aligner) Align(ctx context.Context, r *report.Report, commit string) (err error) {
	if commit == "" || commit == a.Head {
		return nil
	}
	r.Relocate(func(s report.Span) (report.Span, bool) {
		if s.First == 0 {
			return s, true
		}
		var shift *shift
		if err == nil {
			shift, err = a.shift(ctx, version{commit, s.Path})
		}
		return shift.apply(s)
	})
	return err
}

// shift is nil for a file that cannot be compared.
func (a *Aligner) shift(ctx context.Context, v version) (*shift, error) {
	if s, seen := a.shifts[v]; seen || len(a.shifts) == maxFilesCompared {
		return s, nil
	}
	if a.shifts == nil {
		a.shifts = map[version]*shift{}
	}
	var head string
	planned, err := a.Repo.File(ctx, v.path, v.commit)
	if err == nil {
		head, err = a.Repo.File(ctx, v.path, a.Head)
	}
	switch {
	case err == nil:
		a.shifts[v] = newShift(planned, head)
	case github.Status(err) == http.StatusNotFound, errors.Is(err, github.ErrNotSmallFile), strings.Contains(v.path, ".."): // the client refuses such a name
		a.shifts[v] = nil
	default:
		return nil, fmt.Errorf("compare a planned file with the head's: %w", err)
	}
	return a.shifts[v], nil
}

// shift is how the lines of a file have moved, as the runs of lines that differ, in order.
type shift struct{ runs []run }

// run puts added lines in the place of the removed ones that begin at line first.
type run struct{ first, removed, added int }

func newShift(before, after string) *shift {
	var s shift
	// Counting lines by their ends needs the last to have one.
	before, after = strings.TrimSuffix(before, "\n")+"\n", strings.TrimSuffix(after, "\n")+"\n"
	line, offset := 1, 0
	for _, edit := range udiff.Lines(before, after) {
		line, offset = line+strings.Count(before[offset:edit.Start], "\n"), edit.Start
		s.runs = append(s.runs, run{line, strings.Count(before[edit.Start:edit.End], "\n"), strings.Count(edit.New, "\n")})
	}
	return &s
}

// apply fails for lines that are not the same in both versions.
func (s *shift) apply(lines report.Span) (report.Span, bool) {
	if s == nil {
		return lines, false
	}
	by := 0
	for _, r := range s.runs {
		switch {
		case r.first+r.removed <= lines.First:
			by += r.added - r.removed
		case r.first <= lines.Last:
			return lines, false
		}
	}
	return report.Span{Path: lines.Path, First: lines.First + by, Last: lines.Last + by}, true
}

// FollowLinks moves a report's lines from symbolic links to the files that a pull request shows. Its paths start at the root of files.
func FollowLinks(r *report.Report, files fs.FS) {
	resolved := map[string]string{}
	r.Relocate(func(s report.Span) (report.Span, bool) {
		if _, seen := resolved[s.Path]; !seen {
			resolved[s.Path], _ = Real(files, s.Path)
		}
		s.Path = resolved[s.Path]
		return s, s.Path != ""
	})
}
