package repo

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/replan-bot/replan/internal/scratch"
)

const (
	maxRepositoryBytes    = 2 << 30 // unpacked
	maxFiles              = 500_000
	maxConfigurationBytes = 64 << 20
	// Any other file may be what file() reads. Past these limits only its name, size and digest are kept.
	maxOtherFileBytes = 4 << 20
	maxOtherBytes     = 192 << 20
)

// ErrTooLarge is wrapped by the error for a repository past a limit. That error names the limit, and may be shown.
var ErrTooLarge = errors.New("the most that replan reads")

var errLargeConfiguration = fmt.Errorf("the repository's configuration is larger than %d MiB, %w", maxConfigurationBytes>>20, ErrTooLarge)

var configurationSuffixes = []string{".tf", ".tf.json", ".tofu", ".tofu.json", ".tfvars", ".tfvars.json", ".hcl"}

func isConfiguration(name string) bool {
	return path.Dir(name) == ".github/workflows" ||
		slices.ContainsFunc(configurationSuffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

// unpack turns a commit's tarball into a zip file on disk, which is an indexed fs.FS.
func unpack(tarball io.Reader, maxBytes int64) (_ *Tree, err error) {
	file, err := scratch.New()
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			file.Discard()
		}
	}()
	u := unpacker{Tree: &Tree{links: map[string]string{}, digests: map[string]digest{}}, zip: zip.NewWriter(file), buffer: make([]byte, 32<<10)}
	if err := u.addAll(tarball, maxBytes); err != nil {
		return nil, err
	}
	if u.size, err = file.Seek(0, io.SeekCurrent); err != nil {
		return nil, err
	}
	slices.Sort(u.modules)
	u.modules = slices.Compact(u.modules)
	if u.archive, err = zip.NewReader(file, u.size); errors.Is(err, zip.ErrInsecurePath) {
		err = nil // a backslash in a name; nothing is written under one
	}
	return u.Tree, err
}

type unpacker struct {
	*Tree
	zip                         *zip.Writer
	buffer                      []byte
	total, configuration, other int64
}

func (u *unpacker) addAll(tarball io.Reader, maxBytes int64) error {
	unzipped, err := gzip.NewReader(tarball)
	if err != nil {
		return err
	}
	for entries, n := tar.NewReader(unzipped), 0; ; n++ {
		entry, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return u.zip.Close()
		} else if err != nil {
			return err
		}
		if u.total += entry.Size; u.total > maxBytes || n > maxFiles {
			return fmt.Errorf("the repository has more than %d MiB or %d files, %w", maxBytes>>20, maxFiles, ErrTooLarge)
		}
		switch _, name, _ := strings.Cut(entry.Name, "/"); {
		case !fs.ValidPath(name):
		case entry.Typeflag == tar.TypeSymlink:
			u.links[name] = entry.Linkname
			err = u.add(name, int64(len(entry.Linkname)), strings.NewReader(entry.Linkname), fs.ModeSymlink)
		case entry.Typeflag == tar.TypeReg:
			err = u.add(name, entry.Size, entries, 0)
		}
		if err != nil {
			return err
		}
	}
}

func (u *unpacker) add(name string, size int64, content io.Reader, mode fs.FileMode) (err error) {
	header := &zip.FileHeader{Name: name, Method: zip.Store}
	header.SetMode(mode | 0o444)
	var kept io.Writer
	switch {
	case isConfiguration(name):
		if u.configuration += size; u.configuration > maxConfigurationBytes {
			return errLargeConfiguration
		}
		kept, err = u.zip.CreateHeader(header)
	case size <= maxOtherFileBytes && u.other+size <= maxOtherBytes:
		u.other += size
		kept, err = u.zip.CreateHeader(header)
	default:
		// An entry that lacks its declared content is an error to read, and so is never taken for an empty file.
		header.UncompressedSize64, kept = uint64(size), io.Discard
		_, err = u.zip.CreateRaw(header)
	}
	if err != nil {
		return err
	}
	if MakesRoot(path.Base(name)) {
		u.modules = append(u.modules, path.Dir(name))
	}
	sum := sha256.New()
	_, err = io.CopyBuffer(io.MultiWriter(kept, sum), content, u.buffer)
	u.digests[name] = digest(sum.Sum(nil))
	return err
}
