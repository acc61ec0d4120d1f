package bot

import (
	"database/sql"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/replan-bot/replan/internal/standin"
)

// rows stops the bot, and counts the rows of its own tables whose subject is in a repository.
func (w *world) rows(repo *standin.Repo) (total int) {
	w.Helper()
	w.settle()
	w.stop()
	driver := "sqlite"
	if *onPostgres {
		driver = "pgx"
	}
	db, err := sql.Open(driver, w.config.Database)
	if err != nil {
		w.Fatal(err)
	}
	defer w.start()
	defer db.Close()
	for _, table := range []string{"(SELECT id AS subject FROM subjects)", "memos", "hints", "verdicts", "commands", "acceptances", "snapshots",
		"(SELECT repo_id || '#' AS subject FROM history)"} {
		var n int
		if err := db.QueryRowContext(w.Context(), `SELECT COUNT(*) FROM `+table+` AS t WHERE subject LIKE $1`, fmt.Sprint(repo.ID(), "#%")).Scan(&n); err != nil {
			w.Fatal(err)
		}
		total += n
	}
	return total
}

func TestLosingARepositoryDeletesItsData(t *testing.T) {
	for name, lose := range map[string]func(*world, *standin.Repo){
		"uninstalled": func(w *world, _ *standin.Repo) { w.account.Uninstall() },
		"deselected":  func(w *world, repo *standin.Repo) { w.account.Deselect(repo) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			lost, pull := w.repo, w.planned(anError())
			w.command(pull, "maintainer", accept(anError().ID), "+1")
			w.repo = w.github.Install("other").Repo("infra", standin.Files{"main.tf": mainTF()})
			w.planned(anError())
			before := w.rows(lost)
			lose(w, lost)
			if after, others := w.rows(lost), w.rows(w.repo); before < 5 || after != 0 || others == 0 {
				t.Errorf("%d rows before and %d after, and %d of another installation", before, after, others)
			}
			push(pull) // a late delivery
			if n := w.rows(lost); n != 0 {
				t.Errorf("a late delivery left %d rows", n)
			}
		})
	}
}

func TestOnlyAClosedPullRequestExpires(t *testing.T) {
	w := newWorld(t)
	pull := w.planned(anError())
	stored := w.rows(w.repo)
	age := func(meanwhile func()) {
		w.stop()
		meanwhile()
		w.config.Retention = time.Millisecond
		chores := w.calls("GET /app/hook/deliveries")
		w.start()
		w.await("the chores", func() bool { return w.calls("GET /app/hook/deliveries") > chores })
	}
	age(func() {})
	if n := w.rows(w.repo); n != stored || n == 0 {
		t.Errorf("an open pull request has %d of its %d rows", n, stored)
	}
	w.github.Break(standin.Fault{Route: "POST /app/hook/deliveries/{delivery_id}/attempts", Status: http.StatusUnprocessableEntity})
	w.config.HistoryRetention = time.Millisecond
	age(func() { pull.Close() }) // the event is lost
	if n := w.rows(w.repo); n != 0 {
		t.Errorf("%d rows are left", n)
	}
}

func TestTokensOpenOneRepository(t *testing.T) {
	w := newWorld(t)
	w.account.Repo(".github", standin.Files{"README.md": "defaults"})
	w.account.Repo("payroll", nil)
	w.planned(anError())
	var scopes []string
	for _, call := range w.github.Calls() {
		if strings.HasSuffix(call.Route, "access_tokens") {
			scopes = append(scopes, strings.TrimSpace(string(call.Body)))
		}
	}
	want := fmt.Sprintf(`{"repository_ids":[%d]} {"repositories":[".github"],"permissions":{"contents":"read","metadata":"read"}}`, w.repo.ID())
	if got := strings.Join(scopes, " "); got != want {
		t.Errorf("tokens were asked for with %s, want %s", got, want)
	}
}
