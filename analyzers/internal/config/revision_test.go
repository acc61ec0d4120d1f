package config_test

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/replan-bot/replan/analyzers/internal/config"
)

// TestRevisions runs the archives in testdata/revisions. Their files are written as a diff: a line
// that begins with - is only in the base, and one with + only in the head. The comment holds questions:
//
//	ADDRESS [PATH] => edited|unedited|maybe|unknown FILE: LINE'S TEXT
//
// The lines "dir DIR", "variables NAME=VALUE..." and "fallback" (to plan.json) hold for those that follow.
func TestRevisions(t *testing.T) {
	archives, _ := filepath.Glob("testdata/revisions/*.txtar")
	if len(archives) == 0 {
		t.Fatal("no archives")
	}
	for _, name := range archives {
		t.Run(filepath.Base(name), func(t *testing.T) {
			source, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			askRevision(t, string(source))
			askRevision(t, withWindowsLineEndings(source))
		})
	}
}

func withWindowsLineEndings(source []byte) string {
	archive := txtar.Parse(source)
	for i, file := range archive.Files {
		archive.Files[i].Data = []byte(strings.ReplaceAll(string(file.Data), "\n", "\r\n"))
	}
	return string(txtar.Format(archive))
}

// side returns the head (+) or the base (-) of an archive, without the files that are empty in it.
func side(source string, sign byte) string {
	var kept txtar.Archive
	for _, file := range txtar.Parse([]byte(source)).Files {
		var data []byte
		for line := range strings.Lines(string(file.Data)) {
			if line[0] == sign {
				data = append(data, line[1:]...)
			} else if line[0] != '+' && line[0] != '-' {
				data = append(data, line...)
			}
		}
		if data != nil {
			kept.Files = append(kept.Files, txtar.File{Name: file.Name, Data: data})
		}
	}
	return string(txtar.Format(&kept))
}

func askRevision(t *testing.T, source string) {
	head, base, dir := tree(side(source, '+')), tree(side(source, '-')), "."
	r := config.Revision{Head: load(t, head, dir), Base: load(t, base, dir)}
	verdicts := map[[2]bool]string{{true, true}: "edited", {false, true}: "unedited", {true, false}: "maybe"}
	for line := range strings.Lines(string(txtar.Parse([]byte(source)).Comment)) {
		switch keyword, rest, _ := strings.Cut(strings.TrimSpace(line), " "); keyword {
		case "", "#":
		case "dir":
			dir, r = rest, config.Revision{Head: load(t, head, rest), Base: load(t, base, rest)}
		case "variables":
			r.Head = r.Head.WithVariables(variables(rest))
		case "fallback":
			recorded, err := fromJSON(head["plan.json"].Data)
			if err != nil {
				t.Fatal(err)
			}
			r.Head = r.Head.Or(recorded)
		default:
			asked, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
			edited, known := r.Edited(question(asked))
			got := cmp.Or(verdicts[[2]bool{edited, known}], "unknown")
			if at := r.Locate(question(asked)); at != nil {
				lines := strings.Split(string(head[filepath.ToSlash(filepath.Join(dir, at.Path))].Data), "\n")
				text := strings.Join(strings.Fields(lines[at.Line-1]), " ")
				got += " " + at.Path + ": " + cmp.Or(text, "the gap before "+strings.TrimSpace(lines[at.Line]))
			}
			if got != want {
				t.Errorf("%s\n got %s\nwant %s", asked, got, want)
			}
		}
	}
}
