package standin

import (
	"archive/zip"
	"bytes"
	"io"
	"net/http"
	"slices"
	"time"

	gogithub "github.com/google/go-github/v60/github"
)

func init() {
	handle("GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts", "actions=read", onRun(listArtifacts))
	handle("GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}", "actions=read", downloadArtifact)
}

type artifact struct {
	id          int64
	name        string
	contentType string
	data        []byte
	expired     bool
	created     time.Time
}

// Upload adds an artifact that holds files.
func (r *Run) Upload(name string, files Files) *Run {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, path := range files.paths() {
		w, err := archive.Create(path)
		must(err)
		_, err = io.WriteString(w, files[path])
		must(err)
	}
	must(archive.Close())
	return r.UploadRaw(name, "application/zip", data.Bytes())
}

// UploadRaw adds an artifact as upload-artifact does with `archive: false`.
func (r *Run) UploadRaw(name, contentType string, data []byte) *Run {
	r.repo.server.mu.Lock()
	defer r.repo.server.mu.Unlock()
	r.artifacts = append(r.artifacts, &artifact{id: r.repo.server.nextID(), name: name, contentType: contentType, data: data, created: time.Now()})
	return r
}

// Expire ends the retention of the run's artifacts.
func (r *Run) Expire() {
	r.repo.server.mu.Lock()
	defer r.repo.server.mu.Unlock()
	for _, a := range r.artifacts {
		a.expired = true
	}
}

func listArtifacts(c *call, r *Run) reply {
	var list []*gogithub.Artifact
	for _, a := range slices.Backward(r.artifacts) {
		list = append(list, &gogithub.Artifact{
			ID: &a.id, Name: &a.name, SizeInBytes: gogithub.Int64(int64(len(a.data))), Expired: &a.expired, CreatedAt: &gogithub.Timestamp{Time: a.created},
		})
	}
	return ok(map[string]any{"total_count": len(list), "artifacts": page(c, list)})
}

func downloadArtifact(c *call) reply {
	for _, r := range c.repo.runs {
		for _, a := range r.artifacts {
			switch {
			case a.id != c.id("artifact_id") || c.PathValue("archive_format") != "zip":
			case a.expired:
				return refuse(http.StatusGone, "Artifact has expired")
			default:
				return c.redirect(a.contentType, a.data)
			}
		}
	}
	return notFound
}
