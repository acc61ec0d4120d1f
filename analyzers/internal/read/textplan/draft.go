package textplan

import (
	"crypto/sha256"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/read/joblog"
	"github.com/replan-bot/replan/analyzers/report"
)

// draft is what has been read of one run of terraform plan.
type draft struct {
	step *joblog.Step
	name string
	// isUnit is true if a prefix gave the name, which then stands for one state. given is true of a step's input.
	isUnit, given bool
	installed     installed
	refreshed     []refresh
	drifted       []*plan.Resource
	changes       []*plan.Resource
	outputs       []plan.Output
	invocations   []plan.Invocation
	diagnostics   []plan.Diagnostic
	summary       summary
	// digest covers the changes as they are printed, whatever their indentation.
	digest [sha256.Size]byte

	// A run is started by its first refresh, begun by the first line of the plan itself,
	// concluded by the summary, and closed by the advice on how to apply it.
	started, begun, concluded, closed bool

	modern, needsSummary, hasOutputs      bool
	errored, damaged, collapsed, deferred bool
	// mixed is true if runs printed into its output at the same time.
	mixed bool
	// failedPlanning is true if Terraform said that the plan failed, and retried if the script said that it tries again.
	hasTerraformError, failedPlanning, retried bool

	// invoking is "before" or "after", as the last comment above triggered actions says.
	invoking string
	// adjoinsNext is true if the next run begins right after this one's error, with no heading or init between them.
	adjoinsNext bool

	// contents is what covers has worked out.
	contents map[refresh]bool
}

func (d *draft) addChange(r *plan.Resource, forgets bool, lines []string) {
	d.changes = plan.Add(d.changes, r, forgets)
	printed := append(d.digest[:len(d.digest):len(d.digest)], r.Address.String()...)
	for _, line := range lines {
		printed = append(printed, strings.TrimSpace(line)...)
	}
	d.digest = sha256.Sum256(printed)
}

func (d *draft) addDrift(r *plan.Resource, body *term) {
	values := both(plan.NotShownValue())
	if body != nil {
		values = body.values(scope{})
	}
	assign(r, values)
	d.needsSummary = true
	d.drifted = append(d.drifted, &plan.Resource{
		Address: r.Address, MovedFrom: r.MovedFrom, Deposed: r.Deposed, Action: plan.NoOp,
		Before: r.After, After: r.After, Drift: &plan.Drift{Recorded: r.Before, Found: r.After},
	})
}

// damageLast takes back the values of the last change, of which some lines went astray.
func (d *draft) damageLast() {
	d.damaged = true
	last := d.changes[len(d.changes)-1]
	last.MarkOnly = ""
	assign(last, both(plan.NotShownValue()))
}

func (d *draft) conclude(s summary) { d.summary, d.concluded = s, true }

func (d *draft) plan() *plan.Plan {
	p := &plan.Plan{
		Name: d.name, Form: report.FormText, Problems: d.problems(),
		Resources: d.resources(), OutputChanges: d.outputs, Providers: d.installed.providers, Modules: d.installed.modules,
	}
	p.SetInvocations(d.invocations)
	p.AddDiagnostics(d.diagnostics)
	return p
}

// resources joins what the plan, the drift notes and the refresh say of each object.
func (d *draft) resources() []*plan.Resource {
	resources := d.changes
	known := make(map[object]*plan.Resource, max(len(resources), len(d.refreshed)))
	for _, r := range resources {
		known[object{r.Address, r.Deposed}] = r
	}
	for _, r := range d.drifted {
		if changed := known[object{r.Address, r.Deposed}]; changed != nil {
			changed.Drift = r.Drift
			continue
		}
		known[object{r.Address, r.Deposed}], resources = r, append(resources, r)
	}
	ids := d.ids()
	for _, read := range d.refreshed {
		r := known[read.object]
		if r == nil {
			unseen := plan.ObjectOf().AsPartial()
			r = &plan.Resource{Address: read.address, Deposed: read.deposed, Action: plan.NoOp, Before: unseen, After: unseen}
			known[read.object], resources = r, append(resources, r)
		}
		// Only what the state has is refreshed. Old versions print no modules, so there it may have been a namesake.
		if r.Action == plan.Create && r.Drift == nil && d.modern && !d.mixed {
			r.Drift = &plan.Drift{Recorded: plan.ObjectOf().AsPartial()}
		}
		setID(r, ids[read.object])
	}
	return resources
}

// ids leaves out an address with several ids: old versions print none of its modules.
func (d *draft) ids() map[object]string {
	ids := make(map[object]string, len(d.refreshed))
	for _, read := range d.refreshed {
		if id, seen := ids[read.object]; seen && id != read.id {
			read.id = ""
		}
		ids[read.object] = read.id
	}
	return ids
}

func setID(r *plan.Resource, id string) {
	if id == "" || !r.Before.IsPartial() || r.Before.Has("id") {
		return
	}
	r.Before = r.Before.With("id", plan.StringOf(id))
	switch {
	case r.After.Kind() != plan.Object:
	case r.Action == plan.Replace:
		r.After = r.After.With("id", plan.UnknownValue())
	default:
		r.After = r.After.With("id", plan.StringOf(id))
	}
}

func (d *draft) problems() (problems []report.Text) {
	if d.mixed {
		return []report.Text{"Plans that ran at once have mixed their lines, so changes may be missing or misread. Print them one after another, or with a prefix for each."}
	}
	counted := summarize(d.changes)
	counted[toInvoke] = len(d.invocations)
	switch {
	case d.errored && len(d.changes) == 0:
		problems = append(problems, "Terraform stopped with an error before it planned anything. Fix the error that it printed, and plan again.")
	case d.errored:
		problems = append(problems, "Terraform met an error while planning, so changes may be missing. Fix the error that it printed, and plan again.")
	case !d.begun:
		problems = append(problems, "The text ends before the plan begins. The run may have been cancelled; plan again.")
	case !d.concluded && (d.modern || d.needsSummary || len(d.changes) == 0):
		problems = append(problems, "The plan has no summary line, so it is cut off and changes may be missing. Give replan all that Terraform printed.")
	case d.concluded && !d.summary.admits(counted):
		problems = append(problems, report.Textf(
			"The text shows %d to add, %d to change and %d to destroy, and does not add up to its summary line. "+
				"Lines are missing, or mixed with those of another plan. Give replan all that Terraform printed for this plan.",
			counted[toAdd], counted[toChange], counted[toDestroy]))
	}
	if d.damaged && (d.concluded || len(problems) == 0) {
		problems = append(problems, "Some lines of the plan are missing or damaged, so not every value could be read. Give replan the text as Terraform printed it.")
	}
	if d.deferred {
		problems = append(problems, plan.ProblemDeferred)
	}
	if d.collapsed {
		problems = append(problems, "The plan does not list the resources inside its modules. Plan again with `-module-depth=-1`.")
	}
	return problems
}
