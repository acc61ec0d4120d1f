package publish

import (
	"context"
	"slices"

	gogithub "github.com/google/go-github/v60/github"
)

const summaryMarker = "summary"

func (p *Publisher) summary(ctx context.Context, s state) error {
	posted, err := p.posted(ctx, summaryMarker)
	if err != nil {
		return err
	}
	// A summary of other units is another step's.
	posted = slices.DeleteFunc(posted, func(c *gogithub.IssueComment) bool {
		_, body := p.unmark(c.User, c.GetBody())
		theirs, _ := cutUnits(body)
		return len(theirs) > 0 && len(theirs.without(s.units)) == len(theirs)
	})
	body := p.marked(summaryMarker, s.units.mark(s.summary))
	if len(posted) == 0 {
		if !s.announce {
			return nil
		}
		return p.say(ctx, body)
	}
	// GitHub can be slow to list a write, so a retry may have made a second one.
	for _, twin := range posted[1:] {
		if _, err := p.Repo.Issues.DeleteComment(ctx, p.Repo.Owner, p.Repo.Name, twin.GetID()); err != nil {
			return err
		}
	}
	if body = preface(posted[0].GetBody()) + body; !same(posted[0].GetBody(), body) {
		_, _, err = p.Repo.Issues.EditComment(ctx, p.Repo.Owner, p.Repo.Name, posted[0].GetID(), &gogithub.IssueComment{Body: &body})
	}
	return err
}

func (p *Publisher) say(ctx context.Context, body string) error {
	_, _, err := p.Repo.Issues.CreateComment(ctx, p.Repo.Owner, p.Repo.Name, p.Pull, &gogithub.IssueComment{Body: &body})
	return err
}

// posted returns the author's comments with that marker, oldest first.
func (p *Publisher) posted(ctx context.Context, marker string) (found []*gogithub.IssueComment, err error) {
	all, err := listOnce(&p.conversation, func(page gogithub.ListOptions) ([]*gogithub.IssueComment, *gogithub.Response, error) {
		return p.Repo.Issues.ListComments(ctx, p.Repo.Owner, p.Repo.Name, p.Pull, &gogithub.IssueListCommentsOptions{ListOptions: page})
	})
	for _, comment := range all {
		if m, _ := p.unmark(comment.User, comment.GetBody()); m == marker {
			found = append(found, comment)
		}
	}
	return found, err
}
