package main

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/replan-bot/replan/internal/postgrestest"
	"github.com/replan-bot/replan/internal/standin"
)

const reviewRoute = "POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews"

func TestServeNamesTheSettingThatIsWrong(t *testing.T) {
	for _, c := range []struct{ name, value, want string }{
		{"REPLAN_APP_ID", "", "set REPLAN_APP_ID;"},
		{"REPLAN_APP_ID", "Iv1.hunter2", "REPLAN_APP_ID must be"},
		{"REPLAN_WEBHOOK_SECRET", "", "set REPLAN_WEBHOOK_SECRET;"},
		{"REPLAN_PRIVATE_KEY", "", "set REPLAN_PRIVATE_KEY_FILE"},
		{"REPLAN_PRIVATE_KEY", "hunter2", "private key"},
		{"REPLAN_PRIVATE_KEY_FILE", "hunter2", "REPLAN_PRIVATE_KEY_FILE names"},
		{"REPLAN_RETENTION_DAYS", "0", "REPLAN_RETENTION_DAYS"},
		{"REPLAN_APP_ID", "7", "check the App's id"},
		{"REPLAN_DATABASE", "Server=db;Password=hunter2", "nor a postgres:// URL"},
		{"REPLAN_RETENTION", "7d", "set REPLAN_RETENTION_DAYS"},
		{"REPLAN_LISTEN", "3000", "REPLAN_LISTEN"},
		{"REPLAN_DATABASE", filepath.Join(t.TempDir(), "missing", "replan.db"), "database"},
	} {
		t.Run(c.want, func(t *testing.T) {
			for name, value := range newSite(t).environment(filepath.Join(t.TempDir(), "replan.db")) {
				t.Setenv(name, value)
			}
			t.Setenv(c.name, c.value)
			var stderr bytes.Buffer
			status := run(t.Context(), []string{"serve"}, nil, &stderr, &stderr)
			if got := stderr.String(); status != 2 || !strings.Contains(got, c.want) || strings.Contains(got, "hunter2") {
				t.Errorf("status %d and %q, want 2 and %q", status, got, c.want)
			}
		})
	}
}

func TestAnAcknowledgedDeliverySurvivesAKill(t *testing.T) {
	// One kill falls in the job of the event, which looks for a fork's pull request, and one in the sync.
	for _, route := range []string{"GET /repos/{owner}/{repo}/pulls", reviewRoute} {
		t.Run(route, func(t *testing.T) {
			s, database := newSite(t), filepath.Join(t.TempDir(), "replan.db")
			first := s.serve(database)
			pull := s.repo.Open(standin.Proposal{Changes: s.changes, Fork: true})
			run := pull.StartRun("terraform").Upload("plan", s.plan)
			first.settle()
			reached, _ := s.github.Hold(route)
			run.Finish("success")
			<-reached
			first.kill()

			restart := time.Now()
			s.serve(database)
			s.wantReviewed(pull)
			t.Logf("posted %v after the restart", time.Since(restart).Round(time.Millisecond))
		})
	}
}

func TestServeTakesSettingsAsEnvFilesLeaveThem(t *testing.T) {
	for _, form := range []string{"%s\r", `"%s"`, " '%s' "} {
		s := newSite(t)
		s.spell = func(name, value string) string {
			if name == "REPLAN_PRIVATE_KEY" && form[0] == '"' {
				value = base64.StdEncoding.EncodeToString(s.github.PrivateKey())
			}
			return fmt.Sprintf(form, value)
		}
		s.serve(filepath.Join(t.TempDir(), "replan.db"))
		s.wantReviewed(s.propose())
	}
}

func TestDeathsCountAgainstTheirCommitAlone(t *testing.T) {
	s, database := newSite(t), filepath.Join(t.TempDir(), "replan.db")
	pull := s.propose()
	dieThrice := func() {
		for range 3 {
			reading, _ := s.github.Hold("GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}")
			server := s.serve(database)
			<-reading
			server.kill()
		}
	}
	commit := func(text string) {
		pull.Push(standin.Files{"README.md": text})
		pull.StartRun("terraform").Upload("plan", s.plan).Finish("success")
	}
	dieThrice()
	commit("never tried")
	server := s.serve(database)
	s.wantReviewed(pull)
	server.settle()
	server.kill()

	commit("fatal")
	dieThrice()
	s.serve(database)
	s.await("the refusal", func() bool { return strings.Contains(pull.Check().Summary, "died 3 times") })
	pull.Say("anyone", "/replan-refresh")
	s.await("another try", func() bool { return strings.Contains(pull.Check().Summary, "qua-b2b") })
}

func TestSIGTERMDrains(t *testing.T) {
	s := newSite(t)
	server := s.serve(filepath.Join(t.TempDir(), "replan.db"))
	posting, release := s.github.Hold(reviewRoute)
	pull := s.propose()
	<-posting
	go func() {
		<-server.draining
		release()
	}()
	if err := server.end(syscall.SIGTERM); err != nil {
		t.Errorf("the server ended with %v", err)
	}
	if pull.Check().Conclusion == "" {
		t.Fatal("the server left its work unfinished")
	}
	s.wantReviewed(pull)
}

func TestReplicasShareTheWorkAndOutliveEachOther(t *testing.T) {
	s, database := newSite(t), postgrestest.URL(t)
	doomed := s.serve(database)
	posting, _ := s.github.Hold(reviewRoute)
	interrupted := s.propose()
	<-posting

	// The first replica holds that pull request while both work on others.
	survivor := s.serve(database)
	var pulls []*standin.Pull
	for i := range 20 {
		s.github.SendWebhooksTo([]*process{doomed, survivor}[i%2].url + "/webhook")
		pulls = append(pulls, s.propose())
	}
	for _, pull := range pulls {
		s.wantReviewed(pull)
	}
	s.await("only the held pull request to be left", func() bool { return strings.Contains(survivor.metrics(), "\nreplan_backlog 1\n") })
	for _, replica := range []*process{doomed, survivor} {
		if !strings.Contains(replica.metrics(), `replan_sync_seconds_count{result="done"}`) {
			t.Error("a replica did none of the work")
		}
	}
	if interrupted.Check().Conclusion != "" {
		t.Fatal("a held pull request was synced a second time")
	}

	doomed.kill()
	s.wantReviewed(interrupted)
	s.wantReviewed(s.propose())
}

func TestDemoTellsItsStories(t *testing.T) {
	t.Chdir(t.TempDir())
	var stdout, stderr bytes.Buffer
	if status := run(t.Context(), []string{"demo"}, nil, &stdout, &stderr); status != 0 || stderr.Len() > 0 {
		t.Fatalf("status %d: %s", status, &stderr)
	}
	wants := [][]string{
		{"Comment on envs/prod/main.tf:17", "reachable from the internet · only in `prod`", "Update 57 resources · in all 3 plans", `"replan": success`},
		{"Comment on main.tf:5", "InvalidGatewaySize", `"replan": failure`},
		{"Comment on main.tf:", "`qua-b2b` is removed", "Do not apply", `"replan": failure`},
		{"Comment on main.tf:", "auto_create_subnetworks", "-refresh-only"},
		{"azurerm_subnet_network_security_group_association", "azurerm_subnet_route_table_association"},
		{"aws_vpn_gateway", `availability_zone = "us-east-1b"`},
		{"the apply failed", "permission denied", "Destroyed, and not created again"},
		{"Comment on envs/prod/main.tf:2", "The same replacement failed in `envs/dev`"},
	}
	pulls := strings.Split(stdout.String(), "\nPull request ")[1:]
	if len(pulls) != len(wants) {
		t.Fatalf("the demo shows %d pull requests:\n%s", len(pulls), &stdout)
	}
	for i, pull := range pulls {
		for _, want := range wants[i] {
			if !strings.Contains(pull, want) {
				t.Errorf("%q is missing from:\n%s", want, pull)
			}
		}
	}
}
