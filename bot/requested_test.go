package bot

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/replan-bot/replan/internal/standin"
)

func checkout(repo, commit string, more ...string) string {
	lines := append([]string{"Syncing repository: " + repo}, more...)
	return standin.StepLog("actions/checkout@v5", strings.Join(append(lines, "[command]/usr/bin/git log -1 --format=%H", commit), "\n"))
}

func TestARunThatACommentStartedIsOfThePullRequestThatAllEvidenceNames(t *testing.T) {
	const repo = "acme/volumes"
	other := strings.Repeat("a", 40)
	for name, test := range map[string]struct {
		title, actor string
		log          func(base, head string) string
		counts       bool
	}{
		"the head":     {counts: true, log: func(_, head string) string { return checkout(repo, head) }},
		"a run's name": {counts: true, title: "Plan for #1", log: func(_, head string) string { return checkout(repo, head) }},
		"after the base": {counts: true, log: func(base, head string) string {
			return checkout(repo, base) + checkout("acme/tools", other) + checkout(repo, head)
		}},
		"its merge": {counts: true, log: func(base, head string) string {
			return checkout(repo, other, "[command]/usr/bin/git checkout --progress --force refs/remotes/pull/1/merge", "HEAD is now at aaaaaaa Merge "+head+" into "+base)
		}},

		"only the base":         {log: func(base, _ string) string { return checkout(repo, base) }},
		"an older commit":       {log: func(_, _ string) string { return checkout(repo, other) }},
		"printed by other code": {log: func(_, head string) string { return checkout(repo, other) + checkout(repo, head) }},
		"a commit that pretends": {log: func(base, head string) string {
			return checkout(repo, other, "HEAD is now at aaaaaaa Merge "+head+" into "+base)
		}},
		"another title":       {title: "Plan for #12", log: func(_, head string) string { return checkout(repo, head) }},
		"asked for elsewhere": {actor: "stranger", log: func(_, head string) string { return checkout(repo, head) }},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			pull := w.volumes(nil, map[string]int{"prod": shrunk})
			pull.Say("maintainer", "/plan")
			j := planJob("plan", volumePlan("prod", shrunk))
			j.Log = test.log(w.repo.Head("main"), pull.Head()) + j.Log
			w.repo.StartRunByComment(cmp.Or(test.actor, "maintainer"), cmp.Or(test.title, fmt.Sprint("Change ", pull.Number)), "terraform").AddJob(j).Finish("success")
			if test.counts {
				w.wantCheck(pull, "failure", "cannot shrink")
			} else {
				w.wantCheck(pull, inProgress, "!cannot shrink")
			}
		})
	}
}

func TestOnlyTheSameRequestReplacesARequestedPlan(t *testing.T) {
	w := newWorld(t)
	pull := w.volumes(nil, map[string]int{"prod": shrunk})
	request := func(comment string, size int) {
		pull.Say("maintainer", comment)
		j := planJob("plan", volumePlan("prod", size))
		j.Log = checkout("acme/volumes", pull.Head()) + j.Log
		w.repo.StartRunByComment("maintainer", "Change 1", "terraform").AddJob(j).Finish("success")
	}
	request("/plan eu", shrunk)
	request("/plan us", grown)
	w.wantCheck(pull, "failure", "cannot shrink")
	request("/plan eu", grown)
	w.wantCheck(pull, "success")
}
