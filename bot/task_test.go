package bot

import (
	"crypto/hmac"
	"crypto/sha512"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/replan-bot/replan/internal/standin"
)

const taskKey, taskToken = "a-key", "the-token-of-a-task"

// hcpSite stands in for HCP Terraform and the storage of its plans.
type hcpSite struct {
	*world
	url string

	mu      sync.Mutex
	tasks   int
	plans   map[string]string
	results map[string]string
	// failing holds, by method, the statuses with which the next requests are answered.
	failing map[string][]int
}

func newHCP(t *testing.T, adjust ...func(*world)) *hcpSite {
	h := &hcpSite{plans: map[string]string{}, results: map[string]string{}, failing: map[string][]int{}}
	storage := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			t.Error("the storage was sent the token")
		}
		h.mu.Lock()
		defer h.mu.Unlock()
		fmt.Fprint(w, h.plans[filepath.Base(r.URL.Path)])
	}))
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		h.mu.Lock()
		defer h.mu.Unlock()
		switch id, failing := filepath.Base(r.URL.Path), h.failing[r.Method]; {
		case r.Header.Get("Authorization") != "Bearer "+taskToken:
			w.WriteHeader(http.StatusUnauthorized)
		case len(failing) > 0:
			w.WriteHeader(failing[0])
			h.failing[r.Method] = failing[1:]
		case r.Method == http.MethodGet:
			http.Redirect(w, r, storage.URL+"/"+id, http.StatusTemporaryRedirect)
		case r.Method == http.MethodPatch && r.Header.Get("Content-Type") == "application/vnd.api+json":
			h.results[id] = string(body)
		}
	}))
	t.Cleanup(storage.Close)
	t.Cleanup(api.Close)
	h.url = api.URL
	h.world = newWorld(t, append(adjust, func(w *world) { w.config.RunTaskKey, w.config.RunTaskURL = taskKey, api.URL })...)
	return h
}

// task returns the request for a plan of envs/prod.
func (h *hcpSite) task(pull *standin.Pull, plan string, other map[string]any) (id, body string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.tasks++
	id, repo := fmt.Sprint("task-", h.tasks), h.github.URL+"/"+h.repo.FullName()
	h.plans[id] = plan
	fields := map[string]any{
		"payload_version": 1, "stage": "post_plan", "access_token": taskToken, "capabilities": map[string]bool{"outcomes": true}, "is_speculative": true,
		"run_id": "run-" + id, "run_app_url": h.url + "/app/" + id, "run_created_at": time.Now(), "task_result_id": id,
		"workspace_id": "ws-1", "workspace_name": "production", "workspace_working_directory": "/envs/prod",
		"task_result_callback_url": h.url + "/results/" + id, "plan_json_api_url": h.url + "/plans/" + id,
		"vcs_repo_url": repo, "vcs_commit_url": repo + "/commit/" + pull.Head(), "vcs_pull_request_url": nil,
	}
	maps.Copy(fields, other)
	data, _ := json.Marshal(fields)
	return id, string(data)
}

func (h *hcpSite) call(key, body string, want int) {
	h.Helper()
	mac := hmac.New(sha512.New, []byte(key))
	mac.Write([]byte(body))
	if status, answer := h.send(http.MethodPost, "/run-task", http.Header{"X-Tfc-Task-Signature": {hex.EncodeToString(mac.Sum(nil))}}, body); status != want {
		h.Errorf("got %d %s, want %d", status, answer, want)
	}
}

func (h *hcpSite) run(pull *standin.Pull, plan string, other map[string]any, says ...string) (body string) {
	h.Helper()
	id, body := h.task(pull, plan, other)
	h.call(taskKey, body, http.StatusOK)
	h.wantResult(id, says...)
	return body
}

func (h *hcpSite) wantResult(id string, says ...string) {
	h.Helper()
	var result string
	h.await("the result", func() bool {
		h.mu.Lock()
		defer h.mu.Unlock()
		result = h.results[id]
		return result != ""
	})
	h.wantText("the result", result, says...)
}

const taskPassed, taskFailed = `"status":"passed"`, `"status":"failed"`

func prodPlan(size int) string { return volumeJSON("prod", size)["plan.json"] }

func TestARunTaskGetsItsResultAndThePullRequestItsReview(t *testing.T) {
	h := newHCP(t, onSQLite)
	pull := h.volumes(nil, map[string]int{"prod": shrunk})
	h.failing = map[string][]int{http.MethodGet: {http.StatusNoContent}, http.MethodPatch: {http.StatusBadGateway}}
	first := h.run(pull, prodPlan(shrunk), nil, taskFailed, `"type":"task-result-outcomes"`, "cannot shrink", `"level":"error"`, "/pull/1")
	h.wantCheck(pull, "failure", "`production`", "cannot shrink")
	h.wantPosts(pull, 1, 1, 1)

	h.run(pull, prodPlan(grown), map[string]any{"workspace_id": "ws-2", "workspace_name": "europe"}, taskPassed)
	h.wantCheck(pull, "failure", "`europe`")
	h.acceptFirst(pull)
	h.run(pull, prodPlan(shrunk), nil, taskPassed, "accepted")
	h.run(pull, prodPlan(grown), nil, taskPassed)
	h.call(taskKey, first, http.StatusOK) // repeated, and late
	h.wantCheck(pull, "success", "!cannot shrink")

	h.await("the end of every task that has its result", func() bool {
		waiting, err := h.bot.store.Tasks(t.Context(), pull.Head())
		return len(waiting) == 0 && err == nil
	})
	kept := h.logged(logrus.TraceLevel)
	for _, suffix := range []string{"", "-wal"} {
		data, _ := os.ReadFile(h.config.Database + suffix)
		kept += string(data)
	}
	if strings.Contains(kept, taskToken) {
		t.Error("the token is in the log or the database")
	}
}

func TestManyRunTasksAreAnsweredAtOnceAndPublishedTogether(t *testing.T) {
	h := newHCP(t, func(w *world) { w.tuning.Poll = time.Hour })
	pull := h.volumes(nil, map[string]int{"prod": grown})
	workspace := func(n int) map[string]any {
		return map[string]any{"workspace_id": fmt.Sprint("ws-", n), "workspace_name": fmt.Sprint("w", n)}
	}
	for n := range 7 {
		h.run(pull, prodPlan(grown), workspace(n), taskPassed)
	}
	h.wantText("the check", pull.Check().Title, "5 to update")
	h.run(pull, prodPlan(shrunk), workspace(7), taskFailed)
	h.wantCheck(pull, "failure", "8 to update")
}

func TestARunTaskIsNotHeldUpByAWorkflow(t *testing.T) {
	h := newHCP(t)
	pull := h.volumes(nil, map[string]int{"prod": shrunk})
	pull.StartRun("terraform")
	h.run(pull, prodPlan(shrunk), nil, taskFailed)
	h.wantCheck(pull, inProgress)
}

func TestARunTaskWithoutAPlanToReviewIsAnsweredToo(t *testing.T) {
	h := newHCP(t)
	pull := h.volumes(nil, map[string]int{"prod": grown})
	elsewhere := func(repo string) map[string]any {
		return map[string]any{"vcs_commit_url": repo + "/commit/" + pull.Head()}
	}
	h.run(pull, "", map[string]any{"stage": "pre_plan", "plan_json_api_url": nil}, taskPassed, "only the post-plan")
	h.run(pull, "", map[string]any{"vcs_commit_url": nil}, taskPassed, "of no commit")
	h.run(pull, "", map[string]any{"vcs_commit_url": h.github.URL + "/acme/volumes/commit/" + h.repo.Head("main")}, taskPassed, "no open pull request")
	h.run(pull, "", elsewhere(h.github.URL+"/other/infra"), taskFailed, "not installed")
	h.run(pull, "", elsewhere("https://git.example/acme/volumes"), taskFailed, "is not on")
	h.wantCheck(pull, inProgress)

	h.run(pull, prodPlan(grown)[:200], nil, taskFailed)
	h.wantCheck(pull, "failure", "cut off")
	h.run(pull, "", nil, taskFailed, "found no plan")
	h.wantCheck(pull, "failure")
}

func TestAForgedRunTaskIsRefused(t *testing.T) {
	h := newHCP(t)
	pull := h.volumes(nil, map[string]int{"prod": shrunk})
	stranger := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("another host was asked") }))
	defer stranger.Close()
	_, body := h.task(pull, prodPlan(shrunk), nil)
	h.call("another key", body, http.StatusUnauthorized)
	h.call(taskKey, body[:len(body)/2], http.StatusBadRequest)
	h.call(taskKey, strings.Replace(body, taskToken, "test-token", 1), http.StatusOK)
	for _, field := range []string{"task_result_callback_url", "plan_json_api_url"} {
		_, body := h.task(pull, prodPlan(shrunk), map[string]any{field: stranger.URL})
		h.call(taskKey, body, http.StatusBadRequest)
	}
	h.wantCheck(pull, inProgress, "!cannot shrink")
}

func TestWithoutAKeyThereIsNoRunTask(t *testing.T) {
	if status, _ := newWorld(t).send(http.MethodPost, "/run-task", nil, "{}"); status != http.StatusNotFound {
		t.Errorf("got %d", status)
	}
}

func TestARunTaskIsAnsweredWhateverBecomesOfItsSync(t *testing.T) {
	t.Run("the pull request moves on", func(t *testing.T) {
		h := newHCP(t)
		pull := h.volumes(nil, map[string]int{"prod": shrunk})
		h.settle()
		h.github.Break(standin.Fault{Route: getPull, Status: http.StatusBadGateway})
		id, body := h.task(pull, prodPlan(shrunk), nil)
		h.call(taskKey, body, http.StatusOK)
		h.await("a sync that fails", func() bool { return strings.Contains(h.logged(logrus.ErrorLevel), "failed on a sync") })
		push(pull)
		h.github.Heal()
		h.wantResult(id, taskPassed, "no open pull request")
		h.wantCheck(pull, inProgress, "!cannot shrink")
	})
	t.Run("GitHub is down", func(t *testing.T) {
		h := newHCP(t, func(w *world) { w.tuning.TaskPatience = 100 * time.Millisecond })
		pull := h.volumes(nil, map[string]int{"prod": grown})
		h.github.Break(standin.Fault{Repo: h.repo.FullName(), Status: http.StatusBadGateway})
		h.run(pull, prodPlan(grown), nil, taskFailed, "in time")
	})
}

func TestAPostApplyTaskTeachesHistory(t *testing.T) {
	h := newHCP(t)
	pull := h.volumes(nil, map[string]int{"prod": grown})
	next := h.repo.Open(standin.Proposal{Changes: standin.Files{"envs/prod/main.tf": volume("prod", shrunk)}})
	h.run(pull, prodPlan(grown), nil, taskPassed)
	h.run(next, prodPlan(shrunk), nil, taskFailed)
	h.settle()
	pull.Merge()
	applied := map[string]any{"stage": "post_apply", "vcs_branch": "main", "vcs_commit_url": h.github.URL + "/acme/volumes/commit/" + h.repo.Head("main")}
	h.run(pull, prodPlan(shrunk), applied, taskPassed, "Not reviewed") // it claims to be speculative
	h.wantCheck(next, "failure")

	applied["is_speculative"] = false
	h.run(pull, prodPlan(shrunk), applied, taskPassed, "taken note")
	h.wantCheck(next, "success", "it was applied in `envs/prod")
	h.wantText("the merged pull request", said(pull), "did more than was reviewed")
}
