package bot

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/sirupsen/logrus"
)

func sign(secret, body string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(body))
	return "sha256=" + hex.EncodeToString(mac.Sum(nil))
}

func TestWebhookAnswers(t *testing.T) {
	const secret = "It's a Secret to Everybody"
	w := newWorld(t, func(w *world) { w.config.WebhookSecret = secret })
	const opened = `{"action": "opened", "number": 1, "installation": {"id": 1}, "repository": {"id": 2, "full_name": "acme/infra"}}`
	huge := strings.Repeat(" ", maxDeliveryBytes+1)
	for _, c := range []struct {
		name, event, body, signature string
		want                         int
	}{
		{"GitHub's test vector", "ping", "Hello, World!", "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17", http.StatusOK},
		{"no signature", "pull_request", opened, "", http.StatusUnauthorized},
		{"another secret", "pull_request", opened, sign("guess", opened), http.StatusUnauthorized},
		{"another body", "pull_request", opened, sign(secret, "{}"), http.StatusUnauthorized},
		{"SHA-1", "ping", "Hello, World!", "sha1=01dc10d0c83e72ed246219cdd91669667fe2ca59", http.StatusUnauthorized},
		{"not JSON", "pull_request", "payload=x", sign(secret, "payload=x"), http.StatusBadRequest},
		{"no installation", "pull_request", "{}", sign(secret, "{}"), http.StatusOK},
		{"too large", "pull_request", huge, sign(secret, huge), http.StatusRequestEntityTooLarge},
	} {
		header := http.Header{"X-Github-Event": {c.event}, "X-Hub-Signature-256": {c.signature}}
		if status, answer := w.send(http.MethodPost, "/webhook", header, c.body); status != c.want {
			t.Errorf("%s: %d %s, want %d", c.name, status, answer, c.want)
		}
	}
	w.settle()
	if n := w.calls("access_tokens"); n > 0 {
		t.Errorf("refused deliveries led to %d requests", n)
	}
}

func TestProbesAndMetrics(t *testing.T) {
	w := newWorld(t)
	w.planned()
	for _, path := range []string{"/healthz", "/readyz"} {
		if status, body := w.get(path); status != http.StatusOK {
			t.Errorf("%s: %d %s", path, status, body)
		}
	}
	_, metrics := w.get("/metrics")
	w.wantText("the metrics", metrics, `replan_delivery_seconds_count{code="202"} 3`, `replan_sync_seconds_count{result="done"}`,
		`replan_github_requests_total{code="201",method="post"}`, "replan_backlog 0", "!acme")
}

func TestReadinessFollowsWhetherADeliveryCanBeStored(t *testing.T) {
	w := newWorld(t, onSQLite)
	pull := w.planned()
	for _, c := range []struct {
		readOnly        bool
		ready, delivery int
	}{{true, http.StatusServiceUnavailable, http.StatusServiceUnavailable}, {false, http.StatusOK, http.StatusAccepted}} {
		if err := w.bot.store.Driver.GetExecutor().Exec(t.Context(), fmt.Sprint("PRAGMA query_only = ", c.readOnly)); err != nil {
			t.Fatal(err)
		}
		ready, _ := w.get("/readyz")
		if delivery := pull.Say("maintainer", "/replan-help").Send(); ready != c.ready || delivery != c.delivery {
			t.Errorf("read-only is %v: /readyz is %d, and a delivery gets %d", c.readOnly, ready, delivery)
		}
	}
}

func TestLogsNameTheDeliveryRepositoryAndPullRequest(t *testing.T) {
	w := newWorld(t)
	w.planned()
	w.wantText("the log", w.logged(logrus.InfoLevel), `msg="read new plans"`, "delivery=", "repository=acme/infra", "pull_request=1")
	if troubles := w.logged(logrus.WarnLevel); troubles != "" {
		t.Errorf("an ordinary review logged:\n%s", troubles)
	}
}

func TestNewNamesWhatIsWrong(t *testing.T) {
	w := newWorld(t, onSQLite)
	for want, spoil := range map[string]func(*Config){
		"App's id":                 func(c *Config) { c.AppID = 0 },
		"webhook secret":           func(c *Config) { c.WebhookSecret = "" },
		"private key":              func(c *Config) { c.PrivateKey = []byte("hunter2") },
		"GitHub's URL":             func(c *Config) { c.GitHubURL = "github.example.com" },
		"nor a postgres:// URL":    func(c *Config) { c.Database = "mysql://root:hunter2@db/replan" },
		"URL is malformed":         func(c *Config) { c.Database = "postgres://root:hunter2@db:port/replan" },
		"replicas need PostgreSQL": func(*Config) {},
	} {
		config := w.config
		spoil(&config)
		if _, err := New(t.Context(), config); err == nil {
			t.Errorf("no error about %s", want)
		} else {
			w.wantText("the error", err.Error(), want, "!hunter2")
		}
	}
}
