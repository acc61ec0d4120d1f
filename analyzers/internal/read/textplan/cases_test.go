package textplan

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
	"github.com/replan-bot/replan/analyzers/internal/read/joblog"
	"github.com/replan-bot/replan/analyzers/internal/read/jsonplan"
)

func recordedPlans(t testing.TB) []string {
	t.Helper()
	cases, _ := filepath.Glob("../../../../testdata/cases/*/plan.txt")
	own, _ := filepath.Glob("testdata/*/plan.txt")
	if len(cases) == 0 || len(own) == 0 {
		t.Fatal("no recorded plans")
	}
	return append(cases, own...)
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func read(text string) ([]*plan.Plan, error) { return readWithin(text, new(quota.Quota)) }

func readWithin(text string, q *quota.Quota) ([]*plan.Plan, error) {
	lines, err := joblog.Lines(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	return Read(joblog.Split(lines), q)
}

func readOne(t testing.TB, text string) *plan.Plan {
	t.Helper()
	plans, err := read(text)
	if err != nil || len(plans) != 1 {
		t.Fatalf("got %d plans and error %v", len(plans), err)
	}
	return plans[0]
}

func TestTextAgreesWithJSON(t *testing.T) {
	for _, path := range recordedPlans(t) {
		t.Run(filepath.Base(filepath.Dir(path)), func(t *testing.T) {
			text := readFile(t, path)
			got := readOne(t, text)
			if errored := strings.Contains(text, "encountered a problem"); errored != (len(got.Problems) > 0) {
				t.Errorf("problems: %q", got.Problems)
			}
			data, err := os.ReadFile(filepath.Join(filepath.Dir(path), "plan.json"))
			if errors.Is(err, fs.ErrNotExist) {
				return
			}
			want, _, err := jsonplan.Read(bytes.NewReader(data), new(quota.Quota))
			if err != nil {
				t.Fatal(err)
			}
			comparePlans(t, got, want[0])
		})
	}
}

func comparePlans(t *testing.T, got, want *plan.Plan) {
	if !slices.EqualFunc(got.OutputChanges, want.OutputChanges, func(a, b plan.Output) bool { return a.Name == b.Name && a.Action == b.Action }) {
		t.Errorf("outputs are %v, not %v", got.OutputChanges, want.OutputChanges)
	}
	unmatched := map[object]*plan.Resource{}
	for _, r := range got.Resources {
		unmatched[object{r.Address, r.Deposed}] = r
	}
	for _, w := range want.Resources {
		key := object{w.Address, w.Deposed}
		if r := unmatched[key]; r != nil {
			compareResources(t, r, w)
		} else if w.Action != plan.NoOp {
			t.Errorf("%s is missing", w.Address)
		}
		delete(unmatched, key)
	}
	for _, r := range unmatched {
		if r.Action != plan.NoOp {
			t.Errorf("%s is not in the JSON plan", r.Address)
		}
	}
}

func compareResources(t *testing.T, r, w *plan.Resource) {
	if w.Reason == "" && r.Reason == plan.ReplaceCannotUpdate { // JSON has these only since Terraform 0.15
		w.Reason, w.ReplacePaths = r.Reason, r.ReplacePaths
	}
	facts := func(r *plan.Resource) []any {
		if r.Action == plan.Forget { // the text gives no reason
			return []any{r.Action}
		}
		return []any{r.Action, r.Reason, r.CreateFirst, r.Importing, fmt.Sprint(r.MovedFrom)}
	}
	if !slices.Equal(facts(r), facts(w)) {
		t.Errorf("%s: got %v, want %v", r.Address, facts(r), facts(w))
	}
	for _, path := range r.ReplacePaths {
		if !slices.ContainsFunc(w.ReplacePaths, path.Overlaps) {
			t.Errorf("%s: %s forces nothing", r.Address, path)
		}
	}
	sides := map[string]pair{"before": {r.Before, w.Before}, "after": {r.After, w.After}}
	if r.Drift != nil {
		sides["recorded"], sides["found"] = pair{r.Drift.Recorded, w.Drift.Recorded}, pair{r.Drift.Found, w.Drift.Found}
	}
	for name, side := range sides {
		if path, ok := agrees(side.before, side.after, nil); !ok {
			t.Errorf("%s %s: %s is %s, not %s", r.Address, name, path, show(path.In(side.before)), show(path.In(side.after)))
		}
	}
}
