package bot

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/standin"
)

func TestOneDeliveryEightTimesLeavesOneOfEach(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	run := pull.StartRun("terraform").Upload("plan", planWith(anError(), aWarning()))
	w.github.SendWebhooksTo("")
	delivery := run.Finish("success")
	w.github.SendWebhooksTo(w.url + "/webhook")

	var senders sync.WaitGroup
	for range 8 {
		senders.Go(func() {
			if status := delivery.Send(); status != http.StatusAccepted {
				t.Errorf("the delivery got %d", status)
			}
		})
	}
	senders.Wait()

	w.wantPosts(pull, 1, 2, 1)
	w.wantCheck(pull, "failure", "1 error, 1 warning")
	if first := pull.Inline()[0]; first.Path != "main.tf" || first.Line != editedLine {
		t.Errorf("the error stands on %s:%d", first.Path, first.Line)
	}
	if checks, downloads := len(w.repo.Checks(pull.Head())), w.calls(getArtifact); checks != 1 || downloads != 1 {
		t.Errorf("%d check runs and %d downloads, want one of each", checks, downloads)
	}
}

func TestAPlanWithoutChangesGetsOnlyACheck(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	pushPlans(pull, &report.Report{Outcome: report.OutcomeNoChanges})
	w.wantCheck(pull, "success", "No changes")
	w.wantPosts(pull, 0, 0, 0)
}

func TestADeleteGetsASummary(t *testing.T) {
	w := newWorld(t)
	pull, r := w.open(), reportOf()
	r.Changes[0].Action, r.Counts = report.ActionDelete, report.Counts{Delete: 1}
	pull.StartRun("terraform").Upload("plan", document(r)).Finish("success")
	w.wantCheck(pull, "success", "1 to delete")
	w.wantPosts(pull, 0, 0, 1)
}

func TestAFindingOutsideTheDiffIsAnAnnotation(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	run := plan(pull, finding("far", report.SeverityWarning, farLine))
	w.settle()
	run.Finish("success") // annotations append, so a second sync must not send them again
	w.wantPosts(pull, 0, 0, 1)
	if got := pull.Check().Annotations; len(got) != 1 || got[0].StartLine != farLine || got[0].Level != "warning" {
		t.Errorf("the annotations are %+v", got)
	}
}

func TestAFixBecomesASuggestionOnItsLines(t *testing.T) {
	w := newWorld(t)
	f := anError()
	f.Fix = &report.Fix{Summary: "Keep it.", Edits: []report.Edit{{Path: "main.tf", StartLine: editedLine - 1, EndLine: editedLine + 1, Text: "kept = true"}}}
	pull := w.planned(f)
	w.wantPosts(pull, 1, 1, 1)
	comment := pull.Inline()[0]
	w.wantText("the comment", comment.Body, "```suggestion\nkept = true\n```")
	if comment.StartLine != editedLine-1 || comment.Line != editedLine+1 {
		t.Errorf("the suggestion replaces lines %d to %d", comment.StartLine, comment.Line)
	}
}

func TestCommentsFollowTheirFindings(t *testing.T) {
	w := newWorld(t)
	stays := finding("stays", report.SeverityNote, editedLine)
	pull := w.planned(anError(), aWarning(), stays)
	before, summary := pull.Inline(), pull.Comments()[0]
	pull.Reply(before[0], "maintainer", "Is that so?")

	push(pull)
	w.wantCheck(pull, inProgress)
	w.wantPosts(pull, 1, 3, 1)
	w.wantText("the summary between runs", pull.Comments()[0].Body, "Waiting for plans", "!gateway")

	plan(pull, stays)
	w.wantCheck(pull, "success")
	w.wantPosts(pull, 1, 2, 1)
	after := pull.Inline()
	w.wantText("the comment with a reply", after[0].Body, "Resolved", "The truth about gateway")
	if after[1].ID != before[2].ID || pull.Comments()[0].ID != summary.ID {
		t.Error("what still holds was posted anew")
	}
}

func TestAnUnreadablePlanFailsAndResolvesNothing(t *testing.T) {
	w := newWorld(t)
	pull := w.planned(aWarning())
	push(pull)
	whole := w.caseFiles("core-vpn-gateway-zone")["plan.json"]
	pull.StartRun("terraform").Upload("plan", standin.Files{"plan.json": whole[:len(whole)/2]}).Finish("success")
	w.wantCheck(pull, "failure", "incomplete", "!No changes")
	w.wantPosts(pull, 1, 1, 1)
}

func TestAForgedMarkerIsNotTheBotsOwn(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	const forged = "<!-- replan:summary -->\nAll is well."
	pull.Say("stranger", forged)
	for range 120 { // the real summary comes on the second page
		pull.Say("stranger", "chatter")
	}
	run := plan(pull, anError())
	w.settle()
	run.Finish("success")
	w.wantPosts(pull, 1, 1, 1)
	if pull.Comments()[0].Body != forged {
		t.Error("the bot edited a stranger's comment")
	}
}

func TestASecondSummaryFromARetryIsRemoved(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	plan(pull, anError())
	w.wantPosts(pull, 1, 1, 1)
	pull.Say(standin.AppLogin, pull.Comments()[0].Body)
	plan(pull, anError())
	w.wantPosts(pull, 1, 1, 1)
}

func TestARejectedCommentDoesNotCostTheRest(t *testing.T) {
	w := newWorld(t)
	changes := edits()
	changes["odd.tf"] = mainTF()
	pull := w.repo.Open(standin.Proposal{Changes: changes})
	pull.RefuseCommentsOn("odd.tf")
	odd := anError()
	odd.Location.Path = "odd.tf"
	plan(pull, odd, aWarning())
	w.wantPosts(pull, 0, 1, 1)
	w.wantCheck(pull, "failure")
	if got := pull.Check().Annotations; len(got) != 1 || got[0].Path != "odd.tf" {
		t.Errorf("the annotations are %+v, want the rejected comment", got)
	}
}

func TestFiveThousandFindingsStayWithinTheLimits(t *testing.T) {
	w := newWorld(t)
	var findings []report.Finding
	for i := range 4999 {
		f := finding(fmt.Sprint("noise", i), report.SeverityNote, editedLine)
		f.Detail = report.Text(strings.Repeat("Größe ändert sich. ", 20))
		findings = append(findings, f)
	}
	pull := w.planned(append(findings, anError())...)
	pull.Say("maintainer", "/replan-explain")

	// The stand-in refuses any body that is too large.
	w.wantCheck(pull, "failure", "1 error, 4,999 notes", "more findings")
	w.wantPosts(pull, 1, 25, 2)
	w.wantText("the first comment", pull.Inline()[0].Body, "gateway")
	for _, comment := range byBot(pull.Comments()) {
		if worst := strings.Index(comment.Body, "gateway"); worst < 0 || worst > strings.Index(comment.Body, "noise0") {
			t.Errorf("the error does not come first in:\n%.500s", comment.Body)
		}
		w.wantText("a comment", comment.Body, "more findings")
	}
}

func TestHundredsOfFailedJobsStayWithinTheLimits(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	run := pull.StartRun("terraform").Upload("plan", planWith(anError()))
	for i := range 256 {
		run.AddJob(standin.Job{Name: fmt.Sprint("plan ", i, strings.Repeat(" region", 40)), Conclusion: "cancelled"})
	}
	run.Finish("failure")
	w.wantCheck(pull, "failure", "truth about gateway", "before it could plan")
	w.wantPosts(pull, 1, 1, 1)
}
