package bot

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/replan-bot/replan/internal/standin"
)

func TestAWriteThatFailedButLandedIsNotRepeated(t *testing.T) {
	for _, route := range []string{postReview, postComment, postCheck, patchCheck} {
		t.Run(route, func(t *testing.T) {
			w := newWorld(t)
			fault := standin.Fault{Route: route, Times: 1, Status: http.StatusBadGateway, Lands: true}
			w.github.Break(fault)
			pull := w.open()
			w.settle()
			plan(pull, anError(), finding("far", "note", farLine))
			w.wantPosts(pull, 1, 1, 1)
			w.wantCheck(pull, "failure")
			if checks := w.repo.Checks(pull.Head()); len(checks) != 1 || len(checks[0].Annotations) != 1 {
				t.Errorf("the checks are %+v, want one with one annotation", checks)
			}
			w.wantText("the log", w.logged(logrus.ErrorLevel), "502")

			w.github.Break(fault)
			pull.Say("maintainer", "/replan-help")
			w.wantPosts(pull, 1, 1, 2)
		})
	}
}

func TestEveryRequestMayFailOnce(t *testing.T) {
	w := newWorld(t)
	w.command(w.planned(anError()), "maintainer", "/replan-help", "+1")
	routes := map[string]bool{}
	for _, call := range w.github.Calls() {
		routes[call.Route] = true
	}
	for route := range routes {
		w.github.Break(standin.Fault{Route: route, Times: 1, Status: http.StatusInternalServerError})
	}
	w.github.RevokeTokens()
	pull := w.planned(anError())
	w.command(pull, "maintainer", "/replan-help", "+1")
	w.wantPosts(pull, 1, 1, 2)
	w.wantCheck(pull, "failure", "gateway")
}

func TestARateLimitHoldsUpOnlyItsInstallation(t *testing.T) {
	inAnHour := fmt.Sprint(time.Now().Add(time.Hour).Unix())
	for name, fault := range map[string]standin.Fault{
		"primary":   {Status: 403, Header: http.Header{"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset": {inAnHour}}},
		"secondary": {Status: 429, Header: http.Header{"Retry-After": {"3600"}}},
		"no header": {Status: 403, Message: "You have exceeded a secondary rate limit."},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			fault.Repo, fault.Times = w.repo.FullName(), 1
			w.github.Break(fault)
			start := time.Now()
			limited := w.open()
			w.await("the limit", func() bool { return strings.Contains(w.logged(logrus.WarnLevel), "rate limit") })
			for range 2 * workers {
				plan(w.open(), anError())
			}
			limited.Say("maintainer", "/replan-help")

			w.repo = w.github.Install("other").Repo("infra", standin.Files{"main.tf": mainTF()})
			pull := w.open()
			plan(pull)
			w.await("the other installation's check", func() bool { return pull.Check().Conclusion == "success" })
			// The shortest of these limits holds for a minute, which a slow machine may use up.
			early := slices.DeleteFunc(w.github.Calls(), func(call standin.Call) bool {
				return !strings.Contains(call.URL.Path, fault.Repo) || call.At.Sub(start) > time.Minute
			})
			if len(early) > 1 {
				t.Errorf("the bot asked for %s while the limit held", early[1].Route)
			}
		})
	}
}

func TestARateLimitIsWaitedOut(t *testing.T) {
	w := newWorld(t)
	pull := w.planned()
	for _, route := range []string{getPermission, postComment} {
		w.github.Break(standin.Fault{Route: route, Times: 1, Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"1"}}})
	}
	pull.Say("maintainer", "/replan-help")
	w.wantPosts(pull, 0, 0, 2)
	calls := slices.DeleteFunc(w.github.Calls(), func(call standin.Call) bool { return !strings.Contains(call.Route, "/repos/") })
	for i, call := range calls {
		if call.Status == http.StatusTooManyRequests && calls[i+1].At.Sub(call.At) < time.Second {
			t.Errorf("%s came before the end of Retry-After", calls[i+1].Route)
		}
	}
}

func TestDeliveriesMissedWhileDownAreFetchedAgain(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	w.wantCheck(pull, inProgress)
	w.stop()
	plan(pull, anError())
	pull.Say("maintainer", accept(anError().ID))
	for range 110 { // these push the ones that matter to the second page
		pull.Say("stranger", "chatter")
	}
	w.start()
	w.await("the missed deliveries", func() bool { return w.calls("/attempts") == 113 && len(pull.Comments()[0].Reactions) > 0 })
	w.awaitCheck(pull, "success", "Accepted by")
}

func TestASyncThatKeepsFailingSaysSoAndRecovers(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	w.github.Break(standin.Fault{Route: "GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs", Status: http.StatusInternalServerError})
	plan(pull)
	w.await("the failure", func() bool { return pull.Check().Conclusion == "failure" })
	w.wantText("the check", pull.Check().Title+pull.Check().Summary, "could not finish", "status 500")
	w.github.Heal()
	w.wantCheck(pull, "success")
}

func TestWorkThatOutlastsTheDrainIsDoneAfterTheRestart(t *testing.T) {
	w := newWorld(t, func(w *world) { w.tuning.Drain = time.Millisecond })
	pull := w.open()
	posting, _ := w.github.Hold(postReview)
	plan(pull, anError())
	<-posting
	w.stop()
	w.start()
	w.wantPosts(pull, 1, 1, 1)
	w.wantCheck(pull, "failure")
}

func TestASuspendedInstallationCatchesUp(t *testing.T) {
	w := newWorld(t)
	pull := w.open()
	w.settle()
	w.account.Suspend()
	plan(pull, anError())
	w.wantCheck(pull, inProgress)
	w.account.Unsuspend()
	w.awaitCheck(pull, "failure")
}

func TestFreshTokensMayBeRefusedAtFirst(t *testing.T) {
	w := newWorld(t)
	w.github.Break(standin.Fault{Repo: w.repo.FullName(), Times: 3, Status: http.StatusUnauthorized, Message: "Bad credentials"})
	w.wantCheck(w.planned(), "success")
}

func TestALockedConversationStillGetsItsCheck(t *testing.T) {
	w := newWorld(t)
	for _, route := range []string{postReview, postComment, postReaction} {
		w.github.Break(standin.Fault{Route: route, Status: http.StatusForbidden, Message: "Issue is locked"})
	}
	pull := w.planned(aWarning())
	w.command(pull, "maintainer", "/replan-help", "")
	w.wantCheck(pull, "success", "truth about cache", "may be locked")
	if annotations := pull.Check().Annotations; len(annotations) != 1 {
		t.Errorf("the annotations are %+v, want the finding", annotations)
	}
}

func TestDeliveriesMayComeInAnyOrder(t *testing.T) {
	w := newWorld(t)
	w.await("the first look for missed deliveries", func() bool { return w.calls("GET /app/hook/deliveries") > 0 })
	w.github.SendWebhooksTo("")
	pull := w.open()
	plan(pull, anError())
	push(pull)
	plan(pull, aWarning())
	w.github.SendWebhooksTo(w.url + "/webhook")
	for _, delivery := range slices.Backward(w.github.Deliveries()) {
		delivery.Send()
		w.wantCheck(pull, "success", "cache", "!gateway")
	}
	w.wantPosts(pull, 1, 1, 1)
}
