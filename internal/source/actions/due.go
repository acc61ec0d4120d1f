package actions

import (
	"slices"
	"strings"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/names"
	"github.com/replan-bot/replan/internal/source"
	"github.com/replan-bot/replan/internal/source/actions/workflow"
)

const (
	runAgain   report.Text = "Run it again."
	mendAndRun report.Text = "Mend what failed, and run it again."
	showPlan   report.Text = "Let the job print its plan, or upload the masked report that `replan explain --format json` makes of it."
)

// due returns the plans that a run should have made. all holds the commit's other runs too.
func (r *run) due(all []*run) (due []source.Due) {
	// A twin does again what had not begun, and may rightly skip it.
	replaced := r.GetConclusion() == "cancelled" && slices.ContainsFunc(all, r.hasTwin)
	for _, j := range r.jobs {
		if d := j.due(); d.Plans > 0 && (len(j.Steps) > 0 || !replaced) {
			d.Origin = r.origin(j.attempt(), j)
			due = append(due, d)
		}
	}
	if !replaced && r.lacksJobs() {
		d := source.Due{Origin: r.origin(r.GetRunAttempt(), nil), Plans: 1, NeverMade: true, Why: "The run failed before it could plan.", Cure: mendAndRun}
		switch r.GetConclusion() {
		case "cancelled":
			d.Why, d.Cure = "The run was cancelled before it could plan.", runAgain
		case "startup_failure":
			d.Why, d.Cure = "The workflow could not start.", "Mend the workflow's file."
		}
		due = append(due, d)
	}
	return due
}

func (r *run) hasTwin(other *run) bool {
	return other.GetWorkflowID() == r.GetWorkflowID() && other.GetConclusion() != "cancelled" && other.finished() &&
		other.origin(0, nil).Variant == r.origin(0, nil).Variant
}

// lacksJobs reports whether the run was stopped before a job that was to plan was even listed.
func (r *run) lacksJobs() bool {
	if !isStop(r.GetConclusion()) {
		return false
	}
	if r.workflow.Role() == workflow.Unknown {
		return len(r.jobs) == 0 && r.role() > workflow.Unknown
	}
	return slices.ContainsFunc(r.workflow.All(), func(d *workflow.Job) bool {
		unlisted := &job{run: r, definition: d, WorkflowJob: &gogithub.WorkflowJob{Name: new(d.Shown())}}
		return (len(r.jobs) == 0 || r.GetConclusion() == "cancelled" && !r.hasJob(d)) && unlisted.isMeantToPlan()
	})
}

// due has no plans for a job that owes none.
func (j *job) due() source.Due {
	plans, unmade := j.countPlans()
	switch conclusion := j.GetConclusion(); {
	case !j.completed() && !j.run.finished():
		return source.Due{}
	case conclusion == "skipped":
		if !j.isMeantToPlan() || !j.followsStop() {
			return source.Due{}
		}
		return source.Due{Plans: 1, NeverMade: true, Why: "The job was skipped, because an earlier one did not succeed.", Cure: mendAndRun}
	case !unmade:
		return source.Due{Plans: plans, Why: "The job ran a plan, but replan found it neither in its log nor in an artifact.", Cure: showPlan}
	case conclusion == "cancelled":
		return source.Due{Plans: plans, NeverMade: true, Why: "The job was cancelled before it could plan.", Cure: runAgain}
	}
	return source.Due{Plans: plans, NeverMade: true, Why: "The job failed before it could plan.", Cure: mendAndRun}
}

// countPlans returns how many plans the job's steps were to make, and whether one of them was cut short.
func (j *job) countPlans() (plans int, unmade bool) {
	if len(j.planSteps) == 0 {
		// A job that never got a runner, or failed while it set one up, lists none of its own steps.
		began := slices.ContainsFunc(j.Steps, isOwnStep)
		byName := workflow.SaysPlan(j.GetName()) && j.run.mayBeTerraform() && (j.stopped() || !j.definition.HasSteps())
		if byName || !began && j.stopped() && j.isMeantToPlan() {
			return 1, j.stopped()
		}
		return 0, false
	}
	units := map[string]bool{}
	stop := j.firstStop()
	for _, step := range j.planSteps {
		cutShort := j.stopped() && step.GetConclusion() != "success" && slices.Index(j.Steps, step) >= stop
		if cutShort || step.GetConclusion() != "skipped" {
			units[stepUnit(step.GetName())], unmade = true, unmade || cutShort
		}
	}
	if len(units) > 1 {
		delete(units, "") // a step that does not say what it plans may repeat another
	}
	return len(units), unmade
}

func isOwnStep(step *gogithub.TaskStep) bool {
	return !slices.Contains([]string{"Set up job", "Set up runner", "Initialize containers", "Stop containers", "Complete runner", "Complete job"}, step.GetName())
}

// stepUnit is what tells a step's plan from those of the job's other steps.
func stepUnit(name string) string {
	words := slices.DeleteFunc(strings.Fields(name), func(word string) bool {
		return strings.HasPrefix(word, "-") && !strings.HasPrefix(word, "-chdir") && !strings.HasPrefix(word, "-var-file")
	})
	return strings.Join(names.Of(words...), " ")
}

// followsStop tells a job that was skipped after a failure from one that a condition, such as a path filter, skipped.
func (j *job) followsStop() bool {
	return slices.ContainsFunc(j.run.jobs, func(other *job) bool {
		return other.stopped() && (j.definition == nil || other.definition == nil && len(other.Steps) > 0 || j.definition.Needs(other.definition))
	})
}
