package main

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
)

type reader struct {
	clone string
	// parsed holds the files of the release before by their hashes and paths, since few change from one to the next.
	parsed map[string]*file
}

var (
	notProgram = regexp.MustCompile(`_test\.go$|(^|/)(vendor|examples?|scripts|tools|test\w*|mocks?)/|data_?source|sweep`)
	modulePath = regexp.MustCompile(`(?m)^module\s+(\S+)`)
)

// programOf reads the files of a listing, whose lines are a hash and a path.
func (r *reader) programOf(ctx context.Context, provider, listing string) (*program, error) {
	var entries, unread []string
	parsed, module := map[string]*file{}, "unknown"
	for entry := range strings.SplitSeq(listing, "\n") {
		_, name, _ := strings.Cut(entry, " ")
		if name == "go.mod" || strings.HasSuffix(name, ".go") && !strings.HasPrefix(name, "vendor/") && !notProgram.MatchString(name) {
			if entries, parsed[entry] = append(entries, entry), r.parsed[entry]; parsed[entry] == nil || name == "go.mod" {
				unread = append(unread, entry)
			}
		}
	}
	err := r.readBlobs(ctx, unread, func(entry string, text []byte) {
		_, name, _ := strings.Cut(entry, " ")
		if parsed[entry] = parseFile(name, text); name == "go.mod" && modulePath.Match(text) {
			module = string(modulePath.FindSubmatch(text)[1])
		}
	})
	files := make([]*file, len(entries))
	for i, entry := range entries {
		files[i] = parsed[entry]
	}
	r.parsed = parsed
	return newProgram(provider, module, files), err
}

// readBlobs takes entries that begin with a hash. A blob that a partial clone lacks reads as empty.
func (r *reader) readBlobs(ctx context.Context, entries []string, use func(entry string, text []byte)) error {
	batch, err := git(ctx, r.clone, strings.Join(entries, "\n"), "cat-file", "--batch=%(objectsize) %(rest)")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		header, rest, _ := bytes.Cut(batch, []byte("\n"))
		var size int
		if bytes.HasSuffix(header, []byte(" missing")) {
			batch = rest
		} else if _, err := fmt.Sscan(string(header), &size); err != nil {
			return fmt.Errorf("%s: %w", entry, err)
		} else {
			batch = rest[size+1:]
		}
		use(entry, rest[:size])
	}
	return nil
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
