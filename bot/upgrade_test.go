package bot

import (
	"archive/zip"
	"bytes"
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sirupsen/logrus"

	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/postgrestest"
	"github.com/replan-bot/replan/internal/standin"
)

// The archive holds the database that the first release wrote for the pull requests of oldPulls, and what it posted.
// It must be recorded again if the stand-in gives them other ids.
const formatOne = "testdata/format1.zip"

var release = flag.String("release", "", "record "+formatOne+" with this build of the first release, commit bef8f78")

type oldPull struct {
	*standin.Pull
	repo *standin.Repo
	run  *standin.Run
}

// oldPulls makes them while no bot listens. The last has a finding whose signature depends on how much is masked.
func (w *world) oldPulls(masking string) (pulls []oldPull) {
	w.stop()
	w.github.Break(standin.Fault{Route: "POST /app/hook/deliveries/{delivery_id}/attempts", Status: http.StatusUnprocessableEntity})
	add := func(pull *standin.Pull, plan standin.Files) {
		pulls = append(pulls, oldPull{pull, w.repo, pull.StartRun("terraform").Upload("plan", plan)})
		pulls[len(pulls)-1].run.Finish("success")
	}
	infra := w.repo
	add(w.recorded("core-lb-frontend-removed"))
	add(w.recorded("core-expressroute-sku-through-modules"))
	masked := anError()
	w.repo, masked.Signature = infra, hash(masking)
	add(w.open(), planWith(masked, aWarning()))
	return pulls
}

// post is a request that puts back what the release left on a pull request.
type post struct {
	Path string
	Body map[string]any
}

type posted struct {
	Head  string
	Posts []post
}

func TestADatabaseOfTheFirstFormatOpensWhole(t *testing.T) {
	w := newWorld(t)
	if *release != "" {
		w.record(w.oldPulls("then"))
		t.Skip("recorded")
	}
	pulls := w.oldPulls("now")
	accepted, expired, masked := pulls[0], pulls[1], pulls[2]
	w.restore(pulls)
	expired.run.Expire()
	w.start()
	w.settle()
	for _, p := range pulls {
		p.run.Finish("success")
	}
	w.wantCheck(accepted.Pull, "success", "Accepted by `maintainer`: planned downtime")
	w.wantPosts(accepted.Pull, 0, 0, 1)
	w.wantCheck(expired.Pull, "failure", "InvalidGatewaySize")
	w.wantPosts(expired.Pull, 1, 1, 1)
	w.wantCheck(masked.Pull, "success", "Accepted by `maintainer`")
	w.wantPosts(masked.Pull, 1, 1, 1)

	push(masked.Pull)
	again := anError()
	again.Signature = hash("now")
	plan(masked.Pull, again)
	w.wantCheck(masked.Pull, "success", "Accepted by `maintainer`")
	if troubles := w.logged(logrus.WarnLevel); troubles != "" {
		t.Error(troubles)
	}
}

func (w *world) must(err error) {
	if w.Helper(); err != nil {
		w.Fatal(err)
	}
}

func (w *world) restore(pulls []oldPull) {
	archive, err := zip.OpenReader(formatOne)
	w.must(err)
	defer archive.Close()
	database, dbErr := fs.ReadFile(archive, "replan.db")
	text, err := fs.ReadFile(archive, "posted.json")
	var all []posted
	file := filepath.Join(w.TempDir(), "old.db")
	w.must(errors.Join(dbErr, err, json.Unmarshal(text, &all), os.WriteFile(file, database, 0o600)))
	if w.config.Database = file; *onPostgres {
		w.config.Database = w.copyToPostgres(file)
	}
	site, err := github.ParseSite(w.github.URL)
	w.must(err)
	app, err := github.NewApp(site, standin.AppID, w.github.PrivateKey())
	w.must(err)
	for i, p := range pulls {
		if p.Head() != all[i].Head {
			w.Fatal("the stand-in's ids have changed; record the archive again with -release")
		}
		installation, _, err := app.Client().Apps.FindRepositoryInstallation(w.Context(), "acme", strings.TrimPrefix(p.repo.FullName(), "acme/"))
		w.must(err)
		client := app.Repo(installation.GetID(), p.repo.ID(), p.repo.FullName())
		for _, post := range all[i].Posts {
			request, err := client.NewRequest(http.MethodPost, "repos/"+p.repo.FullName()+post.Path, post.Body)
			w.must(err)
			_, err = client.Do(w.Context(), request, nil)
			w.must(err)
		}
	}
}

// copyToPostgres makes the tables of the first format, whose text serves both databases, and gives them the file's rows.
func (w *world) copyToPostgres(file string) (url string) {
	url = postgrestest.URL(w)
	from, fromErr := sql.Open("sqlite", file)
	to, toErr := sql.Open("pgx", url)
	schema, err := os.ReadFile("internal/store/migrations/0001_start.sql")
	w.must(errors.Join(fromErr, toErr, err))
	defer from.Close()
	defer to.Close()
	_, err = to.ExecContext(w.Context(), string(schema)+"CREATE TABLE migrations (version BIGINT PRIMARY KEY)")
	w.must(err)
	for table := range strings.FieldsSeq("migrations subjects readings detached_runs verdicts commands acceptances edits marks") {
		w.copyRows(from, to, table)
	}
	return url
}

func (w *world) copyRows(from, to *sql.DB, table string) {
	rows, err := from.QueryContext(w.Context(), "SELECT * FROM "+table)
	w.must(err)
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	w.must(err)
	for rows.Next() {
		values, places := make([]any, len(columns)), make([]string, len(columns))
		for i, column := range columns {
			values[i] = map[string]any{"BOOLEAN": new(bool), "BYTEA": new([]byte), "TEXT": new(string), "BIGINT": new(*int64)}[column.DatabaseTypeName()]
			places[i] = fmt.Sprint("$", i+1)
		}
		w.must(rows.Scan(values...))
		_, err := to.ExecContext(w.Context(), "INSERT INTO "+table+" VALUES ("+strings.Join(places, ", ")+")", values...)
		w.must(err)
	}
	w.must(rows.Err())
}

// record lets the release review the pull requests, and accepts the errors of the first and the last.
func (w *world) record(pulls []oldPull) {
	database := filepath.Join(w.TempDir(), "replan.db")
	stop := w.serveRelease(database)
	var all []posted
	for i, p := range pulls {
		p.run.Finish("success")
		w.await("the release's check", func() bool { return p.Check().Conclusion == "failure" })
		if i != 1 {
			_, id, _ := strings.Cut(p.Check().Summary, "/replan-accept ")
			p.Say("maintainer", accept(id[:6]))
			w.await("the acceptance", func() bool { return len(p.Comments()[1].Reactions) > 0 })
		}
		all = append(all, w.leftOn(p))
	}
	stop()
	var archive bytes.Buffer
	files := zip.NewWriter(&archive)
	data, dbErr := os.ReadFile(database)
	text, err := json.MarshalIndent(all, "", " ")
	w.must(errors.Join(dbErr, err, files.AddFS(fstest.MapFS{"replan.db": {Data: data}, "posted.json": {Data: text}}), files.Close()))
	w.must(os.WriteFile(formatOne, archive.Bytes(), 0o600))
}

func (w *world) serveRelease(database string) (stop func()) {
	listener, err := new(net.ListenConfig).Listen(w.Context(), "tcp", "127.0.0.1:0")
	w.must(err)
	listener.Close()
	server := exec.CommandContext(w.Context(), *release, "serve")
	server.Env = []string{
		fmt.Sprint("REPLAN_APP_ID=", standin.AppID), "REPLAN_WEBHOOK_SECRET=" + w.config.WebhookSecret, "REPLAN_PRIVATE_KEY=" + string(w.config.PrivateKey),
		"REPLAN_GITHUB_URL=" + w.github.URL, "REPLAN_DATABASE=" + database, "REPLAN_LISTEN=" + listener.Addr().String(),
	}
	before := w.calls("GET /app/hook/deliveries")
	w.must(server.Start())
	w.await("the release", func() bool { return w.calls("GET /app/hook/deliveries") > before })
	w.github.SendWebhooksTo("http://" + listener.Addr().String() + "/webhook")
	return func() { w.must(cmp.Or(server.Process.Signal(os.Interrupt), server.Wait())) }
}

func (w *world) leftOn(p oldPull) posted {
	left := posted{Head: p.Head(), Posts: []post{{"/issues/1/comments", map[string]any{"body": p.Comments()[0].Body}}}}
	var comments []map[string]any
	for _, c := range p.Inline() {
		comments = append(comments, map[string]any{"path": c.Path, "line": c.Line, "side": "RIGHT", "body": c.Body})
	}
	if comments != nil {
		left.Posts = append(left.Posts, post{"/pulls/1/reviews", map[string]any{"commit_id": p.Head(), "event": "COMMENT", "body": p.Reviews()[0].Body, "comments": comments}})
	}
	check := post{"/check-runs", map[string]any{"head_sha": p.Head()}}
	for _, call := range w.github.Calls() {
		if (call.Route == postCheck || call.Route == patchCheck) && strings.Contains(call.URL.Path, p.repo.FullName()+"/") {
			w.must(json.Unmarshal(call.Body, &check.Body))
		}
	}
	left.Posts = append(left.Posts, check)
	return left
}
