package standin

import (
	"fmt"

	gogithub "github.com/google/go-github/v60/github"
)

// Group is a commit of the merge queue.
type Group struct {
	repo   *Repo
	branch string
	head   *commit
}

// Enqueue puts the pull request into the merge queue, behind another group if one is given.
func (p *Pull) Enqueue(behind *Group) *Group {
	p.announce("enqueued", func() {})
	g := &Group{repo: p.repo}
	p.repo.server.happen("merge_group", func() any {
		parent := p.repo.branches[p.base]
		if behind != nil {
			parent = behind.head
		}
		g.branch = fmt.Sprintf("gh-readonly-queue/%s/pr-%d-%s", p.base, p.Number, parent.sha)
		g.head = p.repo.commit(parent, p.head.files)
		return &gogithub.MergeGroupEvent{
			Action: gogithub.String("checks_requested"), Repo: p.repo.api(), Installation: p.repo.installation.api(),
			MergeGroup: &gogithub.MergeGroup{
				HeadSHA: &g.head.sha, HeadRef: gogithub.String("refs/heads/" + g.branch),
				BaseSHA: &parent.sha, BaseRef: gogithub.String("refs/heads/" + p.base),
			},
		}
	})
	return g
}

// Head returns the SHA of the group's commit.
func (g *Group) Head() string { return g.head.sha }

// StartRun starts a workflow on the group's commit.
func (g *Group) StartRun(workflow string) *Run {
	run := &Run{repo: g.repo, source: g.repo, workflow: workflow, event: "merge_group", branch: g.branch, head: g.head, trigger: g.head}
	return run.start(func() {})
}
