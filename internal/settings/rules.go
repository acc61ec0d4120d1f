package settings

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/analyzers"
	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/github"
)

const (
	rulesDir     = ".github/replan"
	maxRuleFiles = 50 // each costs a request
)

// LoadRules reads a repository's own rules on a branch. If it has none, or they have a mistake, they are nil.
// The mistake is returned in words.
func LoadRules(ctx context.Context, repo *github.Repo, branch string) (_ *analyzers.Rules, mistakes []report.Text, err error) {
	_, entries, _, err := repo.Repositories.GetContents(ctx, repo.Owner, repo.Name, rulesDir, &gogithub.RepositoryContentGetOptions{Ref: branch})
	if err != nil && github.Status(err) != http.StatusNotFound {
		return nil, nil, err
	}
	entries = slices.DeleteFunc(entries, func(e *gogithub.RepositoryContent) bool { return path.Ext(e.GetName()) != ".hcl" })
	if len(entries) == 0 {
		return nil, nil, nil
	}
	if len(entries) > maxRuleFiles {
		return nil, ruleMistake(fmt.Errorf("there are more than %d files", maxRuleFiles)), nil
	}
	files := fstest.MapFS{}
	for _, entry := range entries {
		text, err := repo.File(ctx, entry.GetPath(), branch)
		if errors.Is(err, github.ErrNotSmallFile) {
			return nil, ruleMistake(fmt.Errorf("%s: %w", entry.GetName(), err)), nil
		} else if err != nil {
			return nil, nil, err
		}
		files[entry.GetName()] = &fstest.MapFile{Data: []byte(text)}
	}
	rules, err := analyzers.LoadRules(files)
	if err != nil {
		return nil, ruleMistake(err), nil
	}
	return rules, nil, nil
}

func ruleMistake(err error) []report.Text {
	first, _, _ := strings.Cut(err.Error(), "\n")
	return []report.Text{report.Text(fmt.Sprintf("The rules in `%s` have a mistake, so only the built-in ones apply: %s", rulesDir, first))}
}
