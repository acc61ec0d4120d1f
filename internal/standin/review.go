package standin

import (
	"cmp"
	"slices"
	"strings"

	gogithub "github.com/google/go-github/v60/github"
)

func init() {
	const pulls = "/repos/{owner}/{repo}/pulls"
	handle("POST "+pulls+"/{pull_number}/reviews", "pull_requests=write", onPull(createReview))
	handle("GET "+pulls+"/{pull_number}/comments", "pull_requests=read", onPull(listInline))
	handle("POST "+pulls+"/{pull_number}/comments", "pull_requests=write", onPull(createInline))
	handle("POST "+pulls+"/comments/{comment_id}/reactions", "pull_requests=write", react(onDiff))
	handle("PATCH "+pulls+"/comments/{comment_id}", "pull_requests=write", editComment(onDiff))
	handle("DELETE "+pulls+"/comments/{comment_id}", "pull_requests=write", deleteComment(onDiff))
}

// Review is a batch of comments on the diff.
type Review struct {
	Author, Body string
	// Pending is true if the review was never submitted. It then blocks its author's further reviews.
	Pending bool
}

// Reviews returns the reviews, oldest first.
func (p *Pull) Reviews() []Review { return snapshot(p.repo.server, &p.reviews) }

// Inline returns the comments on the diff, oldest first.
func (p *Pull) Inline() []Comment { return snapshot(p.repo.server, &p.inline) }

// Reply answers a comment on the diff.
func (p *Pull) Reply(to Comment, login, body string) *Delivery {
	return p.repo.server.happen("pull_request_review_comment", func() any {
		return &gogithub.PullRequestReviewCommentEvent{
			Action: gogithub.String("created"), Comment: p.inlineAPI(p.reply(to, login, body)), PullRequest: p.api(),
			Repo: p.repo.api(), Installation: p.repo.installation.api(), Sender: user(login),
		}
	})
}

func (p *Pull) reply(to Comment, login, body string) *Comment {
	to.InReplyTo, to.ID, to.Author, to.Body, to.Reactions = cmp.Or(to.InReplyTo, to.ID), p.repo.server.nextID(), login, body, nil
	p.inline = append(p.inline, &to)
	return &to
}

// RefuseCommentsOn makes a file's lines unresolvable, although its patch shows them.
func (p *Pull) RefuseCommentsOn(path string) {
	p.repo.server.mu.Lock()
	defer p.repo.server.mu.Unlock()
	p.unresolvable = append(p.unresolvable, path)
}

type draft struct {
	Path      string
	Body      string
	Line      int
	Side      string
	StartLine int    `json:"start_line"`
	StartSide string `json:"start_side"`
}

func (p *Pull) draftFault(d draft, at *commit) string {
	switch {
	case at == nil || mergeBase(at, p.head) != at:
		return "commit_id is not part of the pull request"
	case cmp.Or(d.Side, "RIGHT") != "RIGHT":
		return "The stand-in takes comments on the right side only"
	case d.StartLine != 0 && (d.StartLine >= d.Line || d.StartSide != "RIGHT"):
		return "start_line must precede the end line, and needs start_side"
	case !inHunk(p.patch(at, d.Path), cmp.Or(d.StartLine, d.Line), d.Line), slices.Contains(p.unresolvable, d.Path):
		return "Line could not be resolved"
	}
	return bodyFault(d.Body)
}

func (c *call) place(p *Pull, d draft, at *commit) *Comment {
	comment := &Comment{
		ID: c.server.nextID(), Author: c.token.login(), Body: d.Body,
		Path: d.Path, StartLine: d.StartLine, Line: d.Line, commit: at,
	}
	p.inline = append(p.inline, comment)
	return comment
}

func createReview(c *call, p *Pull) reply {
	var request struct {
		Commit      string `json:"commit_id"`
		Body, Event string
		Comments    []draft
	}
	if err := c.decode(&request); err != nil {
		return invalid(err.Error())
	}
	if slices.ContainsFunc(p.reviews, func(r *Review) bool { return r.Pending && r.Author == c.token.login() }) {
		return invalid("User can only have one pending review per pull request")
	}
	at := p.repo.commits[cmp.Or(request.Commit, p.head.sha)]
	fault := bodyFault(request.Body)
	for _, d := range request.Comments {
		fault = cmp.Or(fault, p.draftFault(d, at))
	}
	if fault != "" {
		return invalid(fault)
	}
	p.reviews = append(p.reviews, &Review{Author: c.token.login(), Body: request.Body, Pending: request.Event == ""})
	if request.Event != "" {
		for _, d := range request.Comments {
			c.place(p, d, at)
		}
	}
	return ok(&gogithub.PullRequestReview{ID: gogithub.Int64(c.server.nextID())})
}

func createInline(c *call, p *Pull) reply {
	var request struct {
		draft
		Commit    string `json:"commit_id"`
		InReplyTo int64  `json:"in_reply_to"`
	}
	if err := c.decode(&request); err != nil {
		return invalid(err.Error())
	}
	if request.InReplyTo != 0 {
		return c.createReply(p, request.InReplyTo, request.Body)
	}
	at := p.repo.commits[request.Commit]
	if fault := p.draftFault(request.draft, at); fault != "" {
		return invalid(fault)
	}
	return created(p.inlineAPI(c.place(p, request.draft, at)))
}

func (c *call) createReply(p *Pull, thread int64, body string) reply {
	i := slices.IndexFunc(p.inline, func(m *Comment) bool { return m.ID == thread && m.InReplyTo == 0 })
	if i < 0 {
		return invalid("in_reply_to is not the first comment of a thread")
	}
	if fault := bodyFault(body); fault != "" {
		return invalid(fault)
	}
	return created(p.inlineAPI(p.reply(*p.inline[i], c.token.login(), body)))
}

func listInline(c *call, p *Pull) reply {
	var list []*gogithub.PullRequestComment
	for _, comment := range p.inline {
		list = append(list, p.inlineAPI(comment))
	}
	return ok(page(c, list))
}

// inlineAPI leaves out the lines of an outdated comment: one whose line a later commit changed.
func (p *Pull) inlineAPI(m *Comment) *gogithub.PullRequestComment {
	shown := &gogithub.PullRequestComment{ID: &m.ID, Body: &m.Body, User: user(m.Author), Path: &m.Path, OriginalLine: &m.Line}
	if m.InReplyTo != 0 {
		shown.InReplyTo = &m.InReplyTo
	}
	then, now := strings.Split(m.commit.files[m.Path], "\n"), strings.Split(p.head.files[m.Path], "\n")
	if m.Line <= len(now) && now[m.Line-1] == then[m.Line-1] {
		shown.Line = &m.Line
		if m.StartLine != 0 {
			shown.StartLine = &m.StartLine
		}
	}
	return shown
}
