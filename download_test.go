package replan

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var releaseCommit = strings.Repeat("c", 40)

// serveReleases serves a repository with the release v1.2.3, and with v6.6.6, whose archive was swapped.
func serveReleases(t *testing.T) string {
	const program = "#!/bin/sh\necho released\n"
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	files := tar.NewWriter(zipped)
	err := files.WriteHeader(&tar.Header{Name: "replan", Mode: 0o755, Size: int64(len(program))})
	_, writeErr := files.Write([]byte(program))
	if err := errors.Join(err, writeErr, files.Close(), zipped.Close()); err != nil {
		t.Fatal(err)
	}
	served := map[string]string{
		"/releases/download/v1.2.3/replan_1.2.3_linux_amd64.tar.gz": archive.String(),
		"/releases/download/v1.2.3/checksums.txt":                   fmt.Sprintf("%x  replan_1.2.3_linux_amd64.tar.gz\n", sha256.Sum256(archive.Bytes())),
		"/releases/download/v6.6.6/replan_6.6.6_linux_amd64.tar.gz": archive.String(),
		"/releases/download/v6.6.6/checksums.txt":                   fmt.Sprintf("%x  replan_6.6.6_linux_amd64.tar.gz\n", sha256.Sum256(nil)),
		"/info/refs": fmt.Sprintf("%[1]s\trefs/tags/v1\n%[2]s\trefs/tags/v1.2.3\n%[1]s\trefs/tags/v1.2.3^{}\n", releaseCommit, strings.Repeat("a", 40)),
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, ok := served[r.URL.Path]; ok {
			fmt.Fprint(w, body)
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestTheActionDownloadsItsOwnRelease(t *testing.T) {
	repository := serveReleases(t)
	here, _ := filepath.Abs(".")
	for ref, want := range map[string]string{
		"v1.2.3": "released", "v1": "released", releaseCommit: "released",
		"v6.6.6": "checksum", "v2.0.0": "build=replan-linux-amd64-", strings.Repeat("d", 40): "build=replan-linux-amd64-",
	} {
		temp := t.TempDir()
		const script = `bash action/download.sh && cat "$GITHUB_OUTPUT" && . "$GITHUB_OUTPUT" && { [ -n "$build" ] || "$program"; }`
		cmd := exec.CommandContext(t.Context(), "bash", "-c", script)
		cmd.Env = append(os.Environ(), "REPOSITORY="+repository, "REF="+ref, "RUNNER_OS=Linux", "RUNNER_ARCH=X64", "no_proxy=127.0.0.1",
			"RUNNER_TEMP="+temp, "GITHUB_OUTPUT="+filepath.Join(temp, "outputs"), "GITHUB_ACTION_PATH="+here)
		if got, err := cmd.CombinedOutput(); (err != nil) != (want == "checksum") || !strings.Contains(string(got), want) {
			t.Errorf("%s: got %s, %v; want %s", ref, got, err, want)
		}
	}
}
