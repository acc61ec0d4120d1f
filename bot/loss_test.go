package bot

import (
	"net/http"
	"testing"

	"github.com/replan-bot/replan/internal/standin"
)

const postToken = "POST /app/installations/{installation_id}/access_tokens"

func TestARefusedTokenLosesNothing(t *testing.T) {
	w := newWorld(t)
	w.account.Repo(".github", standin.Files{".github/replan.yml": "fail_on: warning"})
	for _, status := range []int{http.StatusForbidden, http.StatusNotFound, http.StatusUnprocessableEntity} {
		refuse := func() {
			w.settle()
			w.github.Break(standin.Fault{Route: postToken, Times: 2, Status: status})
			w.github.RevokeTokens()
		}
		pull := w.open()
		refuse()
		plan(pull, aWarning())
		w.wantCheck(pull, "failure")
		refuse()
		w.command(pull, "maintainer", accept(aWarning().ID), "+1")
		refuse()
		push(pull)
		plan(pull, aWarning())
		w.wantCheck(pull, "success", "Accepted by")
	}
}

func TestASuspensionDeletesNothing(t *testing.T) {
	w := newWorld(t)
	pull := w.planned(anError())
	w.command(pull, "maintainer", accept(anError().ID), "+1")
	w.account.Suspend()
	push(pull)
	plan(pull, anError())
	w.settle()
	w.account.Unsuspend()
	w.wantCheck(pull, "success", "Accepted by")
}

func TestTheBacklogCountsWhatKeepsFailing(t *testing.T) {
	w := newWorld(t)
	w.github.Break(standin.Fault{Route: getPull, Status: http.StatusInternalServerError})
	pull := w.open()
	w.await("three tries", func() bool { return w.calls(getPull) >= 3 })
	_, metrics := w.get("/metrics")
	w.wantText("the metrics", metrics, "\nreplan_backlog 1\n")
	w.github.Heal()
	w.wantCheck(pull, inProgress)
}
