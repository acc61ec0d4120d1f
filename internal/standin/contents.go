package standin

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"maps"
	"path"
	"slices"
	"strings"

	gogithub "github.com/google/go-github/v60/github"
)

func init() {
	handle("GET /repos/{owner}/{repo}/contents/{path...}", "contents=read", getContents)
	handle("GET /repos/{owner}/{repo}/git/trees/{tree_sha}", "contents=read", getTree)
	handle("GET /repos/{owner}/{repo}/tarball/{ref}", "contents=read", getTarball)
	handle("GET /repos/{owner}/{repo}/compare/{basehead}", "contents=read", compare)
}

const (
	maxContentBytes = 1 << 20
	maxTreeEntries  = 100_000
)

func (f Files) paths() []string { return slices.Sorted(maps.Keys(f)) }

func getContents(c *call) reply {
	at, name := c.repo.resolve(c.query("ref")), c.PathValue("path")
	if at == nil {
		return notFound
	}
	if content, found := at.files[name]; found {
		file := describe(name, content)
		file.Encoding, file.Content = gogithub.String("none"), gogithub.String("")
		if len(content) <= maxContentBytes {
			*file.Encoding, *file.Content = "base64", base64.StdEncoding.EncodeToString([]byte(content))
		}
		return ok(file)
	}
	var listing []*gogithub.RepositoryContent
	for _, p := range at.files.paths() {
		if path.Dir(p) == name {
			listing = append(listing, describe(p, at.files[p]))
		} else if below, inside := strings.CutPrefix(p, name+"/"); inside {
			folder, _, _ := strings.Cut(below, "/")
			entry := &gogithub.RepositoryContent{Type: gogithub.String("dir"), Path: gogithub.String(name + "/" + folder), Name: &folder}
			if len(listing) == 0 || listing[len(listing)-1].GetName() != folder {
				listing = append(listing, entry)
			}
		}
	}
	if listing == nil {
		return notFound
	}
	return ok(listing)
}

func describe(name, content string) *gogithub.RepositoryContent {
	return &gogithub.RepositoryContent{
		Type: gogithub.String("file"), Path: &name, Name: gogithub.String(path.Base(name)),
		SHA: gogithub.String(sha(content)), Size: gogithub.Int(len(content)),
	}
}

func getTree(c *call) reply {
	at := c.repo.resolve(c.PathValue("tree_sha"))
	if at == nil {
		return notFound
	}
	entries := []map[string]any{}
	for _, p := range at.files.paths() {
		if c.query("recursive") != "" || !strings.Contains(p, "/") {
			entries = append(entries, map[string]any{"path": p, "type": "blob", "sha": sha(at.files[p]), "size": len(at.files[p])})
		}
	}
	shown := entries[:min(len(entries), cmp.Or(c.repo.mostListed, maxTreeEntries))]
	return ok(map[string]any{"sha": at.sha, "tree": shown, "truncated": len(shown) < len(entries)})
}

func getTarball(c *call) reply {
	at := c.repo.resolve(c.PathValue("ref"))
	if at == nil {
		return notFound
	}
	var data bytes.Buffer
	compressed, err := gzip.NewWriterLevel(&data, gzip.BestSpeed)
	must(err)
	archive := tar.NewWriter(compressed)
	root := c.repo.owner + "-" + c.repo.name + "-" + at.sha[:7] + "/"
	must(archive.WriteHeader(&tar.Header{Typeflag: tar.TypeXGlobalHeader, PAXRecords: map[string]string{"comment": at.sha}}))
	must(archive.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: root, Mode: 0o775}))
	for _, p := range at.files.paths() {
		must(archive.WriteHeader(&tar.Header{Name: root + p, Mode: 0o664, Size: int64(len(at.files[p]))}))
		_, err := archive.Write([]byte(at.files[p]))
		must(err)
	}
	must(archive.Close())
	must(compressed.Close())
	return c.redirect("application/x-gzip", data.Bytes())
}

func compare(c *call) reply {
	base, head, _ := strings.Cut(c.PathValue("basehead"), "...")
	common := mergeBase(c.repo.resolve(base), c.repo.resolve(head))
	if common == nil {
		return notFound
	}
	return ok(&gogithub.CommitsComparison{MergeBaseCommit: &gogithub.RepositoryCommit{SHA: &common.sha}})
}
