package repo

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"testing"
)

func TestALinkBecomesACopy(t *testing.T) {
	var data bytes.Buffer
	compressed := gzip.NewWriter(&data)
	archive := tar.NewWriter(compressed)
	var err error
	for name, target := range map[string]string{"prod/vars.tf": "../dev/vars.tf", "dev/vars.tf": "../vars.tf", "loop.tf": "loop.tf", "out.tf": "../../x.tf"} {
		err = errors.Join(err, archive.WriteHeader(&tar.Header{Typeflag: tar.TypeSymlink, Name: "root/" + name, Linkname: target}))
	}
	err = errors.Join(err, archive.WriteHeader(&tar.Header{Name: "root/vars.tf", Size: 6}))
	_, written := archive.Write([]byte("shared"))
	unpacked := tree{files: map[string][]byte{}, links: map[string]string{}}
	if err := errors.Join(err, written, archive.Close(), compressed.Close(), unpacked.unpack(&data)); err != nil {
		t.Fatal(err)
	}
	files, err := unpacked.index()
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"prod/vars.tf": "shared", "dev/vars.tf": "shared", "loop.tf": "", "out.tf": ""} {
		if got, _ := fs.ReadFile(files, name); string(got) != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
}
