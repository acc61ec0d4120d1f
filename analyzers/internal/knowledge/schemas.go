package knowledge

import (
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/replan-bot/replan/analyzers/internal/schema"
)

// maxSchemaSize holds for all of a user's schemas together, unpacked.
const maxSchemaSize = 32 << 20

// IsSchemaFile reports whether a file beside the rules is named as one that holds providers' schemas.
func IsSchemaFile(name string) bool {
	return strings.HasSuffix(strings.TrimSuffix(name, ".gz"), ".schema.json")
}

func loadSchemas(fsys fs.FS, entries []fs.DirEntry) (schema.Own, error) {
	var own schema.Own
	room := maxSchemaSize
	for _, entry := range entries {
		if !IsSchemaFile(entry.Name()) {
			continue
		}
		file, err := open(fsys, entry)
		if err != nil {
			return schema.Own{}, err
		}
		printed, err := readSchemas(file, strings.HasSuffix(entry.Name(), ".gz"), room+1)
		file.Close()
		if room -= len(printed); room < 0 {
			return schema.Own{}, fmt.Errorf("%s:1: all schemas together may have %d MiB at most", entry.Name(), maxSchemaSize>>20)
		}
		if err == nil {
			err = own.Add(printed)
		}
		if err != nil {
			return schema.Own{}, fmt.Errorf("%s:1: this is not what terraform providers schema -json prints: %w", entry.Name(), err)
		}
	}
	return own, nil
}

// readSchemas also takes the UTF-16 in which PowerShell saves a command's output.
func readSchemas(r io.Reader, packed bool, limit int) (_ []byte, err error) {
	if packed {
		if r, err = gzip.NewReader(r); err != nil {
			return nil, err
		}
	}
	return io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), int64(limit)))
}
