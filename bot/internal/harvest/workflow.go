package harvest

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"strings"

	"github.com/replan-bot/replan/bot/internal/harvest/workflow"
	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/repo"
)

// definition returns what the workflow file says of a job, or nil. It fetches the file when first asked.
func (h *harvest) definition(ctx context.Context, j *job) (*workflow.Job, error) {
	if h.workflow == nil {
		text, err := h.workflowText(ctx)
		if err != nil && github.Status(err) != http.StatusNotFound && !errors.Is(err, github.ErrNotSmallFile) {
			return nil, fmt.Errorf("read the workflow file: %w", err)
		}
		h.workflow = workflow.Parse(text)
	}
	return h.workflow.Job(j.GetName()), nil
}

func (h *harvest) workflowText(ctx context.Context) (string, error) {
	file, _, _ := strings.Cut(h.run.Path, "@")
	if !repo.IsWorkflow(file) || strings.Contains(file, "..") {
		return "", nil // one of GitHub's own workflows, or of another repository
	}
	if h.config != nil && h.config.refusal == nil && h.run.GetHeadSHA() == h.opts.Head {
		if text, err := fs.ReadFile(h.config.head, file); err == nil {
			return string(text), nil
		}
	}
	return h.repo.File(ctx, file, h.run.GetHeadSHA())
}
