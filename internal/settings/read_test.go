package settings

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/standin"
)

func TestMistakes(t *testing.T) {
	const (
		good, typo = "fail_on: warning\n", "ignore:\n  adresses: []\nfail_on: warning\n"
		rule, bad  = rulesDir + "/own.hcl", "rule \"own\" {\n  knid = \"no-op\"\n}\n"
	)
	server, err := standin.Start()
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	site, err := github.ParseSite(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	account := server.Install("acme")
	for i, c := range []struct {
		what        string
		base, edits standin.Files
		failOn      Threshold
		mistake     string
	}{
		{"none", standin.Files{"main.tf": ""}, nil, "error", ""},
		{"the other extension", standin.Files{otherFile: good}, nil, "warning", ""},
		{"as Windows saves it", standin.Files{File: "\ufeff---\r\nfail_on: warning\r\n---\r\n"}, nil, "warning", ""},
		{"only comments", standin.Files{File: "# fail_on: note\n"}, nil, "error", ""},
		{"both extensions", standin.Files{File: good, otherFile: good}, nil, "warning", "both"},
		{"a second document", standin.Files{File: good + "---\ncomment_on: error"}, nil, "warning", "line 2: expected one document"},
		{"a wrong key", standin.Files{File: typo}, nil, "warning", "on the base branch: line 2: `adresses` is not a setting"},
		{"a wrong value", standin.Files{File: "comment_on: eror\n" + good}, nil, "warning", "line 1: expected `error`"},
		{"brought", standin.Files{File: good}, standin.Files{File: "fail_on: never\nx: 1"}, "warning", "with this pull request: line 2"},
		{"mended", standin.Files{File: typo}, standin.Files{File: "fail_on: never"}, "warning", ""},
		{"a broken rule", standin.Files{rule: bad}, nil, "error", "own.hcl"},
		{"a broken rule brought", standin.Files{File: good}, standin.Files{rule: bad}, "warning", "own.hcl"},
		{"a broken rule mended", standin.Files{rule: bad}, standin.Files{rule: ""}, "error", ""},
		{"another file edited", standin.Files{rule: bad}, standin.Files{File: good}, "error", "own.hcl"},
	} {
		hosted := account.Repo(fmt.Sprint("repo", i), c.base)
		repo := site.Repo(hosted.FullName(), hosted.WorkflowToken(map[string]string{"contents": "read"}))
		loaded, err := Read(t.Context(), repo, "main", nil)
		if err == nil && c.edits != nil {
			err = loaded.Propose(t.Context(), hosted.Open(standin.Proposal{Changes: c.edits}).Head(), slices.Collect(maps.Keys(c.edits)))
		}
		if err != nil {
			t.Fatal(c.what, err)
		}
		if got := fmt.Sprint(loaded.Mistakes); loaded.FailOn != c.failOn || (got == "[]") != (c.mistake == "") || !strings.Contains(got, c.mistake) {
			t.Errorf("%s: fail_on is %s, and the mistakes are %s", c.what, loaded.FailOn, got)
		}
	}
}
