package analyzers_test

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers"
	"github.com/replan-bot/replan/analyzers/report"
)

func TestReadAllOnAFailedApply(t *testing.T) {
	for _, file := range []string{"terraform-failed.log", "tofu-failed.jsonl"} {
		log, err := os.Open("internal/read/applylog/testdata/" + file)
		if err != nil {
			t.Fatal(err)
		}
		defer log.Close()
		plans, applies, err := analyzers.ReadAll(t.Context(), log)
		if err != nil || len(plans) != 1 || len(applies) != 1 {
			t.Fatalf("%s: %d plans, %d applies and %v", file, len(plans), len(applies), err)
		}
		a := applies[0]
		if a.Outcome != report.ApplyFailed || !slices.Equal(a.NotStarted, []string{"terraform_data.waits"}) {
			t.Errorf("%s: %s, and %q not started", file, a.Outcome, a.NotStarted)
		}
		denied := slices.IndexFunc(a.Errors, func(e report.ApplyError) bool { return e.Address == "local_file.denied" })
		if e := a.Errors[denied]; *e.Location != (report.Location{Path: "main.tf", Line: 10}) || e.Transient {
			t.Errorf("%s: the error is %+v", file, e)
		}
	}
}

func TestAppliesAreMasked(t *testing.T) {
	const log = `Terraform will perform the following actions:

  # acme_queue.jobs will be updated in-place
  ~ resource "acme_queue" "jobs" {
      ~ password = "old" -> "cedar-harbor-7302"
    }

Plan: 0 to add, 1 to change, 0 to destroy.
acme_queue.jobs: Modifying... [id=x]
acme_queue.jobs["cedar-harbor-7302"]: Creating...

Error: TierChangeNotAllowed: at amqp://app:Zq81kdm2Zq81@q.example.com

  with acme_queue.jobs,
  on main.tf line 1:
   1: token = "walnut-meadow-9911"

The server refused cedar-harbor-7302.
`
	_, applies, err := analyzers.ReadAll(t.Context(), strings.NewReader(log))
	stored, _ := json.Marshal(applies)
	if err != nil || !strings.Contains(string(stored), "TierChangeNotAllowed") || !strings.Contains(string(stored), "The server refused") {
		t.Fatalf("got %s and %v", stored, err)
	}
	for _, secret := range []string{"cedar-harbor", "Zq81kdm2", "walnut-meadow"} {
		if strings.Contains(string(stored), secret) {
			t.Errorf("%s is in %s", secret, stored)
		}
	}
}

func TestAnApplyAloneIsNoPlan(t *testing.T) {
	const log = "Apply complete! Resources: 0 added, 0 changed, 0 destroyed.\n"
	if _, err := analyzers.Read(strings.NewReader(log)); !errors.Is(err, analyzers.ErrNoPlan) || !strings.Contains(err.Error(), "terraform apply") {
		t.Errorf("Read: %v", err)
	}
	if plans, applies, err := analyzers.ReadAll(t.Context(), strings.NewReader(log)); len(plans) != 0 || len(applies) != 1 || err != nil {
		t.Errorf("ReadAll: %d plans, %d applies and %v", len(plans), len(applies), err)
	}
}
