package publish

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	gogithub "github.com/google/go-github/v60/github"
)

// Answer reacts to a comment and, unless body is empty, replies to it once.
// thread is the first comment of its thread on the diff, or 0 if it stands in the conversation.
func (p *Publisher) Answer(ctx context.Context, comment, thread int64, reaction, body string) error {
	react := p.Repo.Reactions.CreateIssueCommentReaction
	if thread != 0 {
		react = p.Repo.Reactions.CreatePullRequestCommentReaction
	}
	if _, _, err := react(ctx, p.Repo.Owner, p.Repo.Name, comment, reaction); err != nil || body == "" {
		return err
	}
	marker := fmt.Sprint("reply ", comment)
	if thread != 0 {
		return p.replyInThread(ctx, thread, marker, body)
	}
	if posted, err := p.posted(ctx, marker); err != nil || len(posted) > 0 {
		return err
	}
	return p.say(ctx, p.marked(marker, body))
}

func (p *Publisher) replyInThread(ctx context.Context, thread int64, marker, body string) error {
	all, err := p.onDiff(ctx)
	isReply := func(c *gogithub.PullRequestComment) bool {
		m, _ := p.unmark(c.User, c.GetBody())
		return m == marker
	}
	first := slices.IndexFunc(all, func(c *gogithub.PullRequestComment) bool { return c.GetID() == thread })
	if err != nil || first < 0 || slices.ContainsFunc(all, isReply) {
		return err
	}
	// The client's own call leaves out two fields that GitHub's description requires.
	request, err := p.Repo.NewRequest(http.MethodPost, fmt.Sprintf("repos/%s/%s/pulls/%d/comments", p.Repo.Owner, p.Repo.Name, p.Pull), struct {
		Body      string `json:"body"`
		Commit    string `json:"commit_id"`
		Path      string `json:"path"`
		InReplyTo int64  `json:"in_reply_to"`
	}{p.marked(marker, body), p.Commit, all[first].GetPath(), thread})
	if err == nil {
		_, err = p.Repo.Do(ctx, request, nil)
	}
	return err
}
