package binaryplan

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/quota"
)

// module is an entry of the manifest, which the snapshot and terraform init spell alike.
type module struct {
	Key     string
	Source  string
	Version string `json:",omitempty"`
	Dir     string
}

// readSnapshot lays the configuration out as it was on disk. The plan stores it by module call.
func (r *reader) readSnapshot() error {
	modules, err := r.readManifest()
	if err != nil {
		return err
	}
	root := rootDir(modules)
	files, err := r.readModules(modules, root)
	if err != nil {
		return err
	}
	r.completeVariables(files, root)
	if r.files[lockFile] != nil {
		lock, err := r.readAll(lockFile)
		if err != nil {
			return err
		}
		files[path.Join(root, lockFile)], r.plan.Providers = lock, lockedVersions(lock)
	}
	files[path.Join(root, ".terraform/modules/modules.json")], err = json.Marshal(struct{ Modules []module }{modules})
	if err != nil {
		return err
	}
	r.plan.SnapshotDir = root
	r.plan.Snapshot, err = fileSystem(files)
	return err
}

func (r *reader) readManifest() ([]module, error) {
	text, err := r.readAll(manifestFile)
	if err != nil {
		return nil, err
	}
	if bytes.Count(text, []byte(",")) > quota.MaxMembers {
		return nil, quota.ErrMembers
	}
	var modules []module
	if err := json.Unmarshal(text, &modules); err != nil {
		return nil, err
	}
	for i, m := range modules {
		modules[i].Dir = path.Clean(strings.ReplaceAll(m.Dir, `\`, "/"))
		// A data folder outside the project gives absolute paths.
		if dir := modules[i].Dir; path.IsAbs(dir) || strings.Contains(dir, ":") || levelsUp(dir) > maxLevelsUp {
			modules[i].Dir = path.Join(".terraform/modules", path.Clean("/"+m.Key))
		}
	}
	return modules, nil
}

const maxLevelsUp = 32

// levelsUp returns how many folders a clean path leads up.
func levelsUp(dir string) int {
	n := 0
	for rest, up := strings.CutPrefix(dir+"/", "../"); up; rest, up = strings.CutPrefix(rest, "../") {
		n++
	}
	return n
}

// rootDir returns a folder for the root module that is deep enough for every local module to be
// inside the file system. The plan does not record the real folders' names.
func rootDir(modules []module) string {
	depth := 0
	for _, m := range modules {
		depth = max(depth, levelsUp(m.Dir))
	}
	return path.Clean(strings.Repeat("_/", depth))
}

func (r *reader) readModules(modules []module, root string) (map[string][]byte, error) {
	dirs := map[string]string{}
	for _, m := range modules {
		dirs["tfconfig/m-"+m.Key+"/"] = path.Join(root, m.Dir)
	}
	files := map[string][]byte{}
	for _, name := range slices.Sorted(maps.Keys(r.files)) {
		folder, base := path.Split(name)
		dir, listed := dirs[folder]
		target := path.Join(dir, base)
		if _, done := files[target]; done || !listed || base == "" || !fs.ValidPath(base) || !fs.ValidPath(target) {
			continue // A module is stored once for each call.
		}
		var err error
		if files[target], err = r.readAll(name); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// fileSystem returns the files as a zip in memory, the one such file system that the standard library has outside tests.
func fileSystem(files map[string][]byte) (fs.FS, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, content := range files {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(content); err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
}

var lockedProvider = regexp.MustCompile(`(?m)^provider "[^"\n]*/([^"/\n]+)" \{\s*version\s*=\s*"([^"\n]+)"`)

// lockedVersions reads a lock file as Terraform writes it into a plan, always in one layout.
func lockedVersions(lock []byte) map[string]string {
	versions := map[string]string{}
	for _, match := range lockedProvider.FindAllSubmatch(lock, -1) {
		versions[string(match[1])] = string(match[2])
	}
	return versions
}
