package hcp

import (
	"cmp"
	"context"
	"io/fs"
	"path"
	"strings"
	"time"

	"github.com/replan-bot/replan/internal/source"
)

// Tasks keeps sealed tasks until they are answered.
type Tasks interface {
	// Tasks returns those of a pull request's commit.
	Tasks(ctx context.Context, repoID int64, pull int, commit string) ([][]byte, error)
	DropTask(ctx context.Context, id string) error
}

// Source is the tasks that wait for a result. Only the review's memory has the plans of the others.
type Source struct {
	Site  *Site
	Tasks Tasks
}

const hintPrefix = "hcp/"

// Hint returns what tells the source that a task has come.
func Hint(t *Task) string { return hintPrefix + t.ID }

func countHints(hints []string) (n int) {
	for _, hint := range hints {
		if strings.HasPrefix(hint, hintPrefix) {
			n++
		}
	}
	return n
}

// Find implements [source.Source].
func (s Source) Find(ctx context.Context, commit *source.Commit) (found source.Found, err error) {
	seen := countHints(commit.Hints)
	if seen == 0 || commit.Pull == nil {
		found.Unmoved = func(hints []string, _ bool) bool { return countHints(hints) == 0 }
		return found, nil
	}
	sealed, err := s.Tasks.Tasks(ctx, commit.Pull.GetBase().GetRepo().GetID(), commit.Pull.GetNumber(), commit.SHA)
	for _, data := range sealed {
		if t := s.Site.Unseal(data); t != nil {
			in := s.input(t)
			found.Inputs, found.Runs = append(found.Inputs, in), append(found.Runs, in.Run)
			found.Due = append(found.Due, source.Due{Origin: in.Origin, Plans: 1, NeverMade: true, Why: "HCP Terraform did not give the plan in time.", Cure: "Start a new run."})
		}
	}
	found.Unmoved = func(hints []string, _ bool) bool { return countHints(hints) == seen }
	return found, err
}

func (s Source) input(t *Task) source.Input {
	made := cmp.Or(t.Created, t.Received)
	f := source.File{Label: source.Label{Name: t.Workspace, Promised: true, Origin: source.Origin{
		Pipeline: hintPrefix + t.WorkspaceID, Run: hintPrefix + t.Run, Title: "HCP Terraform", Job: t.Workspace, URL: t.RunURL, Started: made, Ended: made,
	}}}
	if dir := path.Clean(strings.TrimLeft(t.Dir, "/")); fs.ValidPath(dir) {
		f.Dir = dir
	}
	return source.Input{
		ID: f.Run + "/plan", Label: f.Label, Expected: t.Received.Add(Lifetime - 5*time.Minute),
		Open: func(ctx context.Context) (source.Content, error) { return s.Site.plan(ctx, t, f) },
		Answer: func(ctx context.Context, v source.Verdict) error {
			if err := s.Site.Answer(ctx, t, v); err != nil {
				return err
			}
			return s.Tasks.DropTask(ctx, t.ID)
		},
	}
}
