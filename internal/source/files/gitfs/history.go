package gitfs

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
)

// MergeBase returns the commit at which the work tree's branch left a revision.
// It is "" where there is none to be had, as in a shallow clone.
func MergeBase(ctx context.Context, workTree, revision string) string {
	out, _ := exec.CommandContext(ctx, "git", "-C", workTree, "merge-base", "--end-of-options", revision, "HEAD").Output()
	return strings.TrimSpace(string(out))
}

// Changed lists the tracked files in which a work tree differs from the revision. The list is never nil.
func (f *FS) Changed(ctx context.Context, workTree string) ([]string, error) {
	out, err := exec.CommandContext(ctx, "git", "-C", workTree, "diff", "--name-only", "--no-renames", "-z", f.tree, "--").Output()
	if err != nil {
		return nil, fmt.Errorf("git cannot compare it with the work tree: %w", err)
	}
	names := strings.Split(string(out), "\x00")
	return names[:len(names)-1], nil
}
