package files

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/replan-bot/replan/analyzers"
	"github.com/replan-bot/replan/analyzers/report"
)

const (
	stdinFile = "-"
	headSize  = 4096 // what report.IsDocument needs
	maxReport = 256 << 20
)

// input is what a file holds: plans, or the reports of an earlier run.
type input struct {
	plans   []*analyzers.Plan
	reports []*report.Report
	err     error
}

func fileName(file string) string {
	if file == stdinFile {
		return "stdin"
	}
	return filepath.ToSlash(filepath.Clean(file))
}

// mayBeLog reports whether a file is neither JSON nor an archive. It does not open a pipe, which can be read only once.
func mayBeLog(file string) bool {
	if info, err := os.Stat(file); file == stdinFile || err != nil || !info.Mode().IsRegular() {
		return true
	}
	f, err := os.Open(file)
	if err != nil {
		return false
	}
	defer f.Close()
	var head [2]byte
	_, err = io.ReadFull(f, head[:])
	return err == nil && head[0] != '{' && string(head[:]) != "PK"
}

// readInput reads a file or standard input. An error does not repeat the file's name.
func readInput(file string, stdin io.Reader) (input, error) {
	if file == stdinFile {
		return decodeInput(stdin)
	}
	f, err := os.Open(file)
	if err != nil {
		return input{}, withoutPath(err)
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return input{}, errors.New("this is a folder: name the plan's file, and pass the root module's folder as --dir")
	}
	return decodeInput(f)
}

func decodeInput(r io.Reader) (input, error) {
	buffered := bufio.NewReaderSize(r, headSize)
	head, err := buffered.Peek(headSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return input{}, withoutPath(err)
	}
	if !report.IsDocument(head) {
		plans, err := analyzers.Read(buffered)
		return input{plans: plans}, err
	}
	data, err := io.ReadAll(io.LimitReader(buffered, maxReport+1))
	if err != nil {
		return input{}, withoutPath(err)
	}
	if len(data) > maxReport {
		return input{}, fmt.Errorf("the report is larger than %d MiB: explain fewer plans at a time", maxReport>>20)
	}
	doc, err := report.ParseDocument(data)
	if err != nil {
		return input{}, err
	}
	return input{reports: doc.Plans}, nil
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
