package analyzers_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/replan-bot/replan/analyzers"
	"github.com/replan-bot/replan/analyzers/report"
)

const casesDir = "../testdata/cases"

// The file of each form in a case's folder.
const (
	jsonFile   = "plan.json"
	binaryFile = "tfplan"
	textFile   = "plan.txt"
)

// unexplained lists the plans whose truth replan misses. It only shrinks: the test fails on one that is explained.
// No plan may get a false verdict, listed or not.
var unexplained = []string{
	"aws-cloudfront-behavior-swap-inherits-header/plan.txt",
	"aws-default-tags-repeated-on-resource/plan.txt",
	"aws-ebs-volume-tags-vs-volume-tags/plan.txt",
	"azure-appgw-listener-added/plan.txt",
	"azure-diagnostic-setting-all-metrics/plan.txt",
	"azure-role-assignment-delete-under-lock/plan.txt",
	"blind-gcp-second-service-connection/plan.txt",
	"blind-gcp-subnet-secondary-range-exchanged/plan.txt",
	"fresh-aws-rest-api-body-policy-undone/plan.txt",
	"fresh-gcp-function-secret-project-number/plan.json",
	"fresh-gcp-function-secret-project-number/plan.txt",
	"fresh-gcp-function-secret-project-number/tfplan",
	"fresh-gcp-sql-flag-under-backup-plan/plan.json",
	"fresh-gcp-sql-flag-under-backup-plan/plan.txt",
	"fresh-gcp-sql-flag-under-backup-plan/tfplan",
	"gcp-bucket-lifecycle-zero-days/plan.txt",
	"gcp-instance-machine-type-running/plan.txt",
	"gcp-instance-scope-added-stops-vm/plan.txt",
	"own-azure-secret-version-stale/plan.txt",
	"own-gcp-object-content-unknown/plan.json",
	"own-gcp-object-content-unknown/plan.txt",
	"own-gcp-object-content-unknown/tfplan",
	"own-kubernetes-edits-invalid/plan.txt",
	"own-private-addresses-swapped/plan.txt",
	"own-protection-lifted-too-late/plan.txt",
	"own-provider-raised-labels/plan.txt",
}

// recordedCase is a folder of testdata/cases.
type recordedCase string

func recordedCases(t testing.TB) []recordedCase {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(casesDir, "*", "case.json"))
	if err != nil || len(files) == 0 {
		t.Fatalf("no cases in %s: %v", casesDir, err)
	}
	cases := make([]recordedCase, len(files))
	for i, file := range files {
		cases[i] = recordedCase(filepath.Base(filepath.Dir(file)))
	}
	return cases
}

func (c recordedCase) path(name string) string { return filepath.Join(casesDir, string(c), name) }

func (c recordedCase) has(name string) bool {
	_, err := os.Stat(c.path(name))
	return err == nil
}

func (c recordedCase) forms() []string {
	return slices.DeleteFunc([]string{jsonFile, binaryFile, textFile}, func(file string) bool { return !c.has(file) })
}

func (c recordedCase) read(t rapid.TB, file string) *analyzers.Plan {
	t.Helper()
	f, err := os.Open(c.path(file))
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	plans, err := analyzers.Read(f)
	if err != nil || len(plans) != 1 {
		t.Fatalf("got %d plans: %v", len(plans), err)
	}
	return plans[0]
}

// options gives the case's configuration. Without an after folder, nobody has changed it.
func (c recordedCase) options() analyzers.Options {
	opts := analyzers.Options{Name: string(c), Cache: &analyzers.Cache{}}
	if c.has("before") {
		opts.Head, opts.Base = os.DirFS(c.path("before")), os.DirFS(c.path("before"))
	}
	if c.has("after") {
		opts.Head = os.DirFS(c.path("after"))
	}
	return opts
}

func (c recordedCase) explain(t rapid.TB, file string, opts analyzers.Options) *report.Report {
	t.Helper()
	return explain(t, c.read(t, file), opts)
}

func explain(t rapid.TB, p *analyzers.Plan, opts analyzers.Options) *report.Report {
	t.Helper()
	r, err := analyzers.Explain(context.Background(), p, opts)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// The checks share one reading of each plan and configuration, which would otherwise take most of the time.
func TestRecordedCases(t *testing.T) {
	t.Parallel()
	for _, c := range recordedCases(t) {
		t.Run(string(c), func(t *testing.T) {
			t.Parallel()
			opts, reports := c.options(), map[string]*report.Report{}
			for _, file := range c.forms() {
				t.Run(file, func(t *testing.T) {
					p := c.read(t, file)
					reports[file] = explain(t, p, opts)
					c.checkTruth(t, file, reports[file])
					c.checkNothingIsWrongWithoutTheConfiguration(t, p, opts)
					checkExplainingAgainGivesOneOutput(t, reports[file], explain(t, p, opts))
				})
			}
			checkFormsAgree(t, reports)
		})
	}
}

func (c recordedCase) checkTruth(t *testing.T, file string, r *report.Report) {
	missed, wrong := c.expectation(t).judge(r)
	for _, problem := range wrong {
		t.Error(problem)
	}
	switch listed := slices.Contains(unexplained, string(c)+"/"+file); {
	case listed && len(missed) == 0:
		t.Error("this plan is explained now: take it off the list")
	case !listed && len(missed) > 0:
		t.Error(strings.Join(missed, "\n"))
	}
}

func (c recordedCase) checkNothingIsWrongWithoutTheConfiguration(t *testing.T, p *analyzers.Plan, withoutBase analyzers.Options) {
	withoutBase.Base = nil
	for _, opts := range []analyzers.Options{{}, withoutBase} {
		_, wrong := c.expectation(t).judge(explain(t, p, opts))
		for _, problem := range wrong {
			t.Errorf("without the base, and with head %t: %s", opts.Head != nil, problem)
		}
	}
}

func checkExplainingAgainGivesOneOutput(t *testing.T, first, again *report.Report) {
	if a, b := everyFormat(t, first), everyFormat(t, again); a != b {
		t.Errorf("the output (-first +again):\n%s", cmp.Diff(a, b))
	}
}

func checkFormsAgree(t *testing.T, reports map[string]*report.Report) {
	want, binary, text := reports[jsonFile], reports[binaryFile], reports[textFile]
	if want != nil && binary != nil {
		if diff := cmp.Diff(verdicts(want), verdicts(binary)); diff != "" {
			t.Errorf("verdicts and findings (-JSON +binary):\n%s", diff)
		}
	}
	if want != nil && text != nil {
		if diff := cmp.Diff(actions(want), actions(text)); diff != "" {
			t.Errorf("actions (-JSON +text):\n%s", diff)
		}
	}
}

func actions(r *report.Report) []string {
	var lines []string
	for _, c := range r.Changes {
		lines = append(lines, fmt.Sprint(c.Action, " ", c.Address))
	}
	return lines
}

func verdicts(r *report.Report) []string {
	lines := []string{string(r.Outcome)}
	for _, c := range r.Changes {
		lines = append(lines, fmt.Sprint(c.Action, " ", c.Address, " ", c.Effect))
	}
	for _, f := range r.Findings {
		lines = append(lines, fmt.Sprint(f.Severity, " ", f.Rule, " ", f.Address, f.Related, f.Location))
	}
	return lines
}
