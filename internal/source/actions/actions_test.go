package actions

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/repo"
	"github.com/replan-bot/replan/internal/review"
	"github.com/replan-bot/replan/internal/settings"
	"github.com/replan-bot/replan/internal/source"
	"github.com/replan-bot/replan/internal/standin"
)

const casesDir = "../../../testdata/cases"

// gitHub is a stand-in, and the repository that was made last.
type gitHub struct {
	*testing.T
	server *standin.Server
	repo   *standin.Repo
}

func newGitHub(t *testing.T) *gitHub {
	t.Helper()
	server, err := standin.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	return &gitHub{T: t, server: server}
}

func (g *gitHub) open(repo string, before, after standin.Files) *standin.Pull {
	g.repo = g.server.Install("acme").Repo(repo, before)
	return g.repo.Open(standin.Proposal{Changes: after})
}

// review reviews the pull request's head, with a token that can only read.
func (g *gitHub) review(pull *standin.Pull, adjust func(*limits)) *review.Review {
	g.Helper()
	site, _ := github.ParseSite(g.server.URL)
	client := site.Repo(g.repo.FullName(), g.repo.WorkflowToken(map[string]string{"actions": "read", "contents": "read", "pull_requests": "read"}))
	commit := &source.Commit{
		Repo: client, SHA: pull.Head(), Branch: "main", Revision: &repo.Revision{Repo: client, Cache: repo.NewCache(), Head: pull.Head(), Base: "main"},
	}
	var err error
	if commit.Pull, _, err = client.PullRequests.Get(g.Context(), client.Owner, client.Name, pull.Number); err != nil {
		g.Fatal(err)
	}
	actions := New(time.Minute, time.Hour)
	adjust(&actions.limits)
	r, err := review.Run(g.Context(), commit, review.Options{Sources: []source.Source{actions}, Settings: &settings.Loaded{Settings: settings.Default()}})
	if err != nil {
		g.Fatal(err)
	}
	return r
}

func below(files standin.Files, dir string) standin.Files {
	found := standin.Files{}
	for name, content := range files {
		if rest, ok := strings.CutPrefix(name, dir+"/"); ok {
			found[rest] = content
		}
	}
	return found
}

func TestEveryRecordedPlanCountsOnceAcrossItsForms(t *testing.T) {
	cases, err := os.ReadDir(casesDir)
	if err != nil {
		t.Fatal(err)
	}
	g, tried := newGitHub(t), 0
	for _, c := range cases {
		files, _ := standin.FilesIn(os.DirFS(casesDir), c.Name())
		if files["plan.json"] == "" || files["plan.txt"] == "" {
			continue
		}
		tried++
		pull := g.open(c.Name(), below(files, "before"), below(files, "after"))
		pull.StartRun("terraform").Upload("plan", standin.Files{"plan.json": files["plan.json"], "tfplan": files["tfplan"]}).
			AddJob(standin.Job{Name: "plan", Conclusion: "success", Log: standin.StepLog("terraform plan", files["plan.txt"])}).Finish("success")
		if reports := g.review(pull, func(*limits) {}).Reports; len(reports) != 1 || reports[0].Form != report.FormJSON {
			for _, r := range reports {
				t.Logf("%s: %s, errored %t, %d changes", r.Name, r.Form, r.Errored, len(r.Changes))
			}
			t.Errorf("%s gave %d reports, want the JSON's alone", c.Name(), len(reports))
		}
	}
	if t.Log(tried, "cases"); tried == 0 {
		t.Error("no case has both forms")
	}
}
