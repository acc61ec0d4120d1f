package files

import (
	"bufio"
	"context"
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

// input is what a file holds: plans and applies, or the reports of an earlier run.
type input struct {
	plans   []*analyzers.Plan
	reports []*report.Report
	applies []*report.Apply
	err     error
}

type planReader func(io.Reader) (input, error)

func onlyPlans(r io.Reader) (input, error) {
	plans, err := analyzers.Read(r)
	return input{plans: plans}, err
}

func withApplies(ctx context.Context) planReader {
	return func(r io.Reader) (input, error) {
		plans, applies, err := analyzers.ReadAll(ctx, r)
		return input{plans: plans, applies: applies}, err
	}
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
func readInput(file string, stdin io.Reader, readPlans planReader) (input, error) {
	if file == stdinFile {
		return decodeInput(stdin, readPlans)
	}
	f, err := os.Open(file)
	if err != nil {
		return input{}, withoutPath(err)
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return input{}, errors.New("this is a folder: name the plan's file, and pass the root module's folder as --dir")
	}
	return decodeInput(f, readPlans)
}

func decodeInput(r io.Reader, readPlans planReader) (input, error) {
	buffered := bufio.NewReaderSize(r, headSize)
	head, err := buffered.Peek(headSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return input{}, withoutPath(err)
	}
	if !report.IsDocument(head) {
		return readPlans(buffered)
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
	return input{reports: doc.Plans, applies: doc.Applies}, nil
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
