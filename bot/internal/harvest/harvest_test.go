package harvest

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/github"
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

// harvest reads the repository's newest run.
func (g *gitHub) harvest(pull *standin.Pull, adjust func(*limits)) *Result {
	g.Helper()
	site, _ := github.ParseSite(g.server.URL)
	client := site.Repo(g.repo.FullName(), g.repo.WorkflowToken(map[string]string{"actions": "read", "contents": "read"}))
	runs, err := client.RunsAt(g.Context(), pull.Head())
	if err != nil {
		g.Fatal(err)
	}
	h := New(client, Options{
		Head: pull.Head(), Base: "main", Timeout: time.Hour, Log: logrus.New(),
		Admit: func(int64) (func(), error) { return func() {}, nil },
	})
	adjust(&h.limits)
	result, err := h.Run(g.Context(), runs[0])
	if err != nil {
		g.Fatal(err)
	}
	return result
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
		if reports := g.harvest(pull, func(*limits) {}).Reports; len(reports) != 1 || reports[0].Form != report.FormJSON {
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
