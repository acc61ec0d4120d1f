package gitfs

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"time"
)

// info describes a file or a folder.
type info struct {
	name string
	mode fs.FileMode
	size int64
}

func (i info) Name() string               { return i.name }
func (i info) Size() int64                { return i.size }
func (i info) Mode() fs.FileMode          { return i.mode }
func (i info) ModTime() time.Time         { return time.Time{} }
func (i info) IsDir() bool                { return i.mode.IsDir() }
func (i info) Sys() any                   { return nil }
func (i info) Stat() (fs.FileInfo, error) { return i, nil }
func (i info) Close() error               { return nil }

type file struct {
	info
	io.Reader
}

func newFile(name string, content []byte) *file {
	return &file{info{path.Base(name), 0o444, int64(len(content))}, bytes.NewReader(content)}
}

type dir struct {
	info
	unread []fs.DirEntry
}

// newDir reads a tree object, in which an entry is "MODE NAME", a zero byte and a hash.
func (f *FS) newDir(name string, tree []byte) (fs.File, error) {
	d := &dir{info: info{name: path.Base(name), mode: fs.ModeDir | 0o555}}
	hashSize := len(f.tree) / 2
	for len(tree) > 0 {
		head, rest, _ := bytes.Cut(tree, []byte{0})
		mode, base, ok := bytes.Cut(head, []byte(" "))
		if !ok || len(rest) < hashSize {
			return nil, errors.New("git's tree is damaged")
		}
		tree = rest[hashSize:]
		e := entry{files: f, path: path.Join(name, string(base))}
		switch string(mode) {
		case "160000": // a submodule's files are in another repository
			continue
		case "40000":
			e.kind = fs.ModeDir
		case "120000":
			e.kind = fs.ModeSymlink
		}
		d.unread = append(d.unread, e)
	}
	return d, nil
}

func (d *dir) Read([]byte) (int, error) {
	return 0, &fs.PathError{Op: "read", Path: d.name, Err: errors.New("is a folder")}
}

func (d *dir) ReadDir(n int) ([]fs.DirEntry, error) {
	if n > 0 && len(d.unread) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(d.unread) {
		n = len(d.unread)
	}
	entries := d.unread[:n:n]
	d.unread = d.unread[n:]
	return entries, nil
}

type entry struct {
	files *FS
	path  string
	kind  fs.FileMode
}

func (e entry) Name() string      { return path.Base(e.path) }
func (e entry) IsDir() bool       { return e.kind.IsDir() }
func (e entry) Type() fs.FileMode { return e.kind }

func (e entry) Info() (fs.FileInfo, error) {
	if e.kind == fs.ModeSymlink {
		return info{name: e.Name(), mode: e.kind | 0o444}, nil
	}
	return fs.Stat(e.files, e.path)
}
