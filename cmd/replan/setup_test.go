package main

import (
	"bufio"
	"context"
	"html"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/standin"
)

// registration is a running `replan setup`, and the browser of its user.
type registration struct {
	*site
	address string
	cancel  func()
	// wait returns the exit status, and what was printed after the address.
	wait func() (int, string)
}

func startSetup(t *testing.T, flags string) *registration {
	t.Helper()
	r := &registration{site: newSite(t)}
	t.Chdir(t.TempDir())
	ctx, cancel := context.WithCancel(t.Context())
	output, printed := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer printed.Close()
		status <- run(ctx, strings.Fields("setup --no-browser --url https://replan.example.com --github "+r.github.URL+" "+flags), nil, printed, printed)
	}()
	lines := bufio.NewReader(output)
	for !strings.HasPrefix(r.address, "http://127.0.0.1:") {
		line, err := lines.ReadString('\n')
		if err != nil {
			t.Fatal("setup printed no address, but", r.address)
		}
		r.address = strings.TrimSpace(line)
	}
	rest := make(chan []byte, 1)
	go func() { text, _ := io.ReadAll(lines); rest <- text }()
	r.cancel, r.wait = cancel, sync.OnceValues(func() (int, string) { return <-status, string(<-rest) })
	t.Cleanup(func() { cancel(); r.wait() })
	return r
}

// visit returns the page at which the redirects end, and its address.
func (r *registration) visit(method, address string, form url.Values, status int) (page, at string) {
	r.Helper()
	request, err := http.NewRequestWithContext(r.Context(), method, address, strings.NewReader(form.Encode()))
	if err != nil {
		r.Fatal(err)
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		r.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != status {
		r.Fatalf("%s answered %s, want %d: %s %v", address, response.Status, status, body, err)
	}
	return string(body), response.Request.URL.String()
}

func (r *registration) submit(status int) (page, at string) {
	r.Helper()
	page, _ = r.visit(http.MethodGet, r.address, nil, http.StatusOK)
	form := regexp.MustCompile(`(?s)action="(.*?)".*name="manifest" value="(.*?)"`).FindStringSubmatch(page)
	return r.visit(http.MethodPost, html.UnescapeString(form[1]), url.Values{"manifest": {html.UnescapeString(form[2])}}, status)
}

// wantCredentials loads the file as a shell does and as docker does, and signs in with what replan serve makes of it.
func (r *registration) wantCredentials() {
	r.Helper()
	if info, err := os.Stat("replan.env"); err != nil || info.Mode().Perm() != 0o600 {
		r.Fatal("the file is not the user's alone:", info, err)
	}
	_, secret := r.github.Registration()
	for _, script := range []string{"set -a; . ./replan.env; env", "cat replan.env"} {
		text, err := exec.CommandContext(r.Context(), "sh", "-c", script).Output()
		if err != nil {
			r.Fatal(err)
		}
		env := map[string]string{}
		for line := range strings.Lines(string(text)) {
			name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
			env[name] = value
		}
		config, err := environment(func(name string) string { return env[name] }).botConfig()
		if err != nil || config.WebhookSecret != secret || config.GitHubURL != r.github.URL {
			r.Fatalf("%s: the secret is %q, want %q, for %s: %v", script, config.WebhookSecret, secret, config.GitHubURL, err)
		}
		site, _ := github.ParseSite(config.GitHubURL)
		app, err := github.NewApp(site, config.AppID, config.PrivateKey)
		if err == nil {
			_, err = app.Login(r.Context())
		}
		if err != nil {
			r.Errorf("%s: %v", script, err)
		}
	}
}

func TestSetupRegistersTheManifest(t *testing.T) {
	for flags, want := range map[string]standin.Registration{
		"":                       {Name: "replan"},
		"--org acme":             {Name: "replan-acme", Organization: "acme"},
		"--org acme --name mine": {Name: "mine", Organization: "acme"},
	} {
		t.Run(flags, func(t *testing.T) {
			r := startSetup(t, flags)
			page, _ := r.submit(http.StatusOK)
			status, printed := r.wait()
			got, secret := r.github.Registration()
			if got.Name != want.Name || got.Organization != want.Organization || got.Public || got.Hook.URL != "https://replan.example.com/webhook" ||
				got.Permissions["contents"] != "read" || !slices.Contains(got.Events, "workflow_run") {
				t.Errorf("GitHub got %+v", got)
			}
			for _, text := range []string{page, printed} {
				if status != 0 || !strings.Contains(text, "/installations/new") || strings.Contains(text, secret) || strings.Contains(text, "PRIVATE KEY") {
					t.Errorf("status %d, want 0, the next step and no secret:\n%s", status, text)
				}
			}
			r.wantCredentials()
		})
	}
}

func TestSetupTurnsAwayAnotherStateAndGoesOn(t *testing.T) {
	r := startSetup(t, "")
	root, state, _ := strings.Cut(r.address, "?state=")
	for _, address := range []string{root, root + "created?code=x", root + "created?code=x&state=other"} {
		if page, _ := r.visit(http.MethodGet, address, nil, http.StatusForbidden); strings.Contains(page, state) {
			t.Error("the refusal gives the state away")
		}
	}
	if calls := r.github.Calls(); len(calls) > 0 {
		t.Errorf("a stranger's code went to GitHub: %v", calls)
	}
	r.submit(http.StatusOK)
	r.wait()
	r.wantCredentials()
}

func TestSetupTriesAgainOnAReloadAndMakesAMissingSecret(t *testing.T) {
	r := startSetup(t, "")
	r.github.WithholdSecret()
	r.github.Break(standin.Fault{Times: 1, Status: http.StatusServiceUnavailable})
	page, at := r.submit(http.StatusBadGateway)
	if !strings.Contains(page, "status 503") || !strings.Contains(page, "Reload") {
		t.Errorf("the page names no cause and cure:\n%s", page)
	}
	r.visit(http.MethodGet, at, nil, http.StatusOK)
	r.wait()
	r.wantCredentials()
}

func TestSetupLeavesNoFileWhenStopped(t *testing.T) {
	r := startSetup(t, "")
	r.cancel()
	status, printed := r.wait()
	if _, err := os.Stat("replan.env"); status != 2 || !strings.Contains(printed, "stopped") || err == nil {
		t.Errorf("status %d, file error %v:\n%s", status, err, printed)
	}
}

func TestSetupRefusesBeforeItBegins(t *testing.T) {
	inFolder(t, map[string]string{"replan.env": "precious"})
	const valid = "--url https://replan.example.com "
	for flags, want := range map[string]string{
		valid:                          "replan.env exists",
		valid + "--out none/file":      "cannot create",
		valid + "--org github.com/abc": "--org takes",
		valid + "--github example":     "--github",
		"":                             "pass --url",
		"--url replan.example.com":     "not an address",
		"--url http://localhost:3000":  "cannot reach",
	} {
		if status, stdout, stderr := runLine(t, "setup --no-browser "+flags, ""); status != 2 || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, want 2 and %q:\n%s%s", flags, status, want, stdout, stderr)
		}
	}
	if text, _ := os.ReadFile("replan.env"); string(text) != "precious" {
		t.Errorf("the file now holds %q", text)
	}
}
