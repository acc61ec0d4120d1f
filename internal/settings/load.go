package settings

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/github"
)

// File is where a repository keeps its settings.
const File = ".github/replan.yml"

// Load reads the settings on a repository's base branch, over those in the owner's .github repository
// if defaults is not nil. A file with a mistake is left out, and the mistake is returned in words.
func Load(ctx context.Context, repo *github.Repo, branch string, defaults *github.Repo) (s Settings, mistakes []report.Text, err error) {
	s = Default()
	for _, source := range []struct {
		repo *github.Repo
		ref  string
	}{{defaults, ""}, {repo, branch}} {
		if source.repo == nil {
			continue
		}
		text, err := source.repo.File(ctx, File, source.ref)
		switch {
		case github.Status(err) == http.StatusNotFound, source.repo == defaults && errors.Is(err, github.ErrNoAccess):
			continue
		case err == nil:
			s, err = s.Overlay(text)
		case !errors.Is(err, github.ErrNotSmallFile):
			return s, nil, err
		}
		if err != nil {
			mistakes = append(mistakes, report.Text(fmt.Sprintf("`%s` in `%s/%s` has a mistake, so the defaults apply: %v.",
				File, source.repo.Owner, source.repo.Name, err)))
		}
	}
	return s, mistakes, nil
}
