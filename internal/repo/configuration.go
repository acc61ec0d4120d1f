// Package repo ties reports to a repository on GitHub: it fetches the configuration
// of a commit, and moves a report's lines to where a pull request has them.
package repo

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/internal/github"
)

const (
	maxRepositoryBytes    = 2 << 30  // unpacked, with everything that is skipped
	maxConfigurationBytes = 64 << 20 // what is kept
	maxLinksInARow        = 8
)

// ErrTooLarge is wrapped by the error for a repository past a limit. That error names the limit, and may be shown.
var ErrTooLarge = errors.New("the most that replan reads")

var (
	errLargeRepository    = fmt.Errorf("the repository is larger than %d GiB, %w", maxRepositoryBytes>>30, ErrTooLarge)
	errLargeConfiguration = fmt.Errorf("the repository's configuration is larger than %d MiB, %w", maxConfigurationBytes>>20, ErrTooLarge)
)

var configurationSuffixes = []string{".tf", ".tf.json", ".tofu", ".tofu.json", ".tfvars", ".tfvars.json", ".hcl"}

// Before returns the configuration where commit left the base, which is a branch or a commit.
// Against the base's tip, what others have merged since would look like the commit's edits.
func Before(ctx context.Context, repo *github.Repo, base, commit string) (fs.FS, error) {
	comparison, _, err := repo.Repositories.CompareCommits(ctx, repo.Owner, repo.Name, base, commit, &gogithub.ListOptions{PerPage: 1})
	if err != nil {
		return nil, err
	}
	return At(ctx, repo, comparison.GetMergeBaseCommit().GetSHA())
}

// At returns the Terraform, Terragrunt and workflow files of a commit.
func At(ctx context.Context, repo *github.Repo, commit string) (fs.FS, error) {
	response, err := repo.Download(ctx, "tarball/"+commit)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	t := tree{files: map[string][]byte{}, links: map[string]string{}}
	if err := t.unpack(response.Body); errors.Is(err, ErrTooLarge) {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("unpack commit %s: %w", commit, err)
	}
	return t.index()
}

// tree is the configuration files of a tarball, and the symbolic links that are named like them.
type tree struct {
	files map[string][]byte
	links map[string]string
	size  int64
}

func (t *tree) unpack(tarball io.Reader) error {
	unzipped, err := gzip.NewReader(tarball)
	if err != nil {
		return err
	}
	entries := tar.NewReader(unzipped)
	for total := int64(0); ; {
		entry, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if total += tarHeaderBytes + entry.Size; total > maxRepositoryBytes {
			return errLargeRepository
		}
		_, name, _ := strings.Cut(entry.Name, "/")
		if !isConfiguration(name) {
			continue
		}
		if err := t.charge(tarHeaderBytes + entry.Size); err != nil {
			return err
		}
		switch entry.Typeflag {
		case tar.TypeSymlink:
			t.links[name] = path.Join(path.Dir(name), entry.Linkname)
		case tar.TypeReg:
			t.files[name] = make([]byte, entry.Size)
			if _, err := io.ReadFull(entries, t.files[name]); err != nil {
				return err
			}
		}
	}
}

// tarHeaderBytes is charged for each entry, so that empty files count too.
const tarHeaderBytes = 512

func (t *tree) charge(size int64) error {
	if t.size += size; t.size > maxConfigurationBytes {
		return errLargeConfiguration
	}
	return nil
}

// index puts the files into a zip archive in memory, which is an indexed fs.FS.
// A link becomes a copy: environments often share their variables.tf that way, sensitive marks included.
func (t *tree) index() (fs.FS, error) {
	for name, target := range t.links {
		for i := 0; i < maxLinksInARow && t.links[target] != ""; i++ {
			target = t.links[target]
		}
		if content, found := t.files[target]; found {
			if err := t.charge(int64(len(content))); err != nil {
				return nil, err
			}
			t.files[name] = content
		}
	}
	kept := bytes.NewBuffer(make([]byte, 0, t.size))
	archive := zip.NewWriter(kept)
	for name, content := range t.files {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(content); err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return zip.NewReader(bytes.NewReader(kept.Bytes()), int64(kept.Len()))
}

// MakesRoot reports whether a plan can be made in a directory that has a file of that name.
func MakesRoot(name string) bool {
	extension := path.Ext(strings.TrimSuffix(name, ".json"))
	return extension == ".tf" || extension == ".tofu" || name == "terragrunt.hcl"
}

// IsWorkflow reports whether a path is that of a workflow file.
func IsWorkflow(name string) bool { return path.Dir(name) == ".github/workflows" }

func isConfiguration(name string) bool {
	return fs.ValidPath(name) &&
		(IsWorkflow(name) || slices.ContainsFunc(configurationSuffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) }))
}
