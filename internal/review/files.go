package review

import (
	"context"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/repo"
)

// files are the repository's, before and after the pull request. What cannot be had is nil, and limit says why.
type files struct {
	head, base *repo.Tree
	changed    []string
	limit      report.Text
}

// files fetches them when first asked.
func (r *reader) files(ctx context.Context) (_ *files, err error) {
	if r.fetched != nil {
		return r.fetched, nil
	}
	var f files
	if f.head, err = r.commit.Revision.Files(ctx); repo.IsLasting(err) {
		f.limit = report.Textf("replan explained the plans without their configuration, so it saw less and comments on no line: %v.", err)
	} else if err == nil && r.commit.Revision.Base != "" {
		if f.base, err = r.commit.Revision.Before(ctx); err == nil {
			f.changed, err = r.commit.Revision.Changed(ctx)
		}
		if repo.IsLasting(err) {
			f.limit = report.Textf("replan cannot tell which lines the pull request edits: %v.", err)
		}
	}
	if err != nil && f.limit == "" {
		return nil, err
	}
	r.fetched = &f
	return r.fetched, nil
}

// edited returns the paths that the commit changes, from wherever that costs least.
func (r *reader) edited(ctx context.Context) (paths []string, err error) {
	if r.commit.Pull == nil && r.commit.Branch != "" && len(r.Settings.Mistakes) > 0 {
		_, err = r.files(ctx)
	}
	if r.fetched != nil && r.fetched.base != nil {
		return r.fetched.changed, nil
	} else if r.commit.Pull == nil {
		return nil, err
	}
	listed, err := r.commit.Repo.PullFiles(ctx, r.commit.Pull.GetNumber())
	if github.IsForbidden(err) {
		return nil, nil // a workflow's token may be able to write only the check
	}
	for _, file := range listed {
		paths = append(paths, file.GetFilename(), file.GetPreviousFilename())
	}
	return paths, err
}
