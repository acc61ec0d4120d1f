package bot

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/sirupsen/logrus"

	"github.com/replan-bot/replan/internal/standin"
)

func TestTheNestedGatewayFailsOnTheRootModulesLine(t *testing.T) {
	w := newWorld(t)
	pull, plan := w.recorded("core-expressroute-sku-through-modules")
	pull.StartRun("terraform").Upload("plan", plan).Finish("success")
	w.wantCheck(pull, "failure")
	w.wantPosts(pull, 1, 1, 1)
	if comment := pull.Inline()[0]; comment.Path != "main.tf" || comment.Line != 5 {
		t.Errorf("the comment stands on %s:%d", comment.Path, comment.Line)
	}
}

func TestTheLoadBalancersCommentNamesTheFrontendAndTheRecords(t *testing.T) {
	w := newWorld(t)
	pull, plan := w.recorded("core-lb-frontend-removed")
	pull.StartRun("terraform").UploadRaw("plan.json", "application/json", []byte(plan["plan.json"])).Finish("success")
	w.wantPosts(pull, 1, 1, 1)
	body := pull.Inline()[0].Body
	w.wantText("the comment", body, "`qua-b2b` is removed", "Do not apply", `["prd-vpn"]`, `["qua-quaservices"]`, `["tst-tstservices"]`)

	w.acceptFirst(pull)
	push(pull)
	pull.StartRun("terraform").UploadRaw("plan.json", "application/json", []byte(plan["plan.json"])).Finish("success")
	w.wantCheck(pull, "success", "Accepted by")

	push(pull)
	other := strings.ReplaceAll(plan["plan.json"], "172.20.0.201", "172.20.0.77")
	pull.StartRun("terraform").UploadRaw("plan.json", "application/json", []byte(other)).Finish("success")
	w.wantCheck(pull, "failure", "172.20.0.77", "!Accepted by")
}

func TestNoSecretIsPostedLoggedOrStored(t *testing.T) {
	const name = "core-secret-marked-only-by-schema"
	w := newWorld(t)
	files := w.caseFiles(name)
	var truth struct{ Expect struct{ Secrets []string } }
	if err := json.Unmarshal([]byte(files["case.json"]), &truth); err != nil || len(truth.Expect.Secrets) == 0 {
		t.Fatal("the case lists no secrets", err)
	}
	pull, plan := w.recorded(name)
	pull.StartRun("json").Upload("plan", plan).Finish("success")
	pull.StartRun("binary").Upload("saved-plan", standin.Files{"tfplan": files["tfplan"]}).Finish("success")
	w.command(pull, "maintainer", "/replan-explain", "+1")
	w.wantCheck(pull, "success", "`plan`", "`saved-plan`")

	memos, err := w.bot.store.Memos(t.Context(), fmt.Sprint(w.repo.ID(), "#1"))
	if err != nil || len(memos) == 0 {
		t.Fatal("nothing is stored", err)
	}
	all := w.logged(logrus.TraceLevel) + fmt.Sprintf("%s", memos)
	for _, call := range w.github.Calls() {
		all += string(call.Body)
	}
	for _, secret := range append(truth.Expect.Secrets, "ghs_", w.config.WebhookSecret) {
		if strings.Contains(all, secret) {
			t.Errorf("%s got out", secret)
		}
	}
}

func TestARepositorysOwnRules(t *testing.T) {
	const rule = `rule "own" {
  kind     = "hidden-impact"
  severity = "error"
  resource = "azurerm_virtual_network_gateway"
  when     = %s
  title    = "Gateways change only on Sundays"
}`
	w := newWorld(t)
	pull, plan := w.recorded("core-expressroute-sku-resize-control")
	pull.Push(standin.Files{".github/replan/own.hcl": fmt.Sprintf(rule, "true")})
	pull.StartRun("terraform").Upload("plan", plan).Finish("success")
	w.wantCheck(pull, "success", "!Sundays") // only the base branch counts

	w.repo.Commit("main", standin.Files{".github/replan/own.hcl": fmt.Sprintf(rule, `action == "update"`), ".github/replan/README.md": "Ours."})
	w.command(pull, "maintainer", "/replan-refresh", "+1")
	w.wantCheck(pull, "failure", "Sundays")

	w.repo.Commit("main", standin.Files{".github/replan/other.hcl": fmt.Sprintf(rule, "= 1")})
	w.command(pull, "maintainer", "/replan-refresh", "+1")
	w.wantCheck(pull, "failure", "have a mistake", "other.hcl:5", "!Sundays")
}

// The sync has both kinds of settings, an artifact and a log, and must find the directory in the workflow file.
func TestAnOrdinarySyncCostsAtMostTwentyCalls(t *testing.T) {
	w := newWorld(t)
	w.account.Repo(".github", standin.Files{".github/replan.yml": "fail_on: error"})
	b := w.balancerIn(standin.Files{
		".github/replan.yml": "comment_on: note", ".github/workflows/terraform.yml": "jobs: {plan: {steps: [{run: cd envs/prod && terraform plan}]}}",
	}, "envs/dev", "envs/prod")
	run := b.StartRun("terraform").Upload("plan", standin.Files{"plan.json": b.json}).AddJob(planJob("plan", b.text))
	w.settle()
	before := w.calls("/repos/")
	run.Finish("success")
	w.wantCommentIn(b.Pull, "envs/prod")
	n := w.calls("/repos/") - before
	if t.Log(n, "calls"); n > 20 {
		t.Error("that is more than 20")
	}
}

// acceptFirst accepts the finding of the first inline comment, by the id at its foot.
func (w *world) acceptFirst(pull *standin.Pull) {
	w.Helper()
	_, foot, _ := strings.Cut(pull.Inline()[0].Body, "/replan-accept ")
	w.command(pull, "maintainer", accept(strings.Fields(foot)[0]), "+1")
}

func TestAFindingInTwoHundredTerragruntUnitsIsOneCommentAndOneAcceptance(t *testing.T) {
	w := newWorld(t)
	files, units := w.caseFiles("core-lb-frontend-removed"), standin.Files{}
	var output strings.Builder
	for i := range 200 {
		unit := fmt.Sprint("live/unit-", i)
		units[unit+"/terragrunt.hcl"] = `terraform { source = "../../modules/edge" }`
		for line := range strings.Lines(files["plan.txt"]) {
			output.WriteString("11:04:53.070 STDOUT [" + unit + "] terraform: " + line)
		}
	}
	b := w.balancerIn(units, "modules/edge")
	b.StartRun("terragrunt").AddJob(planJob("plan", output.String())).Finish("success")
	w.wantCheck(b.Pull, "failure", "800 to update")
	w.wantCommentIn(b.Pull, "modules/edge")
	w.acceptFirst(b.Pull)
	w.wantCheck(b.Pull, "success", "1 accepted finding")
}
