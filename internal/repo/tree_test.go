package repo

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
)

// treeOf takes a content that begins with "->" for a symbolic link.
func treeOf(t *testing.T, files map[string]string) *Tree {
	t.Helper()
	var data bytes.Buffer
	compressed, _ := gzip.NewWriterLevel(&data, gzip.BestSpeed)
	archive := tar.NewWriter(compressed)
	var err error
	for name, content := range files {
		if target, isLink := strings.CutPrefix(content, "->"); isLink {
			err = errors.Join(err, archive.WriteHeader(&tar.Header{Typeflag: tar.TypeSymlink, Name: "root/" + name, Linkname: target}))
			continue
		}
		err = errors.Join(err, archive.WriteHeader(&tar.Header{Name: "root/" + name, Size: int64(len(content))}))
		_, written := archive.Write([]byte(content))
		err = errors.Join(err, written)
	}
	err = errors.Join(err, archive.Close(), compressed.Close())
	tree, unpacked := unpack(&data, maxRepositoryBytes)
	if err := errors.Join(err, unpacked); err != nil {
		t.Fatal(err)
	}
	return tree
}

func TestATreeFollowsLinksThatStayInside(t *testing.T) {
	tree := treeOf(t, map[string]string{
		"vars.tf": "shared", "dev/vars.tf": "->../vars.tf", "prod/vars.tf": "->../dev/vars.tf", "prod/stage": "->../dev",
		"loop.tf": "->loop.tf", "out.tf": "->../../x.tf", "absolute.tf": "->/vars.tf",
	})
	for name, want := range map[string]string{
		"prod/vars.tf": "shared", "prod/stage/vars.tf": "shared", "loop.tf": "", "out.tf": "", "absolute.tf": "",
	} {
		if got, err := fs.ReadFile(tree, name); string(got) != want || (err == nil) != (want != "") {
			t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
		}
	}
}

func TestAFileThatIsNotKeptCannotBeReadButIsSeenToChange(t *testing.T) {
	large := strings.Repeat("x", maxOtherFileBytes)
	base := treeOf(t, map[string]string{"a.zip": large + "1", "b.zip": large + "1", "gone.md": "", "link": "->a.zip"})
	head := treeOf(t, map[string]string{"a.zip": large + "2", "b.zip": large + "1", "new.md": "", "link": "->a.zip"})
	if _, err := fs.ReadFile(head, "a.zip"); err == nil {
		t.Error("a file that is not kept was read")
	}
	if got, want := head.changedSince(base), []string{"a.zip", "gone.md", "new.md", "link"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEditedRootsAreThoseThatNothingCalls(t *testing.T) {
	files := map[string]string{
		"envs/prod/main.tf": `module "a" { source = "../../network" }`, "network/main.tf": "",
		"envs/dev/vars/eu.tfvars": "", "envs/dev/main.tf": "->../../shared/main.tf", "shared/main.tf": "",
		"modules/db/main.tf": "", "modules/db/examples/basic/main.tf": "", "modules/live/main.tf": "terraform {\n  backend \"s3\" {}\n}",
		"live/terragrunt.hcl": "", "live/app/terragrunt.hcl": `terraform { source = "${get_repo_root()}/catalog//app" }`, "catalog/app/main.tf": "",
		"docs/README.md": "",
	}
	got := treeOf(t, files).EditedRoots(slices.Collect(maps.Keys(files)), func(string) bool { return false })
	if want := []string{"envs/dev", "envs/prod", "live/app", "modules/live"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
