package streamplan

import (
	"strconv"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

const (
	problemNoSummary report.Text = "The output of `plan -json` ends before its summary, so changes may be missing."
	problemDamaged   report.Text = "A line of the output of `plan -json` is damaged, so a change, an output or an error may be missing."
	problemTooFew    report.Text = "The output of `plan -json` lists fewer changes than its summary counts."
)

// run is the messages of one command.
type run struct {
	changes, drifted []*plan.Resource
	outputs          []string
	// summary holds the counts that end the planning.
	summary plan.Value

	refreshed, applying, otherCommand, lostChange bool
	errored, deferred, unreadable, damaged        bool
}

func (r *run) add(message plan.Value) {
	switch kind := message.Get("type").Text(); kind {
	case "planned_change":
		r.changes = r.appendChange(r.changes, message.Get("change"))
	case "resource_drift":
		r.drifted = r.appendChange(r.drifted, message.Get("change"))
	case "deferred_change":
		r.deferred = true
	case "change_summary":
		if counts := message.Get("changes"); r.summary.Kind() == plan.Null && !r.applying {
			r.summary, r.applying = counts, counts.Get("operation").Text() == "apply"
		}
	case "outputs":
		for name, output := range message.Get("outputs").Fields() {
			if action := output.Get("action").Text(); action != "" && action != "noop" {
				r.outputs = append(r.outputs, name)
			}
		}
	case "refresh_start":
		r.refreshed = true
	case "apply_start": // Data sources are read while planning too.
		r.applying = r.applying || message.Get("hook").Get("action").Text() != "read"
	case "diagnostic":
		r.errored = r.errored || !r.applying && message.Get("@level").Text() == "error"
	default:
		r.otherCommand = r.otherCommand || strings.HasPrefix(kind, "init_") || strings.HasPrefix(kind, "test_")
	}
}

var actions = map[string]plan.Action{
	"noop": plan.NoOp, "move": plan.NoOp, "import": plan.NoOp,
	"create": plan.Create, "read": plan.Read, "update": plan.Update, "replace": plan.Replace, "delete": plan.Delete,
	"remove": plan.Forget, "forget": plan.Forget,
}

// reasons has those that the stream spells unlike the JSON plan.
var reasons = map[plan.Reason]plan.Reason{
	"tainted":              plan.ReplaceTainted,
	"requested":            plan.ReplaceRequested,
	"replace_triggered_by": plan.ReplaceTriggered,
	"cannot_update":        plan.ReplaceCannotUpdate,
	"unknown":              "",
}

func (r *run) appendChange(changes []*plan.Resource, change plan.Value) []*plan.Resource {
	spelled := change.Get("resource").Get("addr").Text()
	address, err := plan.ParseAddress(spelled)
	action, known := actions[change.Get("action").Text()]
	if err != nil || !known {
		r.unreadable = r.unreadable || !plan.IsEphemeral(spelled)
		return changes
	}
	resource := &plan.Resource{
		Address: address, Action: action,
		Reason: plan.Reason(change.Get("reason").Text()), Importing: change.Get("importing").Kind() != plan.Null,
	}
	if reason, differs := reasons[resource.Reason]; differs {
		resource.Reason = reason
	}
	resource.MovedFrom, _ = plan.ParseAddress(change.Get("previous_resource").Get("addr").Text()) // zero if there is none
	if action != plan.Create {
		resource.Before = plan.NotShownValue()
	}
	if action != plan.Delete && action != plan.Forget {
		resource.After = plan.NotShownValue()
	}
	return append(changes, resource)
}

func (r *run) isPlan() bool {
	planned := len(r.changes) > 0 || r.lostChange || r.summary.Kind() != plan.Null
	return !r.otherCommand && (planned || r.errored || r.refreshed || len(r.drifted) > 0)
}

func (r *run) onlyApplied() bool { return r.applying && r.summary.Get("operation").Text() != "plan" }

func (r *run) finish() *plan.Plan {
	p := &plan.Plan{Form: report.FormStream, Resources: r.changes, Outputs: r.outputs}
	switch {
	case r.errored:
		p.Problems = append(p.Problems, plan.ProblemErrored)
	case r.unreadable:
		p.Problems = append(p.Problems, plan.ProblemUnreadableChange)
	case r.summary.Kind() == plan.Null && !r.applying:
		p.Problems = append(p.Problems, problemNoSummary)
	case r.damaged:
		p.Problems = append(p.Problems, problemDamaged)
	case r.lacksChanges():
		p.Problems = append(p.Problems, problemTooFew)
	}
	if r.deferred {
		p.Problems = append(p.Problems, plan.ProblemDeferred)
	}
	p.AddDrift(r.drifted)
	return p
}

func (r *run) lacksChanges() bool {
	listed := map[plan.Action]int{}
	for _, change := range r.changes {
		if !change.Address.Data {
			listed[change.Action]++
		}
	}
	counted := func(name string) int {
		n, _ := strconv.Atoi(r.summary.Get(name).Text()) // 0 if there is none
		return n
	}
	return listed[plan.Create]+listed[plan.Replace] < counted("add") ||
		listed[plan.Update] < counted("change") ||
		listed[plan.Delete]+listed[plan.Replace] < counted("remove")
}
