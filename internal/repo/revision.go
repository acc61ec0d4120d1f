package repo

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"slices"
	"sync"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/internal/cache"
	"github.com/replan-bot/replan/internal/github"
)

// ErrRefused is wrapped by the error for files or a comparison that GitHub will not give, however often it is asked.
var ErrRefused = errors.New("GitHub refuses")

// IsLasting reports whether another try would meet the same error. Such an error may be shown.
func IsLasting(err error) bool { return errors.Is(err, ErrTooLarge) || errors.Is(err, ErrRefused) }

// Cache lets all reviews share one download of a commit.
type Cache struct {
	trees, modules *cache.Cache[key, download]
	collaborators  *cache.Cache[key, []string]
	forks          *cache.Cache[key, fork]
}

type key struct{ repo, commits string }

// download is a tree, or the limit that it is past.
type download struct {
	tree  *Tree
	limit error
}

// fork is where a commit left its base.
type fork struct {
	commit, tip string
	// files are the first 300 that differ. Unlike a tarball they include submodules.
	files []string
}

// NewCache returns a cache that takes up to 1.5 GiB of temporary files, and a tenth of that in memory.
func NewCache() *Cache {
	return &Cache{
		trees: cache.New[key, download](1 << 30), modules: cache.New[key, download](1 << 29),
		forks: cache.New[key, fork](200_000), collaborators: cache.New[key, []string](200_000),
	}
}

// Revision is a commit, and the branch or commit that it is to be merged into. It fetches each part when first asked.
type Revision struct {
	Repo       *github.Repo
	Cache      *Cache
	Head, Base string

	// refusal is that of the comparison. A later review asks again.
	refusal error
}

// Files returns those of the head.
func (r *Revision) Files(ctx context.Context) (*Tree, error) { return r.tree(ctx, r.Head) }

// Before returns the files where the head left the base.
// Against the base's tip, what others have merged since would look like the head's edits.
func (r *Revision) Before(ctx context.Context) (*Tree, error) {
	f, err := r.fork(ctx)
	if err != nil {
		return nil, err
	}
	return r.tree(ctx, f.commit)
}

// Tip returns the files of the base, or nil unless it is known to have commits that the head lacks. Opening the first fetches them.
func (r *Revision) Tip(ctx context.Context) fs.FS {
	f, err := r.fork(ctx)
	if err != nil || f.tip == "" || f.tip == f.commit {
		return nil
	}
	return lazyTree(sync.OnceValues(func() (*Tree, error) { return r.tree(ctx, f.tip) }))
}

type lazyTree func() (*Tree, error)

func (fetch lazyTree) Open(name string) (fs.File, error) {
	t, err := fetch()
	if err != nil {
		return nil, err
	}
	return t.Open(name)
}

// Changed returns the paths that the head has added, edited or removed, in order.
func (r *Revision) Changed(ctx context.Context) ([]string, error) {
	head, err := r.Files(ctx)
	if err != nil {
		return nil, err
	}
	f, err := r.fork(ctx)
	if err != nil {
		return nil, err
	}
	base, err := r.tree(ctx, f.commit)
	if err != nil {
		return nil, err
	}
	changed := append(head.changedSince(base), f.files...)
	slices.Sort(changed)
	return slices.Compact(changed), nil
}

func (r *Revision) fork(ctx context.Context) (fork, error) {
	if r.refusal != nil {
		return fork{}, r.refusal
	}
	return r.Cache.forks.Get(ctx, key{r.Repo.URL(), r.Base + "..." + r.Head}, func() (f fork, weight int64, err error) {
		comparison, _, err := r.Repo.Repositories.CompareCommits(ctx, r.Repo.Owner, r.Repo.Name, r.Base, r.Head, &gogithub.ListOptions{PerPage: 1})
		if status := github.Status(err); isRefusal(status) || status == http.StatusInternalServerError { // as for a diff that takes too long
			r.refusal = fmt.Errorf("%w to compare the commit with its base, with status %d", ErrRefused, status)
			return f, 0, r.refusal
		} else if err != nil {
			return f, 0, fmt.Errorf("compare the commit with its base: %w", err)
		}
		f.commit, f.tip = comparison.GetMergeBaseCommit().GetSHA(), comparison.GetBaseCommit().GetSHA()
		for _, file := range comparison.Files {
			f.files = append(f.files, file.GetFilename())
		}
		return f, int64(10 + len(f.files)), nil
	})
}

func (r *Revision) tree(ctx context.Context, commit string) (*Tree, error) {
	return fetchTree(ctx, r.Cache.trees, r.Repo, commit, maxRepositoryBytes)
}

func fetchTree(ctx context.Context, trees *cache.Cache[key, download], repo *github.Repo, commit string, maxBytes int64) (*Tree, error) {
	const perTree, perFile = 1 << 20, 4 << 10 // these stand for an open file, and for the index in memory
	d, err := trees.Get(ctx, key{repo.URL(), commit}, func() (d download, weight int64, err error) {
		response, err := repo.Download(ctx, "tarball/"+commit)
		if status := github.Status(err); isRefusal(status) {
			return d, 0, fmt.Errorf("%w the files of the commit %s, with status %d", ErrRefused, commit, status)
		} else if err != nil {
			return d, 0, fmt.Errorf("fetch commit %s: %w", commit, err)
		}
		defer response.Body.Close()
		t, err := unpack(response.Body, maxBytes)
		if errors.Is(err, ErrTooLarge) {
			return download{limit: err}, perTree, nil
		} else if err != nil {
			return d, 0, fmt.Errorf("unpack commit %s: %w", commit, err)
		}
		return download{tree: t}, perTree + t.size + perFile*int64(len(t.digests)), nil
	})
	return d.tree, cmp.Or(err, d.limit)
}

func isRefusal(status int) bool {
	return status == http.StatusNotFound || status == http.StatusNotAcceptable || status == http.StatusUnprocessableEntity
}
