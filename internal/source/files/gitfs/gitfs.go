// Package gitfs shows a git revision as a file system. One git process serves it, and reads only what is opened.
package gitfs

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os/exec"
	"strconv"
	"strings"
	"sync"
)

// maxObject is far beyond any configuration file, and keeps a stray archive out of memory.
const maxObject = 64 << 20

// FS is the files of one revision. It follows symbolic links that stay within it.
type FS struct {
	tree string

	mu       sync.Mutex
	git      *exec.Cmd
	requests io.WriteCloser
	answers  *bufio.Reader
}

// Open opens a revision of the repository at workTree. The caller must close it.
func Open(ctx context.Context, workTree, revision string) (*FS, error) {
	if strings.HasPrefix(revision, "-") {
		return nil, errors.New("a git revision cannot begin with a dash")
	}
	tree, err := resolve(ctx, workTree, revision)
	if err != nil {
		return nil, err
	}
	f := &FS{tree: tree, git: exec.CommandContext(ctx, "git", "-C", workTree, "cat-file", "--batch", "--follow-symlinks")}
	if f.requests, err = f.git.StdinPipe(); err != nil {
		return nil, err
	}
	answers, err := f.git.StdoutPipe()
	if err != nil {
		return nil, err
	}
	f.answers = bufio.NewReader(answers)
	if err := f.git.Start(); err != nil {
		return nil, fmt.Errorf("git cannot be run: %w", err)
	}
	return f, nil
}

// resolve returns the name of a revision's tree.
func resolve(ctx context.Context, workTree, revision string) (string, error) {
	out, err := exec.CommandContext(ctx, "git", "-C", workTree, "rev-parse", "--verify", "--quiet", revision+"^{tree}").Output()
	tree := strings.TrimSpace(string(out))
	exit, ran := errors.AsType[*exec.ExitError](err)
	switch {
	case err == nil && !strings.HasPrefix(tree, "^"): // which would mean "everything but"
		return tree, nil
	case err != nil && !ran:
		return "", fmt.Errorf("git cannot be run: %w", err)
	case ran && exit.ExitCode() != 1:
		cause, _, _ := bytes.Cut(exit.Stderr, []byte("\n"))
		return "", fmt.Errorf("git failed: %s", cause)
	}
	return "", errors.New("git knows no such revision: a shallow clone must fetch it first")
}

// Close ends the git process.
func (f *FS) Close() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return errors.Join(f.requests.Close(), f.git.Wait())
}

// Open implements [fs.FS].
func (f *FS) Open(name string) (fs.File, error) {
	file, err := f.open(name)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return file, nil
}

func (f *FS) open(name string) (fs.File, error) {
	if !fs.ValidPath(name) || strings.ContainsAny(name, "\r\n\x00") { // a request is one line
		return nil, fs.ErrInvalid
	}
	request := f.tree
	if name != "." {
		request += ":" + name
	}
	kind, content, err := f.read(request)
	switch {
	case err != nil:
		return nil, err
	case kind == "blob":
		return newFile(name, content), nil
	case kind == "tree":
		return f.newDir(name, content)
	}
	return nil, fs.ErrNotExist // a submodule, or a link that leads nowhere or outside
}

// read asks git for an object. The answer is "NAME missing", "REASON SIZE" or "HASH KIND SIZE", and the content.
func (f *FS) read(request string) (kind string, content []byte, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if _, err := io.WriteString(f.requests, request+"\n"); err != nil {
		return "", nil, err
	}
	header, err := f.answers.ReadString('\n')
	if err != nil {
		return "", nil, fmt.Errorf("git has stopped: %w", err)
	}
	fields := strings.Fields(header)
	if len(fields) < 2 {
		return "", nil, errors.New("git's answer has an unknown form")
	}
	size, err := strconv.Atoi(fields[len(fields)-1])
	if err != nil {
		return "", nil, fs.ErrNotExist
	}
	if size > maxObject {
		_, err := f.answers.Discard(size + 1)
		return "", nil, errors.Join(errors.New("the file is larger than 64 MiB"), err)
	}
	content = make([]byte, size+1)
	_, err = io.ReadFull(f.answers, content)
	return fields[len(fields)-2], content[:size], err
}
