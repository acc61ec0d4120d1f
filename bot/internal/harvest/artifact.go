package harvest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/internal/github"
)

func (h *harvest) readArtifacts(ctx context.Context) error {
	all, err := github.All(func(page gogithub.ListOptions) ([]*gogithub.Artifact, *gogithub.Response, error) {
		list, response, err := h.repo.Actions.ListWorkflowRunArtifacts(ctx, h.repo.Owner, h.repo.Name, h.run.GetID(), &page)
		if err != nil {
			return nil, nil, err
		}
		return list.Artifacts, response, nil
	})
	if err != nil {
		return err
	}
	for _, artifact := range newestByName(all) {
		if err := h.readArtifact(ctx, artifact); err != nil {
			return err
		}
	}
	return nil
}

// newestByName drops what a partial re-run has uploaded again.
func newestByName(all []*gogithub.Artifact) []*gogithub.Artifact {
	slices.SortFunc(all, func(a, b *gogithub.Artifact) int {
		return cmp.Or(cmp.Compare(a.GetName(), b.GetName()), cmp.Compare(b.GetID(), a.GetID()))
	})
	return slices.CompactFunc(all, func(a, b *gogithub.Artifact) bool { return a.GetName() == b.GetName() })
}

// readArtifact goes by names to decide what is worth a download, and what it is a fault to miss.
func (h *harvest) readArtifact(ctx context.Context, artifact *gogithub.Artifact) error {
	name := artifact.GetName()
	in := h.inArtifact(name, "")
	_, mapped := h.opts.Directories.Of(name)
	in.promised = mapped || h.namesPlan(name)
	most := h.limits.otherArtifact
	switch {
	case in.promised, mentionsTool(name):
		most = h.limits.artifact
	case !mentionsPlan(name) && !h.atTerraform && len(h.jobs) == 0:
		return nil
	}

	before := len(h.finds)
	err := errTooLarge
	if artifact.GetSizeInBytes() <= most {
		if !h.mayDownload(in) {
			if !in.promised {
				h.passedOver = append(h.passedOver, name)
			}
			return nil
		}
		err = h.downloadArtifact(ctx, in, artifact.GetID(), most)
	}
	switch status := github.Status(err); {
	case errors.Is(err, errTooLarge):
		if in.promised {
			h.unreadable(in, say("The artifact is larger than %s, the most that replan downloads. Print the plan in the job's log instead.", size(most)))
		}
	case status == http.StatusGone, status == http.StatusNotFound && artifact.GetExpired():
		h.finds = append(h.finds, &find{input: in, expired: true})
	case status == http.StatusNotFound && !in.promised:
		h.passedOver = append(h.passedOver, name)
	case err != nil:
		return err
	case in.promised && len(h.finds) == before:
		h.finds = append(h.finds, &find{input: in, gap: say("The artifact `%s` has no plan that replan can read. It may be empty or encrypted.", name)})
	}
	return nil
}

func (h *harvest) downloadArtifact(ctx context.Context, in input, id, most int64) error {
	content, err := h.download(ctx, in, fmt.Sprintf("actions/artifacts/%d/zip", id), most)
	if err != nil {
		return err
	}
	defer content.discard()

	// A binary plan is a zip file too. One that was uploaded raw has another type, but may be named *.zip.
	if strings.Contains(content.contentType, "zip") {
		switch archive, err := openArchive(content.SectionReader, h.limits.index); {
		case errors.Is(err, errLongIndex):
			h.refuseArchive(in)
			return nil
		case archive != nil && !isSavedPlan(archive):
			return h.readArchive(ctx, in, archive)
		}
	}
	size := weight(io.NewSectionReader(content, 0, content.Size()), content.Size())
	return h.guard(ctx, in, size, func(ctx context.Context) error { return h.read(ctx, in, content) })
}

// unitCache is where Terragrunt runs a unit, and so leaves its plan.
var unitCache = regexp.MustCompile(`\.terragrunt-cache/.*/`)

func (h *harvest) inArtifact(artifact, file string) input {
	file = unitCache.ReplaceAllString(strings.ToValidUTF8(file, "?"), "")
	in := input{name: artifact, artifact: artifact, file: file}
	in.job = h.uploader(wordsOf(artifact, file))
	return in
}

// uploader returns the job that an artifact is from, as far as names tell. GitHub does not.
func (h *harvest) uploader(name words) *job {
	if jobs := best(h.jobs, func(j *job) int { return j.words.shared(name) }); len(jobs) == 1 {
		return jobs[0]
	}
	return nil
}
