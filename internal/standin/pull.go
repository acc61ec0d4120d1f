package standin

import (
	"cmp"
	"fmt"

	gogithub "github.com/google/go-github/v60/github"
)

func init() {
	handle("GET /repos/{owner}/{repo}/pulls", "pull_requests=read", listPulls)
	handle("GET /repos/{owner}/{repo}/pulls/{pull_number}", "pull_requests=read", onPull(getPull))
}

// Proposal is what a pull request is opened with. Only Changes is needed.
type Proposal struct {
	Changes Files
	// Author defaults to "author", and Base to "main".
	Author, Base string
	// Fork puts the branch in the author's fork.
	Fork bool
	// Twin is a pull request whose branch and commit this one shares, instead of having Changes.
	Twin *Pull
}

// Pull is a pull request.
type Pull struct {
	Number int

	repo         *Repo
	source       *Repo
	author       string
	base, branch string
	head         *commit
	closed       bool
	merge        *merge
	approvals    []gogithub.PullRequestReview
	comments     []*Comment
	inline       []*Comment
	reviews      []*Review
	labels       []string
	unresolvable []string
}

// Open opens a pull request.
func (r *Repo) Open(proposal Proposal) *Pull {
	p := &Pull{repo: r, source: r, author: cmp.Or(proposal.Author, "author"), base: cmp.Or(proposal.Base, "main")}
	p.announce("opened", func() {
		r.pulls = append(r.pulls, p)
		p.Number = len(r.pulls)
		if twin := proposal.Twin; twin != nil {
			p.source, p.branch, p.head = twin.source, twin.branch, twin.head
			return
		}
		if proposal.Fork {
			p.source = &Repo{id: r.server.nextID(), owner: p.author, name: r.name}
		}
		p.branch, p.head = fmt.Sprint("change-", p.Number), r.commit(r.branches[p.base], proposal.Changes)
	})
	return p
}

// Push adds a commit.
func (p *Pull) Push(changes Files) {
	p.announce("synchronize", func() { p.head = p.repo.commit(p.head, changes) })
}

// Close closes the pull request.
func (p *Pull) Close() { p.announce("closed", func() { p.closed = true }) }

// Reopen undoes Close.
func (p *Pull) Reopen() { p.announce("reopened", func() { p.closed = false }) }

// Head returns the SHA of the newest commit.
func (p *Pull) Head() string {
	p.repo.server.mu.Lock()
	defer p.repo.server.mu.Unlock()
	return p.head.sha
}

func (p *Pull) announce(action string, change func()) {
	p.repo.server.happen("pull_request", func() any {
		change()
		return &gogithub.PullRequestEvent{
			Action: &action, Number: &p.Number, PullRequest: p.api(),
			Repo: p.repo.api(), Installation: p.repo.installation.api(), Sender: user(p.author),
		}
	})
}

func (p *Pull) state() string {
	if p.closed {
		return "closed"
	}
	return "open"
}

func (p *Pull) url() string {
	return fmt.Sprintf("%s/%s/pull/%d", p.repo.server.URL, p.repo.FullName(), p.Number)
}

func (p *Pull) api() *gogithub.PullRequest {
	return p.merge.describe(&gogithub.PullRequest{
		Title:  new(fmt.Sprint("Change ", p.Number)),
		Number: &p.Number, State: gogithub.String(p.state()), User: user(p.author), HTMLURL: gogithub.String(p.url()),
		Head: &gogithub.PullRequestBranch{Ref: &p.branch, SHA: &p.head.sha, Repo: p.source.api()},
		Base: &gogithub.PullRequestBranch{Ref: &p.base, SHA: &p.repo.branches[p.base].sha, Repo: p.repo.api()},
	})
}

// minimalAPI is as much of a pull request as a run shows.
func (p *Pull) minimalAPI() *gogithub.PullRequest {
	whole := p.api()
	for _, side := range []*gogithub.PullRequestBranch{whole.Head, whole.Base} {
		side.Repo = &gogithub.Repository{ID: side.Repo.ID, Name: side.Repo.Name}
	}
	return &gogithub.PullRequest{Number: whole.Number, Head: whole.Head, Base: whole.Base}
}

// onPull adapts a handler whose path holds a pull request's number.
func onPull(h func(*call, *Pull) reply) func(*call) reply {
	return func(c *call) reply {
		number := cmp.Or(c.id("pull_number"), c.id("issue_number"))
		if number < 1 || int(number) > len(c.repo.pulls) {
			return notFound
		}
		return h(c, c.repo.pulls[number-1])
	}
}

func getPull(_ *call, p *Pull) reply { return ok(p.api()) }

func listPulls(c *call) reply {
	var list []*gogithub.PullRequest
	state, head := cmp.Or(c.query("state"), "open"), c.query("head")
	for _, p := range c.repo.pulls {
		if (state == "all" || state == p.state()) && (head == "" || head == p.source.owner+":"+p.branch) {
			list = append(list, p.api())
		}
	}
	return ok(page(c, list))
}
