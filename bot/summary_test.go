package bot

import (
	"regexp"
	"slices"
	"testing"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/standin"
)

func deleting(name string, addresses ...string) *report.Report {
	r := &report.Report{Name: name, Outcome: report.OutcomeDestroys, Counts: report.Counts{Delete: len(addresses)}}
	for _, address := range addresses {
		r.Changes = append(r.Changes, report.Change{Address: address, Action: report.ActionDelete, Effect: report.EffectReal})
	}
	return r
}

func pushPlans(pull *standin.Pull, reports ...*report.Report) {
	push(pull)
	pull.StartRun("terraform").Upload("plan", document(reports...)).Finish("success")
}

func TestOneLineThatCausesManyFindingsGetsOneThread(t *testing.T) {
	w := newWorld(t)
	first, second, old := anError(), finding("router", report.SeverityError, editedLine), aWarning()
	second.Rule, old.Cause.Kind = first.Rule, report.CauseDrift
	pull := w.planned(first, second, old)
	w.wantPosts(pull, 1, 1, 1)
	w.wantText("the thread", pull.Inline()[0].Body, "truth about gateway", "truth about router", "/replan-accept "+first.ID+" "+second.ID, "!cache")
	w.wantCheck(pull, "failure", "truth about cache", "not from this pull request")
}

func TestDeletesCanNeedAnAcceptanceInEachPlan(t *testing.T) {
	w := newWorld(t)
	w.configure("require_acceptance: [delete, replace]\nfail_on: never\nignore: {addresses: ['scratch.*']}")
	pull := w.open()
	acceptAll := func() {
		w.command(pull, "maintainer", accept(regexp.MustCompile(`replan-accept ([0-9a-f ]+) <`).FindStringSubmatch(pull.Check().Summary)[1]), "+1")
	}
	pushPlans(pull, deleting("dev", "thing.a", "scratch.b"), deleting("prod"))
	w.wantCheck(pull, "failure", "accept that apply will delete `thing.a`")
	acceptAll()
	w.wantCheck(pull, "success")
	pushPlans(pull, deleting("dev", "thing.a"), deleting("prod"))
	w.wantCheck(pull, "success")
	pushPlans(pull, deleting("dev", "thing.a", "thing.b"), deleting("prod"))
	w.wantCheck(pull, "failure", "delete 2 resources")
	acceptAll()
	pushPlans(pull, deleting("dev", "thing.a", "thing.b"), deleting("prod", "thing.a", "thing.b"))
	w.wantCheck(pull, "failure", "1 error, 1 accepted finding")
}

func TestTheLabelFollowsTheOutcome(t *testing.T) {
	w := newWorld(t)
	w.configure("labels: {no-changes: 'plan/no changes', destroys: 'plan/destroys?'}")
	pull := w.open()
	pull.Labels("bug")
	want := func(labels ...string) {
		t.Helper()
		if w.settle(); !slices.Equal(pull.Labels(), labels) {
			t.Fatalf("the labels are %q, want %q", pull.Labels(), labels)
		}
	}
	pushPlans(pull, deleting("", "thing.a"))
	want("bug", "plan/destroys?")
	pushPlans(pull, &report.Report{Outcome: report.OutcomeNoChanges})
	want("bug", "plan/no changes")
	push(pull)
	want("bug")
}
