package actions

import (
	"context"
	"errors"
	"fmt"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/source"
)

// logs returns those of the jobs that may have planned. A job that uploaded a plan may have printed others.
func (r *run) logs(b *budget) (inputs []source.Input) {
	for _, j := range r.jobs {
		if !j.mayPlan || j.GetConclusion() == "skipped" || !j.completed() && !r.finished() {
			continue
		}
		in := source.Input{ID: fmt.Sprint("log/", j.GetID(), "/", j.GetStatus())}
		in.Label = source.Label{Origin: r.origin(j.attempt(), j), Name: j.GetName(), Log: true, Planned: j.planned}
		// A job that no runner took has no steps and no log, and one that was cancelled may have lost its log.
		hasLog := len(j.Steps) > 0 && j.GetConclusion() != "cancelled"
		in.Promised = in.Planned && j.GetConclusion() != "cancelled"
		in.Expected = j.GetCompletedAt().Add(listLag)
		in.Open = func(ctx context.Context) (source.Content, error) {
			log, err := b.download(ctx, fmt.Sprintf("actions/jobs/%d/logs", j.GetID()), r.search.limits.log)
			switch {
			case errors.Is(err, errTooLarge):
				return source.Content{}, &source.Refusal{Why: report.Textf("The log is larger than %s, the most that replan downloads.", size(r.search.limits.log))}
			case errors.Is(err, source.ErrMissing) && !hasLog:
				return source.Content{}, nil
			case err != nil:
				return source.Content{}, err
			}
			return source.Content{Files: []source.File{log.whole(r.file(in.Label, "", j))}, Close: log.Discard}, nil
		}
		inputs = append(inputs, in)
	}
	return inputs
}

// file adds what the settings and the workflow say of a file's directory. The artifact's name is empty for a log, and j may be nil.
func (r *run) file(label source.Label, artifact string, j *job) source.File {
	f, mapped := source.File{Label: label}, false
	if artifact != "" {
		f.Dir, mapped = r.search.Settings.Directories.Of(artifact)
	}
	if j != nil && !mapped {
		f.Dir, mapped = r.search.Settings.Directories.Of(j.GetName())
		f.Patterns = j.dirs
	}
	if !mapped {
		f.Dir = ""
	}
	return f
}
