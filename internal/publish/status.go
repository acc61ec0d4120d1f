package publish

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/internal/review"
)

// Status sets a commit status in the place of the check, which only an App's token can write. It reports whether that fails.
//
// Only the newest status counts, so it fails while any publisher's does. Each keeps its own verdict in the fragment of its link.
func (p *Publisher) Status(ctx context.Context, r *review.Review) (fails bool, err error) {
	check := p.CheckAlone(r)
	own := verdict{units: digest(fmt.Sprint(unitsOf(r, func(string) bool { return true }), jobsOf(r))), fails: check.Conclusion == review.Failure}
	link := p.Repo.URL("commit", p.Commit)
	if p.Pull != 0 {
		link = p.Repo.URL("pull", fmt.Sprint(p.Pull))
	}
	// Another publisher may write meanwhile, so it looks again after a write.
	const mostWrites = 3
	for range mostWrites {
		statuses, err := p.statuses(ctx)
		if err != nil {
			return false, err
		}
		verdicts := map[string]bool{}
		for _, status := range slices.Backward(statuses) {
			v := verdictOf(status)
			verdicts[v.units] = v.fails
		}
		stood, known := verdicts[own.units]
		verdicts[own.units], fails = own.fails, false
		for _, failed := range verdicts {
			fails = fails || failed
		}
		want := statusFor(check, fails)
		if known && stood == own.fails && statuses[0].GetState() == want.GetState() {
			break
		}
		want.Context, want.TargetURL = new(checkName+p.scope()), new(link+"#"+own.fragment())
		if _, _, err := p.Repo.Repositories.CreateStatus(ctx, p.Repo.Owner, p.Repo.Name, p.Commit, want); err != nil {
			return false, err
		}
	}
	return fails, nil
}

func jobsOf(r *review.Review) (jobs []string) {
	for _, plan := range r.Plans {
		jobs = append(jobs, plan.Job)
	}
	return jobs
}

// statusFor takes neutral for a success, as a required check does.
func statusFor(check Check, fails bool) *gogithub.RepoStatus {
	const longest = 140
	state, description := "success", []rune(check.Title)
	if fails {
		state = "failure"
	}
	if fails && check.Conclusion != review.Failure {
		description = []rune("Another plan of this commit fails")
	}
	return &gogithub.RepoStatus{State: &state, Description: new(string(description[:min(len(description), longest)]))}
}

// statuses returns the author's, newest first.
func (p *Publisher) statuses(ctx context.Context) ([]*gogithub.RepoStatus, error) {
	all, err := p.Repo.Statuses(ctx, p.Commit)
	return slices.DeleteFunc(all, func(s *gogithub.RepoStatus) bool {
		return s.GetContext() != checkName+p.scope() || !strings.EqualFold(s.GetCreator().GetLogin(), p.Author)
	}), err
}

type verdict struct {
	units string
	fails bool
}

func (v verdict) fragment() string { return fmt.Sprint("replan-", v.units, "-", v.fails) }

func verdictOf(status *gogithub.RepoStatus) verdict {
	link, _ := url.Parse(status.GetTargetURL())
	units, fails, _ := strings.Cut(strings.TrimPrefix(cmp.Or(link, &url.URL{}).Fragment, "replan-"), "-")
	return verdict{units, fails == "true"}
}
