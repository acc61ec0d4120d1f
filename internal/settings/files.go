package settings

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/analyzers"
	"github.com/replan-bot/replan/internal/github"
)

// File is where a repository keeps its settings.
const File = ".github/replan.yml"

const (
	otherFile    = ".github/replan.yaml"
	rulesDir     = ".github/replan"
	maxRuleFiles = 50 // each costs a request
)

// Concerns reports whether a path of a repository holds settings or rules.
func Concerns(name string) bool { return name == File || name == otherFile || isRule(name) }

func isRule(name string) bool { return path.Dir(name) == rulesDir && analyzers.IsRulesFile(name) }

// files holds settings and rules by their path.
type files map[string]*file

type file struct {
	text string
	err  error // why there is no text
}

var errTooManyFiles = fmt.Errorf("there are more than %d files", maxRuleFiles)

// fetch costs one request where there is nothing to fetch.
func fetch(ctx context.Context, repo *github.Repo, ref string) (files, error) {
	names, err := list(ctx, repo, ref, path.Dir(File))
	if slices.Contains(names, rulesDir) {
		var rules []string
		rules, err = list(ctx, repo, ref, rulesDir)
		names = append(names, rules...)
	}
	if err != nil {
		return nil, err
	}
	f := files{}
	return f, f.fetch(ctx, repo, ref, slices.DeleteFunc(names, func(name string) bool { return !Concerns(name) }))
}

func fetchDefaults(ctx context.Context, repo *github.Repo) (files, error) {
	f := files{}
	err := f.fetch(ctx, repo, "", []string{File})
	if err == nil && len(f) == 0 {
		err = f.fetch(ctx, repo, "", []string{otherFile})
	}
	return f, err
}

func list(ctx context.Context, repo *github.Repo, ref, dir string) (names []string, err error) {
	_, entries, _, err := repo.Repositories.GetContents(ctx, repo.Owner, repo.Name, dir, &gogithub.RepositoryContentGetOptions{Ref: ref})
	if github.Status(err) == http.StatusNotFound {
		return nil, nil
	}
	for _, entry := range entries {
		names = append(names, entry.GetPath())
	}
	return names, err
}

// fetch replaces the named files by what they are at ref.
func (f files) fetch(ctx context.Context, repo *github.Repo, ref string, names []string) error {
	rules := 0
	for _, name := range names {
		if isRule(name) && rules == maxRuleFiles {
			f[name] = &file{err: errTooManyFiles}
			continue
		}
		text, err := repo.File(ctx, name, ref)
		switch {
		case github.Status(err) == http.StatusNotFound:
			delete(f, name)
			continue
		case err != nil && !errors.Is(err, github.ErrNotSmallFile):
			return err
		case isRule(name):
			rules++
		}
		f[name] = &file{text, err}
	}
	return nil
}

// rules returns nil if there are none. Its error is one line.
func (f files) rules() (*analyzers.Rules, error) {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(f)), func(name string) bool { return !isRule(name) })
	if len(names) == 0 {
		return nil, nil
	} else if len(names) > maxRuleFiles {
		return nil, errTooManyFiles
	}
	folder := fstest.MapFS{}
	for _, name := range names {
		if f[name].err != nil {
			return nil, fmt.Errorf("%s: %w", path.Base(name), f[name].err)
		}
		folder[path.Base(name)] = &fstest.MapFile{Data: []byte(f[name].text)}
	}
	rules, err := analyzers.LoadRules(folder)
	if err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		return nil, errors.New(first)
	}
	return rules, nil
}
