// Package scratch keeps downloads out of memory, in files that no other program finds.
package scratch

import (
	"os"
	"runtime"
)

// File is a temporary file. It is gone once it is closed or unreachable.
type File struct {
	*os.File
	cleanup runtime.Cleanup
}

// New makes an empty file. It may come to hold secrets, so it loses its name at once where the system allows.
func New() (*File, error) {
	file, err := os.CreateTemp("", "replan-")
	if err != nil {
		return nil, err
	}
	os.Remove(file.Name())
	f := &File{File: file}
	f.cleanup = runtime.AddCleanup(f, discard, file)
	return f, nil
}

// Discard closes and removes the file.
func (f *File) Discard() {
	f.cleanup.Stop()
	discard(f.File)
}

func discard(file *os.File) {
	file.Close()
	os.Remove(file.Name())
}
