package settings

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/replan-bot/replan/analyzers"
	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/github"
)

// Loaded is all that a branch says about how its pull requests are reviewed.
type Loaded struct {
	Settings
	// Rules is nil if the repository has none of its own, or if they have a mistake.
	Rules *analyzers.Rules
	// Mistakes must fail the check: the settings that a team meant may have stopped the pull request.
	Mistakes []report.Text

	repo      *github.Repo
	files     files
	inherited []report.Text // the mistakes in the owner's defaults
}

// Read reads a branch's settings and rules, over the settings in the owner's .github repository if defaults is not nil.
// The keys that a mistake leaves readable still apply.
func Read(ctx context.Context, repo *github.Repo, branch string, defaults *github.Repo) (*Loaded, error) {
	l := &Loaded{Settings: Default(), repo: repo}
	if defaults != nil && defaults.Name != repo.Name {
		shared, err := fetchDefaults(ctx, defaults)
		if err != nil && !errors.Is(err, github.ErrNoAccess) {
			return nil, fmt.Errorf("read the owner's settings: %w", err)
		}
		l.Settings, l.inherited = shared.settings(l.Settings, fmt.Sprintf("in `%s/%s`", defaults.Owner, defaults.Name))
	}
	var err error
	if l.files, err = fetch(ctx, repo, branch); err != nil {
		return nil, fmt.Errorf("read the settings: %w", err)
	}
	var own []report.Text
	l.Settings, l.Rules, own = l.files.parse(l.Settings, "on the base branch")
	l.Mistakes = slices.Concat(l.inherited, own)
	return l, nil
}

// Propose makes Mistakes those that will stand once a pull request is merged: it may mend some, and bring others.
// edited has the paths that it adds, changes or removes, a renamed file under both names. Settings and Rules stay the branch's.
func (l *Loaded) Propose(ctx context.Context, head string, edited []string) error {
	edited = slices.DeleteFunc(slices.Clone(edited), func(name string) bool { return !Concerns(name) })
	if len(edited) == 0 {
		return nil
	}
	merged := maps.Clone(l.files)
	if err := merged.fetch(ctx, l.repo, head, edited); err != nil {
		return fmt.Errorf("read the pull request's settings: %w", err)
	}
	_, _, own := merged.parse(Default(), "with this pull request")
	l.Mistakes = slices.Concat(l.inherited, own)
	return nil
}

func (f files) parse(under Settings, where string) (Settings, *analyzers.Rules, []report.Text) {
	s, mistakes := f.settings(under, where)
	rules, err := f.rules()
	if err != nil {
		mistakes = append(mistakes, report.Textf("The rules in `%s` have a mistake %s, so only the built-in ones apply: %v", rulesDir, where, err))
	}
	return s, rules, mistakes
}

func (f files) settings(s Settings, where string) (_ Settings, mistakes []report.Text) {
	found := slices.DeleteFunc([]string{File, otherFile}, func(name string) bool { return f[name] == nil })
	if len(found) == 0 {
		return s, nil
	}
	if len(found) > 1 {
		mistakes = append(mistakes, report.Textf("There are both `%s` and `%s` %s. Keep one.", File, otherFile, where))
	}
	s, err := s.Overlay(f[found[0]].text)
	if err := cmp.Or(f[found[0]].err, err); err != nil {
		mistakes = append(mistakes, report.Textf("`%s` has a mistake %s: %v.", found[0], where, err))
	}
	return s, mistakes
}
