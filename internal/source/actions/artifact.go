package actions

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/names"
	"github.com/replan-bot/replan/internal/source"
)

// artifact is one that is worth a download.
type artifact struct {
	*gogithub.Artifact
	run    *run
	budget *budget
	most   int64
}

// uploads goes by names to decide what is worth a download, and what it is a fault to miss.
// The others have a budget of their own, so that they cannot use up that of the plans.
func (r *run) uploads(plans, others *budget) (inputs []source.Input) {
	mayPlan := r.usesTool || slices.ContainsFunc(r.jobs, func(j *job) bool { return j.mayPlan })
	for _, listed := range newestByName(r.artifacts) {
		name, limits := listed.GetName(), r.search.limits
		a := artifact{Artifact: listed, run: r, budget: others, most: limits.otherArtifact}
		_, mapped := r.search.Settings.Directories.Of(name)
		in := source.Input{ID: fmt.Sprint("artifact/", a.GetID()), Label: a.file("").Label, Expected: r.GetUpdatedAt().Add(listLag)}
		if in.Promised = mapped || r.namesPlan(name); in.Promised {
			a.budget = plans
		}
		if in.Promised || names.MentionsTool(name) {
			a.most = limits.artifact
		}
		if in.Promised || a.GetSizeInBytes() <= a.most && (mayPlan || names.MentionsEither(name)) {
			in.Open = func(ctx context.Context) (source.Content, error) { return a.open(ctx, in.Promised) }
			inputs = append(inputs, in)
		}
	}
	return inputs
}

// newestByName drops what a partial re-run has uploaded again.
func newestByName(all []*gogithub.Artifact) []*gogithub.Artifact {
	all = slices.SortedFunc(slices.Values(all), func(a, b *gogithub.Artifact) int {
		return cmp.Or(cmp.Compare(a.GetName(), b.GetName()), cmp.Compare(b.GetID(), a.GetID()))
	})
	return slices.CompactFunc(all, func(a, b *gogithub.Artifact) bool { return a.GetName() == b.GetName() })
}

// namesPlan needs the tool too, since other tools also have plans.
func (r *run) namesPlan(name string) bool {
	return names.MentionsPlan(name) && (r.usesTool || names.MentionsTool(name))
}

func (a artifact) open(ctx context.Context, promised bool) (source.Content, error) {
	d, err := (*download)(nil), errTooLarge
	if a.GetSizeInBytes() <= a.most {
		d, err = a.budget.download(ctx, fmt.Sprintf("actions/artifacts/%d/zip", a.GetID()), a.most)
	}
	switch {
	case errors.Is(err, errTooLarge):
		return source.Content{}, &source.Refusal{Why: report.Textf("The artifact is larger than %s, the most that replan downloads. Print the plan in the job's log instead.", size(a.most))}
	case errors.Is(err, source.ErrMissing) && a.GetExpired():
		return source.Content{}, source.ErrExpired
	case err != nil:
		return source.Content{}, err
	}
	// A binary plan is a zip file too. One that was uploaded raw has another type, but may be named *.zip.
	if strings.Contains(d.contentType, "zip") {
		files, isArchive, err := a.unpack(d, promised)
		if err != nil {
			d.Discard()
		}
		if isArchive {
			return source.Content{Files: files, Close: d.Discard}, err
		}
	}
	whole := a.file("")
	whole.Promised = promised
	return source.Content{Files: []source.File{d.whole(whole)}, Close: d.Discard}, nil
}

// file describes a file in the artifact, or with no path the artifact itself.
func (a artifact) file(path string) source.File {
	attempt := a.attempt()
	j := a.run.uploader(names.Of(a.GetName(), path))
	if j != nil {
		attempt = min(attempt, j.attempt())
	}
	return a.run.file(source.Label{Origin: a.run.origin(attempt, j), Name: a.GetName(), Path: path}, a.GetName(), j)
}

// attempt returns the one in which the artifact was uploaded, as far as times tell. GitHub does not.
func (a artifact) attempt() int {
	attempt, created := a.run.GetRunAttempt(), a.GetCreatedAt().Time
	if attempt == 1 || created.IsZero() || !created.Before(a.run.GetRunStartedAt().Time) {
		return attempt
	}
	attempt--
	for _, j := range a.run.allJobs {
		if j.CompletedAt != nil && !j.GetCompletedAt().Before(created) {
			attempt = min(attempt, int(j.GetRunAttempt()))
		}
	}
	return attempt
}

// uploader returns the job that an artifact is from, as far as names tell. GitHub does not.
func (r *run) uploader(name names.Words) *job {
	jobs := names.Best(r.jobs, func(j *job) int {
		shared := j.words.Shared(name)
		switch {
		case !j.mayPlan, j.GetConclusion() == "skipped", shared == 0 && j.stopped() && !j.planned:
			return -1
		case j.planned:
			return 2*shared + 1
		}
		return 2 * shared
	})
	if len(jobs) == 1 {
		return jobs[0]
	}
	return nil
}
