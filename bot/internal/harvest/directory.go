package harvest

import (
	"context"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/replan-bot/replan/internal/repo"
	"github.com/replan-bot/replan/internal/settings"
)

// configuration is the repository's, before and after the pull request.
type configuration struct {
	head, base fs.FS
	// roots are the directories in which a plan could be made.
	roots []string
	// refusal is set, and nothing else, for a repository past a limit.
	refusal error
}

func (h *Harvester) fetchConfiguration(ctx context.Context) (err error) {
	if h.config != nil {
		return nil
	}
	var c configuration
	if c.base, err = repo.Before(ctx, h.repo, h.opts.Base, h.opts.Head); err == nil {
		c.head, err = repo.At(ctx, h.repo, h.opts.Head)
	}
	if err == nil {
		c.roots, err = rootsIn(c.head)
	}
	if errors.Is(err, repo.ErrTooLarge) {
		c, err = configuration{refusal: err}, nil
	}
	if err == nil {
		h.config = &c
	}
	return err
}

func rootsIn(files fs.FS) (roots []string, err error) {
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && repo.MakesRoot(entry.Name()) {
			roots = append(roots, path.Dir(name))
		}
		return err
	})
	slices.Sort(roots)
	return slices.Compact(roots), err
}

// fitter picks those of dirs that best fit a plan's content, as [analyzers.Plan.DeclaredIn] does.
type fitter func(files fs.FS, dirs []string) []string

// maxFitted bounds the configurations that are parsed for one plan.
const maxFitted = 300

// directories returns where a plan may have been made. unit is what the input calls it.
//
// The settings decide. Otherwise names narrow the choice, the surest first, and the plan's addresses choose
// among what is left. Names can mislead, so if nothing there declares the addresses, the weakest is taken back.
func (h *harvest) directories(ctx context.Context, in input, unit string, fit fitter) ([]string, error) {
	if err := h.fetchConfiguration(ctx); err != nil || h.config.refusal != nil {
		return nil, err
	}
	roots := h.config.roots
	if dir, mapped := h.mapped(in); mapped {
		for _, below := range []string{unit, path.Dir(unit), path.Dir(in.file)} {
			if root := path.Join(dir, below); root != dir && slices.Contains(roots, root) {
				return []string{root}, nil
			}
		}
		return []string{dir}, nil
	}
	if len(roots) <= 1 {
		return roots, nil
	}
	choices, err := h.narrow(ctx, in, unit)
	if err != nil {
		return nil, err
	}
	for _, dirs := range slices.Backward(choices) {
		if len(dirs) > maxFitted {
			break
		}
		// Only the base declares what a plan deletes.
		for _, files := range []fs.FS{h.config.head, h.config.base} {
			if fitting := fit(files, dirs); len(fitting) > 0 || ctx.Err() != nil {
				return keep(fitting, isNoModule), ctx.Err()
			}
		}
	}
	return keep(choices[len(choices)-1], isNoModule), nil
}

func (h *harvest) mapped(in input) (dir string, ok bool) {
	if !in.isLog() {
		dir, ok = h.opts.Directories.Of(in.artifact)
	}
	if !ok && in.job != nil {
		dir, ok = h.opts.Directories.Of(in.job.GetName())
	}
	return dir, ok
}

// narrow returns ever fewer directories, beginning with all. Where the input itself names one, that is the only choice.
func (h *harvest) narrow(ctx context.Context, in input, unit string) ([][]string, error) {
	choices := [][]string{h.config.roots}
	add := func(dirs []string) {
		if len(dirs) < len(choices[len(choices)-1]) {
			choices = append(choices, dirs)
		}
	}
	left := func() []string { return choices[len(choices)-1] }

	if add(keep(left(), endsIn(unit))); len(left()) == 1 {
		return choices[1:], nil
	}
	if !in.isLog() {
		add(keep(left(), endsIn(path.Dir(in.file))))
		add(keep(left(), endsIn(path.Dir(unit)))) // a plan in an archive is named for its file
	}
	name := in.artifact + " " + in.file + " " + unit
	if in.job != nil {
		name += " " + in.job.GetName()
		definition, err := h.definition(ctx, in.job)
		if err != nil {
			return nil, err
		}
		var patterns settings.Patterns
		for _, dir := range definition.Directories(mentionsPlan) {
			patterns = append(patterns, dir, path.Join(dir, unit), path.Join(dir, path.Dir(in.file)))
		}
		add(keep(left(), patterns.Match))
	}
	for _, name := range []words{wordsOf(name), wordsOf(h.run.GetName())} {
		add(best(left(), func(dir string) int { return spelled(dir, name) }))
	}
	return choices, nil
}

// spelled counts the words of those folders in a path that a name spells out in full.
func spelled(dir string, name words) (n int) {
	for folder := range strings.SplitSeq(dir, "/") {
		if w := wordsOf(folder); w.within(name) {
			n += len(w)
		}
	}
	return n
}

func endsIn(tail string) func(string) bool {
	tail = path.Clean("/" + tail)
	return func(dir string) bool { return strings.HasSuffix("/"+dir, tail) }
}

func isNoModule(dir string) bool { return !slices.Contains(strings.Split(dir, "/"), "modules") }

// keep returns the directories that pass a test, or all if none does.
func keep(dirs []string, passes func(string) bool) []string {
	if kept := slices.DeleteFunc(slices.Clone(dirs), func(dir string) bool { return !passes(dir) }); len(kept) > 0 {
		return kept
	}
	return dirs
}
