package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/replan-bot/replan/internal/standin"
)

func TestLargePlansDoNotStarveSmallOnes(t *testing.T) {
	w := newWorld(t, func(w *world) { w.tuning.Budget = 10_000 * 16 })
	w.repo.Commit("main", standin.Files{".github/workflows/terraform.yml": "name: terraform"})
	large := planWith(anError())
	large["report.json"] += strings.Repeat(" ", 10_000*16)
	packed := standin.Files{"tfplan": w.caseFiles("core-lb-frontend-removed")["tfplan"]} // small until it is unpacked
	var pulls []*standin.Pull
	run := func(plan standin.Files) {
		pulls = append(pulls, w.open())
		pulls[len(pulls)-1].StartRun("terraform").Upload("plan", plan).Finish("success")
	}

	// The first large plan is held up in the middle of its turn.
	const compare = "GET /repos/{owner}/{repo}/compare/{basehead}"
	reading, release := w.github.Hold(compare)
	run(large)
	<-reading
	run(packed)
	for range workers {
		run(large)
	}
	small := w.open()
	plan(small)
	w.await("the small plan's check", func() bool { return small.Check().Conclusion == "success" })
	for _, pull := range pulls {
		if pull.Check().Conclusion != inProgress {
			t.Fatal("two large plans were read at once")
		}
	}
	release()
	for _, pull := range pulls {
		w.awaitCheck(pull, "failure", "1 error")
	}
}

func TestAPlanThatTakesTooLongIsRefusedOnTheCheck(t *testing.T) {
	w := newWorld(t, func(w *world) { w.tuning.Reading = time.Nanosecond })
	w.wantCheck(w.planned(), "failure", "gave up on this plan")
}

func TestAPlanPastALimitIsRefusedOnTheCheck(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	nested := `{"format_version": "1.2", "resource_changes": [{"address": "a.b", "change": {"actions": ["create"], "after": ` + strings.Repeat("[", 1_000_000)
	pull.StartRun("terraform").Upload("plan", standin.Files{"plan.json": nested}).Finish("success")
	w.wantCheck(pull, "failure", "incomplete", "nest")
	w.wantCheck(w.planned(), "success")
}
