package intake

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
	"github.com/replan-bot/replan/analyzers/internal/read/binaryplan"
)

var (
	errArchiveWithoutPlan = fmt.Errorf("%w: no file in the archive is one; pack the output of `terraform show -json tfplan`", plan.ErrNoPlan)
	errDamagedArchive     = errors.New("the archive is cut off or damaged; pack or copy it again")
	errLockedArchive      = errors.New("the zip file has a password or an unusual compression; unpack it and pass the plan")
)

// opener returns the function that reads an archive with this beginning, or nil if it is none.
func (in *intake) opener(head []byte) func(source, io.Reader) error {
	const tarMagicAt = 257
	switch {
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		return in.readGzip
	case bytes.HasPrefix(head, []byte("PK\x03\x04")), bytes.HasPrefix(head, []byte("PK\x05\x06")):
		return in.readZip
	case len(head) == headSize && bytes.HasPrefix(head[tarMagicAt:], []byte("ustar")) && bytes.IndexByte(head, 0) >= 0:
		return in.readTar
	}
	return nil
}

func (in *intake) readGzip(src source, r io.Reader) error {
	content, err := gzip.NewReader(r)
	if err != nil {
		return asDamage(err)
	}
	in.read(src, in.unpacked(content))
	return nil
}

func (in *intake) readTar(src source, r io.Reader) error {
	archive := tar.NewReader(r)
	for in.exceeded == nil {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			_, err := io.Copy(io.Discard, r) // A gzip file around it has its checksum at the end.
			return asDamage(err)
		case err != nil && !errors.Is(err, tar.ErrInsecurePath): // Nothing is written to disk.
			return asDamage(err)
		}
		if err := in.quota.File(); err != nil {
			return err
		}
		if header.FileInfo().Mode().IsRegular() {
			in.read(src.member(header.Name), in.unpacked(archive))
		}
	}
	return nil
}

func (in *intake) readZip(src source, r io.Reader) error {
	data, err := in.quota.ReadAll(r)
	if err != nil {
		return err
	}
	// Opening takes memory for each entry of the directory, so they are counted first.
	if bytes.Count(data, []byte("PK\x01\x02")) > quota.MaxFiles {
		return quota.ErrFiles
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	switch {
	case archive == nil && binaryplan.BeginsPlan(data):
		return binaryplan.ErrDamaged
	case archive == nil:
		return asDamage(err)
	}
	if err := in.quota.Admit(archive); err != nil {
		return err
	}
	if !binaryplan.IsPlan(archive) {
		return in.readZipMembers(src, archive)
	}
	p, err := binaryplan.Read(archive, &in.quota)
	if err == nil {
		in.add(src, p)
	}
	return err
}

func (in *intake) readZipMembers(src source, archive *zip.Reader) error {
	const encrypted = 1 // a bit of the flags
	for _, file := range archive.File {
		if err := in.quota.File(); err != nil || in.exceeded != nil {
			return err
		}
		if !file.Mode().IsRegular() {
			continue
		}
		switch content, err := file.Open(); {
		case file.Flags&encrypted != 0, errors.Is(err, zip.ErrAlgorithm):
			return errLockedArchive
		case err != nil:
			return errDamagedArchive
		default:
			in.read(src.member(file.Name), in.unpacked(content))
			content.Close()
		}
	}
	return nil
}

// member returns the place of a file in the archive at s.
func (s source) member(name string) source {
	const maxName = 1024
	name = strings.ToValidUTF8(strings.ReplaceAll(name[:min(len(name), maxName)], `\`, "/"), "?")
	s.path = strings.TrimPrefix(path.Join("/", s.path, path.Clean("/"+name)), "/")
	return s
}

// unpacked counts what r gives, and replaces its errors, which may quote the input.
func (in *intake) unpacked(r io.Reader) io.Reader { return in.quota.Unpacked(archived{r}) }

type archived struct{ r io.Reader }

func (a archived) Read(p []byte) (int, error) {
	n, err := a.r.Read(p)
	return n, asDamage(err)
}

func asDamage(err error) error {
	if err == nil || errors.Is(err, io.EOF) || errors.Is(err, quota.ErrExceeded) {
		return err
	}
	return errDamagedArchive
}
