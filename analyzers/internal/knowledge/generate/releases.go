package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/schema"
)

// release is what one version's source says of its resource types.
type release struct {
	version   string
	resources map[string]resource
}

// resource is the source of a type: its file, and its arguments by their dotted paths.
type resource struct {
	file      string
	arguments map[string]handling
}

var minorRelease = regexp.MustCompile(`^v(\d+)\.\d+\.0$`)

// readReleases returns every minor release, the oldest first.
func readReleases(ctx context.Context, p provider, clone string) ([]release, error) {
	tags, err := git(ctx, clone, "", "tag", "--sort=version:refname")
	if err != nil {
		return nil, err
	}
	r := reader{clone: clone, provider: p.name, files: regexp.MustCompile(p.filePattern), parsed: map[string]map[string]handling{}}
	var releases []release
	for tag := range strings.FieldsSeq(string(tags)) {
		match := minorRelease.FindStringSubmatch(tag)
		if match == nil {
			continue
		}
		if major, _ := strconv.Atoi(match[1]); major < p.firstMajor {
			continue
		}
		resources, err := r.resourcesAt(ctx, tag)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", tag, err)
		}
		releases = append(releases, release{strings.TrimPrefix(tag, "v"), resources})
	}
	if releases == nil {
		return nil, errors.New("it has no tag of a release")
	}
	return releases, nil
}

type reader struct {
	clone, provider string
	files           *regexp.Regexp
	// parsed holds arguments by the hash of their file, since few files change from one release to the next.
	parsed map[string]map[string]handling
}

func (r reader) resourcesAt(ctx context.Context, tag string) (map[string]resource, error) {
	listing, err := git(ctx, r.clone, "", "ls-tree", "-r", "--format=%(objectname) %(path)", tag, "internal/services", "google")
	if err != nil {
		return nil, err
	}
	type file struct{ hash, path string }
	files := map[string]file{}
	var unread strings.Builder
	for line := range strings.Lines(string(listing)) {
		hash, path, _ := strings.Cut(strings.TrimSpace(line), " ")
		if match := r.files.FindStringSubmatch(path); match != nil && schema.Lookup(r.provider+"_"+match[1], false) != nil {
			files[r.provider+"_"+match[1]] = file{hash, path}
			if _, ok := r.parsed[hash]; !ok {
				unread.WriteString(hash + "\n")
			}
		}
	}
	if err := r.parse(ctx, unread.String()); err != nil {
		return nil, err
	}
	resources := map[string]resource{}
	for name, f := range files {
		resources[name] = resource{f.path, r.parsed[f.hash]}
	}
	return resources, nil
}

// parse reads the files whose hashes are listed, one on a line.
func (r reader) parse(ctx context.Context, hashes string) error {
	batch, err := git(ctx, r.clone, hashes, "cat-file", "--batch=%(objectname) %(objectsize)")
	for err == nil && len(batch) > 0 {
		var hash string
		var size int
		header, rest, _ := bytes.Cut(batch, []byte("\n"))
		if _, err = fmt.Sscan(string(header), &hash, &size); err == nil {
			r.parsed[hash], err = argumentsIn(rest[:size])
			batch = rest[size+1:]
		}
	}
	return err
}

func git(ctx context.Context, clone, input string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "git", append([]string{"-C", clone}, args...)...)
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", cmd, err)
	}
	return out, nil
}
