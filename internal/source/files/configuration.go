package files

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers"
	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/repo"
	"github.com/replan-bot/replan/internal/source/files/gitfs"
)

// configuration is what --dir and --base name. Either side may be absent.
type configuration struct {
	head, base tree
	// tip is the revision that --base names. base is then where the branch left it.
	tip fs.FS
	// changed is nil unless it is known without reading both sides.
	changed   []string
	revisions []*gitfs.FS
}

// tree is a root module within files that reach up to its local modules and Terragrunt parents.
type tree struct {
	files fs.FS
	dir   string
	// workTree is the root of files, if that is a git work tree.
	workTree string
}

func openConfiguration(ctx context.Context, dir, base string) (*configuration, error) {
	var c configuration
	var err error
	if dir != "" {
		if c.head, err = openTree(dir); err != nil {
			return nil, fmt.Errorf("--dir %s: %w", dir, err)
		}
	}
	if base != "" {
		if err := c.openBase(ctx, base); err != nil {
			return nil, fmt.Errorf("--base %s: %w", base, err)
		}
	}
	return &c, nil
}

func (c *configuration) openBase(ctx context.Context, base string) (err error) {
	switch info, statErr := os.Stat(base); {
	case statErr == nil && info.IsDir():
		if c.base, err = openTree(base); c.base == c.head {
			c.changed = []string{}
		}
		return err
	case c.head.files == nil:
		return errors.New("this is no folder, and a git revision needs --dir")
	case c.head.workTree == "":
		return errors.New("this is no folder, and cannot be a revision since --dir is not in a git work tree")
	}
	revision, err := c.openRevision(ctx, base)
	if err != nil {
		return fmt.Errorf("this is no folder, and %w", err)
	}
	// What the revision has gained since the branch left it is no edit of the branch's.
	if fork := gitfs.MergeBase(ctx, c.head.workTree, base); fork != "" {
		c.tip = revision
		if revision, err = c.openRevision(ctx, fork); err != nil {
			return err
		}
	}
	c.base = tree{files: revision, dir: c.head.dir}
	c.changed, err = revision.Changed(ctx, c.head.workTree)
	return err
}

func (c *configuration) openRevision(ctx context.Context, name string) (*gitfs.FS, error) {
	revision, err := gitfs.Open(ctx, c.head.workTree, name)
	if err == nil {
		c.revisions = append(c.revisions, revision)
	}
	return revision, err
}

// ensureBase fetches the repository's earlier files, unless there is a base or one has been asked for.
func (c *configuration) ensureBase(ctx context.Context, fetch func(context.Context, string) (fs.FS, error)) (err error) {
	if c.base.dir == "" && c.head.workTree != "" {
		c.base.dir = c.head.dir
		c.base.files, err = fetch(ctx, c.detachedCommit())
	}
	return err
}

func (c *configuration) close() {
	for _, revision := range c.revisions {
		revision.Close()
	}
}

// openTree roots a folder at its git work tree, or else at the root of the file system.
func openTree(dir string) (tree, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir) // "../modules" leads from where the folder really is
	}
	if err != nil {
		return tree{}, withoutPath(err)
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return tree{}, errors.New("this is no folder")
	}
	var t tree
	root := dir
	for ; ; root = filepath.Dir(root) {
		if _, err := os.Lstat(filepath.Join(root, ".git")); err == nil {
			t.workTree = root
		}
		if t.workTree != "" || root == filepath.Dir(root) {
			break
		}
	}
	inside, err := filepath.Rel(root, dir)
	t.files, t.dir = os.DirFS(root), filepath.ToSlash(inside)
	return t, err
}

func (c *configuration) dirInRepository() string {
	if c.head.workTree == "" {
		return ""
	}
	return c.head.dir
}

// origin places the report on a plan whose root module is in dir. Where there is none, its lines are the saved plan's own.
func (c *configuration) origin(dir string) report.Origin {
	if c.head.workTree == "" {
		return report.Origin{}
	}
	entries, _ := fs.ReadDir(c.head.files, dir)
	if !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return repo.MakesRoot(e.Name()) }) {
		return report.Origin{}
	}
	return report.Origin{Dir: c.head.dir, Commit: c.detachedCommit()}
}

// detachedCommit reads git's own file, which spares starting git. A linked work tree has none there, and counts as a branch.
func (c *configuration) detachedCommit() string {
	head, _ := fs.ReadFile(c.head.files, ".git/HEAD")
	if commit := strings.TrimSpace(string(head)); strings.Trim(commit, "0123456789abcdef") == "" {
		return commit
	}
	return ""
}

// optionsFor returns the configuration of the plan with that name. A Terragrunt run has many plans,
// each named for its unit's folder. If that folder is below --dir it is the root module, and is returned too.
func (c *configuration) optionsFor(name string) (opts analyzers.Options, unit string) {
	opts = analyzers.Options{Head: c.head.files, Dir: c.head.dir, Base: c.base.files, BaseDir: c.base.dir, Changed: c.changed, Tip: c.tip}
	if unit = path.Clean(name); opts.Head == nil || unit == "." || !fs.ValidPath(unit) {
		return opts, ""
	}
	if info, err := fs.Stat(opts.Head, path.Join(opts.Dir, unit)); err != nil || !info.IsDir() {
		return opts, ""
	}
	opts.Dir, opts.BaseDir = path.Join(opts.Dir, unit), path.Join(opts.BaseDir, unit)
	return opts, unit
}

// prefixPaths makes a unit's paths relative to --dir.
func prefixPaths(r *report.Report, unit string) {
	if unit == "" {
		return
	}
	r.Relocate(func(s report.Span) (report.Span, bool) {
		s.Path = path.Join(unit, s.Path)
		return s, true
	})
}

// followLinks moves a report's lines from symbolic links to the files that git has them in.
func (c *configuration) followLinks(r *report.Report) {
	if c.head.workTree == "" {
		return
	}
	resolved := map[string]string{}
	r.Relocate(func(s report.Span) (report.Span, bool) {
		if _, seen := resolved[s.Path]; !seen {
			resolved[s.Path] = s.Path
			name := path.Join(c.head.dir, s.Path)
			if target, inside := repo.Real(c.head.files, name); inside && target != name {
				relative, _ := filepath.Rel(c.head.dir, target) // both start at the root
				resolved[s.Path] = filepath.ToSlash(relative)
			}
		}
		s.Path = resolved[s.Path]
		return s, true
	})
}
