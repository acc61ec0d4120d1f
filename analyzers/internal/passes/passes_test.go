package passes

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/intake"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
)

import gocmp "github.com/google/go-cmp/cmp"

// build makes the model of a recorded plan, with the configuration beside it.
func build(t *testing.T, file string) *model.Model {
	t.Helper()
	f, err := os.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	plans, err := intake.Read(f)
	if err != nil {
		t.Fatal(err)
	}
	base, errBase := config.Load(os.DirFS(filepath.Dir(file)), "before")
	head, errHead := config.Load(os.DirFS(filepath.Dir(file)), "after")
	m, err := model.Build(t.Context(), model.Input{
		Plan: plans[0], Revision: config.Revision{Head: head.Or(base), Base: base}, Catalog: knowledge.NewCatalog(knowledge.Set{}, nil),
	})
	if err := errors.Join(errBase, errHead, err); err != nil {
		t.Fatal(err)
	}
	return m
}

func TestOrderOfAnalyzersDecidesNothing(t *testing.T) {
	files, err := filepath.Glob("../../../testdata/cases/*/plan.*")
	if err != nil || len(files) == 0 {
		t.Fatal("no recorded plans:", err)
	}
	for i, file := range files {
		shuffled := slices.Clone(All)
		rand.New(rand.NewPCG(uint64(i), 0)).Shuffle(len(All), reflect.Swapper(shuffled))
		m := build(t, file)
		first := analysis.NewDriver(m)
		first.Run(t.Context(), shuffled)
		got, errGot := first.Report(t.Context(), "", All)
		// The same model serves again, so an analyzer that changed it would show too.
		want, errWant := analysis.NewDriver(m).Report(t.Context(), "", All)
		if err := errors.Join(errGot, errWant); err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(want, got) {
			t.Errorf("%s (-in order +shuffled):\n%s", file, gocmp.Diff(want, got))
		}
	}
}

func TestAllListsEveryAnalyzerOnceWithItsDoc(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/findings.md")
	if err != nil {
		t.Fatal(err)
	}
	names := map[string]bool{}
	for _, a := range All {
		if names[a.Name] || a.Name != "" && (a.Doc == "" || !strings.Contains(string(manual), "| `"+a.Name+"` |")) {
			t.Errorf("%q is listed twice, or lacks its Doc or its row in the manual", a.Name)
		}
		names[a.Name] = true
		if slices.ContainsFunc(a.YieldsTo, func(other *analysis.Analyzer) bool { return !slices.Contains(All, other) }) {
			t.Errorf("%q yields to an analyzer whose findings are never shown", a.Name)
		}
	}
}
