package config_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// FuzzRevision takes an archive that is written as a diff, like those of TestRevisions.
func FuzzRevision(f *testing.F) {
	archives, _ := filepath.Glob("testdata/revisions/*.txtar")
	for _, name := range archives {
		source, _ := os.ReadFile(name)
		_, files, _ := strings.Cut(string(source), "\n-- ")
		f.Add("-- " + files)
	}
	f.Add("-- main.tf --\n" + wired)
	f.Add("-- main.tf --\n" + nested)
	f.Add("-- plan.json --\n" + recorded)
	f.Fuzz(func(t *testing.T, archive string) {
		head, base := tree(side(archive, '+')), tree(side(archive, '-'))
		var fallback *config.Config
		if file := head["plan.json"]; file != nil {
			fallback, _ = fromJSON(file.Data)
		}
		for _, dir := range []string{".", "live", "live/prod/app", "live/prod/two"} {
			var r config.Revision
			r.Head, _ = config.Load(head, dir)
			r.Base, _ = config.Load(base, dir)
			r.Head = r.Head.Or(fallback).WithVariables(variables("env=prod"))
			blocks := append(r.Head.Blocks(), r.Base.Blocks()...)
			for _, b := range blocks[:min(len(blocks), 30)] {
				a := b.Address
				a.Key = [...]plan.Key{"", "[1]", `["web"]`}[b.Repeat]
				askEverything(r, a, nil)
				for _, name := range b.Arguments() {
					askEverything(r, a, plan.PathOf(name))
					askEverything(r, a, append(plan.PathOf(name), path("[web].port")...))
					if at := r.Locate(a, plan.PathOf(name)); at != nil {
						file := head[filepath.ToSlash(filepath.Join(dir, at.Path))]
						if file == nil || at.Line < 1 || at.Line > strings.Count(string(file.Data), "\n") {
							t.Fatalf("%s does not exist", spell(at))
						}
					}
				}
			}
		}
	})
}
