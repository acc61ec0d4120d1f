package actions

import (
	"context"
	"errors"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/repo"
	"github.com/replan-bot/replan/internal/source/actions/workflow"
)

// definition returns a run's workflow file, or nil if it is not to be had.
func (s *search) definition(ctx context.Context, r *github.Run) (*workflow.File, error) {
	name, _, _ := strings.Cut(r.Path, "@")
	if path.Dir(name) != ".github/workflows" || strings.Contains(name, "..") {
		return nil, nil //nolint:nilnil // one of GitHub's own workflows, or of another repository
	}
	head, err := s.Revision.Files(ctx)
	if repo.IsLasting(err) {
		return s.fetchDefinition(ctx, name, r.GetHeadSHA())
	} else if err != nil {
		return nil, err
	}
	// A run for a pull request is of its merge, which also has the workflows that the base has gained.
	places := []func() fs.FS{func() fs.FS { return head }, func() fs.FS { return s.Revision.Tip(ctx) }}
	if r.GetEvent() == "pull_request_target" || r.GetEvent() == OnRequest {
		slices.Reverse(places)
	}
	for _, place := range places {
		if files := place(); files != nil {
			if text, err := fs.ReadFile(files, name); err == nil {
				return workflow.Parse(string(text), files), nil
			}
		}
	}
	return nil, nil //nolint:nilnil // as above
}

func (s *search) fetchDefinition(ctx context.Context, name, commit string) (*workflow.File, error) {
	text, err := s.Repo.File(ctx, name, commit)
	if github.Status(err) == http.StatusNotFound || errors.Is(err, github.ErrNotSmallFile) {
		err = nil
	}
	return workflow.Parse(text, nil), err
}
