package publish

import (
	"context"
	"slices"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/internal/review"
	"github.com/replan-bot/replan/templates"
)

// Applies tells the pull request, in one comment for the commit, of the applies that failed or did more than was reviewed.
// Without any it posts nothing, and only corrects a comment whose failure has been mended.
func (p *Publisher) Applies(ctx context.Context, r *review.Review) error {
	applies, mended := r.Aftermath()
	isNews := slices.ContainsFunc(applies, templates.Applied.IsNews)
	if !isNews && !mended || r.Settings.ObserveOnly {
		return nil
	}
	marker := "applies " + p.Commit
	body := p.marked(marker, templates.Aftermath(applies, templates.ReviewOptions{FilesURL: p.Repo.URL("blob", p.Commit)}))
	posted, err := p.posted(ctx, marker)
	switch {
	case err != nil:
	case len(posted) == 0 && isNews:
		err = p.say(ctx, body)
	case len(posted) > 0 && !same(posted[0].GetBody(), body):
		_, _, err = p.Repo.Issues.EditComment(ctx, p.Repo.Owner, p.Repo.Name, posted[0].GetID(), &gogithub.IssueComment{Body: &body})
	}
	return err
}
