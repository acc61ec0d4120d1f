// Package harvest finds the plans of a workflow run, in its artifacts and its jobs' logs, and explains them.
package harvest

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/replan-bot/replan/analyzers"
	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/bot/internal/harvest/workflow"
	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/repo"
	"github.com/replan-bot/replan/internal/settings"
)

// Options says what is being reviewed, and how.
type Options struct {
	// Head is the commit that was planned, and Base a commit or branch that it is to be merged into.
	Head, Base string
	// Directories says which artifacts or jobs and which directories belong together.
	Directories settings.Directories
	// Disabled names the rules to leave out.
	Disabled []string
	// Rules holds the repository's own rules. It may be nil.
	Rules *analyzers.Rules
	// Admit is asked before an input of that many bytes is read. Its error ends the harvest.
	Admit func(size int64) (release func(), err error)
	// Timeout bounds the reading and explaining of one input.
	Timeout time.Duration
	Log     logrus.FieldLogger
}

// Result is what one attempt of a run gave. It holds no secret, and is stored as JSON.
type Result struct {
	// Reports have distinct names, which stay the same from run to run. Their paths are relative
	// to the repository's root, and they have none where the plan's directory is not certain.
	Reports []*report.Report `json:"reports"`
	// FailedJobs names the jobs that failed before they could plan.
	FailedJobs []string `json:"failed_jobs,omitempty"`
	// Expired is true if GitHub no longer has something that might have been a plan.
	Expired bool `json:"expired,omitempty"`
	// Faded is true if a report comes from a poorer form because its artifact has expired.
	Faded bool `json:"faded,omitempty"`
	// Gaps give any other reason why a plan may be missing, and Notices say what limited all plans.
	Gaps    []report.Text `json:"gaps,omitempty"`
	Notices []report.Text `json:"notices,omitempty"`
}

// Harvester reads runs of one commit, and fetches its configuration at most once. It is not safe for concurrent use.
type Harvester struct {
	repo    *github.Repo
	opts    Options
	limits  limits
	config  *configuration
	aligner repo.Aligner
}

// New makes no request.
func New(client *github.Repo, opts Options) *Harvester {
	return &Harvester{repo: client, opts: opts, limits: usualLimits, aligner: repo.Aligner{Repo: client, Head: opts.Head}}
}

// harvest is the reading of one run.
type harvest struct {
	*Harvester
	run *github.Run
	// jobs holds those that may have planned, and atTerraform is true if one of them or the workflow names the tool.
	jobs        []*job
	atTerraform bool
	workflow    *workflow.File

	spent, spentOnOthers spending
	// metPlan is true once the input under guard has shown a sign of a plan.
	metPlan bool

	finds      []*find
	passedOver []string
	result     Result
}

// Run harvests a run that is completed, or is waiting for an approval.
// A plan that cannot be read becomes a report that says so. An error means that a later try may succeed.
func (h *Harvester) Run(ctx context.Context, run *github.Run) (*Result, error) {
	r := &harvest{Harvester: h, run: run}
	for _, step := range []func(context.Context) error{r.findJobs, r.readArtifacts, r.readLogs} {
		if err := step(ctx); err != nil {
			return nil, fmt.Errorf("run %d: %w", run.GetID(), err)
		}
	}
	r.sumUp()
	return &r.result, nil
}

func (h *harvest) sumUp() {
	taken := map[string]bool{}
	for _, f := range countOnce(h.finds) {
		switch {
		case f.expired:
			h.result.Expired = true
		case f.Report == nil:
			h.result.Gaps = append(h.result.Gaps, f.gap)
		default:
			for n, name := 2, f.Name; taken[f.Name]; n++ {
				f.Name = fmt.Sprintf("%s (%d)", name, n)
			}
			taken[f.Name] = true
			h.result.Faded = h.result.Faded || slices.ContainsFunc(f.copies, func(c *find) bool { return c.expired })
			h.result.Reports = append(h.result.Reports, f.Report)
		}
	}
	for _, j := range h.jobs {
		if j.failedBeforePlan() {
			h.result.FailedJobs = append(h.result.FailedJobs, j.GetName())
		}
	}
	if name := h.run.GetName() + " " + h.run.Path; h.run.GetConclusion() == "startup_failure" && (mentionsTool(name) || mentionsPlan(name)) {
		h.result.Gaps = append(h.result.Gaps, say("The workflow `%s` could not start, so it made no plan.", h.run.GetName()))
	}
	if h.spent.refused > 0 {
		h.result.Reports = append(h.result.Reports, report.Unreadable(h.run.GetName()+" (the rest)", h.limits.refusal(h.spent.refused)))
	}
	if len(h.passedOver) > 0 {
		h.result.Notices = append(h.result.Notices, passedOverNotice(h.passedOver))
	}
	if h.config != nil && h.config.refusal != nil && len(h.result.Reports) > 0 {
		h.result.Notices = append(h.result.Notices,
			say("replan explained the plans without their configuration, so it saw less and comments on no line: %v.", h.config.refusal))
	}
}

func say(format string, args ...any) report.Text { return report.Text(fmt.Sprintf(format, args...)) }
