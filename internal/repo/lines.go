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

// span is a range of lines in a file.
type span struct {
	path        string
	first, last int
}

// move changes each place that a report names. A place that has no new one is dropped, and an edit takes its whole fix's with it.
func move(r *report.Report, to func(span) (span, bool)) {
	for i := range r.Findings {
		f := &r.Findings[i]
		if at := f.Location; at != nil { // findings may share a location or a fix, so each gets a copy
			f.Location = nil
			if s, ok := to(span{at.Path, at.Line, at.Line}); ok {
				f.Location = &report.Location{Path: s.path, Line: s.first}
			}
		}
		if f.Fix == nil {
			continue
		}
		fix := *f.Fix
		fix.Edits = nil
		for _, edit := range f.Fix.Edits {
			s, ok := to(span{edit.Path, edit.StartLine, edit.EndLine})
			if !ok {
				fix.Edits = nil
				break
			}
			fix.Edits = append(fix.Edits, report.Edit{Path: s.path, StartLine: s.first, EndLine: s.last, Text: edit.Text})
		}
		f.Fix = &fix
	}
}

// Root makes paths that start in dir start at the repository's root. It drops those that lead out of the
// repository or into downloaded modules, and all of them if dir is empty: a wrong line is worse than none.
func Root(r *report.Report, dir string) {
	move(r, func(s span) (span, bool) {
		s.path = path.Join(dir, s.path)
		return s, dir != "" && fs.ValidPath(s.path) && !strings.Contains("/"+s.path, "/.terraform/")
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
	move(r, func(s span) (span, bool) {
		var shift *shift
		if err == nil {
			shift, err = a.shift(ctx, version{commit, s.path})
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
func (s *shift) apply(lines span) (span, bool) {
	if s == nil {
		return lines, false
	}
	by := 0
	for _, r := range s.runs {
		switch {
		case r.first+r.removed <= lines.first:
			by += r.added - r.removed
		case r.first <= lines.last:
			return lines, false
		}
	}
	return span{lines.path, lines.first + by, lines.last + by}, true
}
