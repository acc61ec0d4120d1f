package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/replan-bot/replan/internal/standin"
)

// asServer is the variable that makes the test program be `replan serve`.
const asServer = "REPLAN_TEST_AS_SERVER"

func TestMain(m *testing.M) {
	if os.Getenv(asServer) != "" {
		os.Args = []string{"replan", "serve"}
		main()
	}
	m.Run()
}

// site is a GitHub with a repository whose pull requests all remove a load balancer's frontend.
type site struct {
	*testing.T
	github        *standin.Server
	repo          *standin.Repo
	changes, plan standin.Files
	// spell gives a variable its value for the server.
	spell func(name, value string) string
}

func newSite(t *testing.T) *site {
	t.Helper()
	github, err := standin.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(github.Close)
	files, err := standin.FilesIn(os.DirFS("../../testdata/cases"), "core-lb-frontend-removed")
	if err != nil {
		t.Fatal(err)
	}
	return &site{
		T: t, github: github, repo: github.Install("acme").Repo("infra", standin.Files{"main.tf": files["before/main.tf"]}),
		spell:   func(_, value string) string { return value },
		changes: standin.Files{"main.tf": files["after/main.tf"]}, plan: standin.Files{"plan.json": files["plan.json"]},
	}
}

func (s *site) environment(database string) map[string]string {
	return map[string]string{
		"REPLAN_APP_ID": fmt.Sprint(standin.AppID), "REPLAN_WEBHOOK_SECRET": s.github.WebhookSecret,
		"REPLAN_PRIVATE_KEY": strings.ReplaceAll(string(s.github.PrivateKey()), "\n", `\n`), "REPLAN_PRIVATE_KEY_FILE": "",
		"REPLAN_GITHUB_URL": s.github.URL, "REPLAN_DATABASE": database, "REPLAN_LISTEN": "127.0.0.1:0",
	}
}

func (s *site) propose() *standin.Pull {
	pull := s.repo.Open(standin.Proposal{Changes: s.changes})
	pull.StartRun("terraform").Upload("plan", s.plan).Finish("success")
	return pull
}

// await's deadline only keeps a broken test from hanging.
func (s *site) await(what string, happened func() bool) {
	s.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatal("waited in vain for", what)
		}
	}
}

func (s *site) wantReviewed(pull *standin.Pull) {
	s.Helper()
	s.await("the check", func() bool { return pull.Check().Conclusion != "" })
	got := [...]int{len(pull.Reviews()), len(pull.Inline()), len(pull.Comments()), len(s.repo.Checks(pull.Head()))}
	if check := pull.Check(); got != [...]int{1, 1, 1, 1} || !strings.Contains(check.Summary, "qua-b2b") {
		s.Errorf("pull request %d has %v reviews, comments, summaries and checks, and the check says %q", pull.Number, got, check.Title)
	}
}

// process is a running `replan serve`.
type process struct {
	*site
	url      string
	draining chan struct{}
	cmd      *exec.Cmd
	wait     func() error
}

// serve starts a process, and sends the webhooks there.
func (s *site) serve(database string) *process {
	s.Helper()
	p := &process{site: s, draining: make(chan struct{}), cmd: exec.CommandContext(s.Context(), os.Args[0])}
	p.cmd.Env = append(os.Environ(), asServer+"=1")
	for name, value := range s.environment(database) {
		p.cmd.Env = append(p.cmd.Env, name+"="+s.spell(name, value))
	}
	log, err := p.cmd.StderrPipe()
	if err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		s.Fatal(err)
	}
	address := make(chan string, 1)
	var reader sync.WaitGroup
	reader.Go(func() { p.follow(log, address) })
	p.wait = sync.OnceValue(func() error {
		reader.Wait()
		return p.cmd.Wait()
	})
	s.Cleanup(func() { _ = p.wait() }) // the end of the test's context has killed it
	if p.url = "http://" + <-address; p.url == "http://" {
		s.Fatal("the server did not start")
	}
	s.github.SendWebhooksTo(p.url + "/webhook")
	return p
}

func (p *process) follow(log io.Reader, address chan<- string) {
	defer close(address)
	for lines := bufio.NewScanner(log); lines.Scan(); {
		var entry struct{ Level, Msg, Address string }
		switch err := json.Unmarshal(lines.Bytes(), &entry); {
		case err != nil, entry.Level == "error":
			p.Errorf("the server wrote: %s", lines.Text())
		case entry.Msg == "listening":
			address <- entry.Address
		case entry.Msg == "draining":
			close(p.draining)
		}
	}
}

// end sends a signal, and waits for the process to exit.
func (p *process) end(signal os.Signal) error {
	if err := p.cmd.Process.Signal(signal); err != nil {
		p.Fatal(err)
	}
	return p.wait()
}

func (p *process) metrics() string {
	request, err := http.NewRequestWithContext(p.Context(), http.MethodGet, p.url+"/metrics", nil)
	if err != nil {
		p.Fatal(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		p.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		p.Fatal(err)
	}
	return string(text)
}

func (p *process) settle() {
	p.await("an empty backlog", func() bool { return strings.Contains(p.metrics(), "\nreplan_backlog 0\n") })
}

func (p *process) kill() {
	if p.end(os.Kill) == nil {
		p.Fatal("the server had ended by itself")
	}
}
