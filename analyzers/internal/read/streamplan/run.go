package streamplan

import (
	"cmp"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/read/diagnostic"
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
	outputs          []plan.Output
	invocations      []plan.Invocation
	diagnostics      []plan.Diagnostic
	// summary holds the counts that end the planning.
	summary *Summary

	refreshed, applying, otherCommand, lostChange bool
	errored, deferred, unreadable, damaged        bool
}

func (r *run) add(m *Message) {
	switch m.Type {
	case "planned_change":
		r.changes = r.appendChange(r.changes, m.Change)
	case "resource_drift":
		r.drifted = r.appendChange(r.drifted, m.Change)
	case "planned_action_invocation":
		trigger := m.Invocation.Trigger
		r.invocations = append(r.invocations, plan.Triggered(m.Invocation.Action.Address, trigger.Resource.Address, trigger.Event))
	case "deferred_change":
		r.deferred = true
	case "change_summary":
		if r.summary == nil && !r.applying {
			r.summary, r.applying = &m.Summary, m.Summary.Operation == "apply"
		}
	case "outputs":
		r.addOutputs(m)
	case "refresh_start":
		r.refreshed = true
	case "apply_start": // Data sources are read while planning too.
		r.applying = r.applying || m.Hook.Action != "read"
	case tfjson.MessageTypeDiagnostic:
		if !r.applying {
			r.errored = r.errored || m.Level == tfjson.Error
			r.diagnostics = append(r.diagnostics, diagnostic.FromJSON(&m.Diagnostic))
		}
	default:
		r.otherCommand = r.otherCommand || strings.HasPrefix(string(m.Type), "init_") || strings.HasPrefix(string(m.Type), "test_")
	}
}

func (r *run) addOutputs(m *Message) {
	for name, output := range m.Outputs {
		value := plan.NotShownValue()
		if output.Sensitive {
			value = value.AsSensitive()
		}
		if output.Action != "" && output.Action != "noop" {
			r.outputs = append(r.outputs, plan.NewOutput(name, cmp.Or(actions[output.Action], plan.Update), value, value))
		}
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

func (r *run) appendChange(changes []*plan.Resource, change Change) []*plan.Resource {
	spelled := change.Resource.Address
	address, err := plan.ParseAddress(spelled)
	action, known := actions[change.Action]
	if err != nil || !known {
		r.unreadable = r.unreadable || !plan.IsEphemeral(spelled)
		return changes
	}
	resource := &plan.Resource{
		Address: address, Action: action,
		Reason: plan.Reason(change.Reason), Importing: change.Importing != nil,
	}
	if reason, differs := reasons[resource.Reason]; differs {
		resource.Reason = reason
	}
	resource.NoteMove(change.Previous.Address)
	if action != plan.Create {
		resource.Before = plan.NotShownValue()
	}
	if action != plan.Delete && action != plan.Forget {
		resource.After = plan.NotShownValue()
	}
	return append(changes, resource)
}

func (r *run) isPlan() bool {
	planned := len(r.changes) > 0 || r.lostChange || r.summary != nil
	return !r.otherCommand && (planned || r.errored || r.refreshed || len(r.drifted) > 0)
}

func (r *run) onlyApplied() bool {
	return r.applying && (r.summary == nil || r.summary.Operation != "plan")
}

func (r *run) finish() *plan.Plan {
	p := &plan.Plan{Form: report.FormStream, Resources: r.changes, OutputChanges: r.outputs}
	switch {
	case r.errored:
		p.Problems = append(p.Problems, plan.ProblemErrored)
	case r.unreadable:
		p.Problems = append(p.Problems, plan.ProblemUnreadableChange)
	case r.summary == nil && !r.applying:
		p.Problems = append(p.Problems, problemNoSummary)
	case r.damaged:
		p.Problems = append(p.Problems, problemDamaged)
	case r.summary != nil && r.lacksChanges():
		p.Problems = append(p.Problems, problemTooFew)
	}
	if r.deferred {
		p.Problems = append(p.Problems, plan.ProblemDeferred)
	}
	p.AddDrift(r.drifted)
	p.SetInvocations(r.invocations)
	p.AddDiagnostics(r.diagnostics)
	plan.SortOutputs(p.OutputChanges)
	return p
}

func (r *run) lacksChanges() bool {
	listed := map[plan.Action]int{}
	for _, change := range r.changes {
		if !change.Address.Data {
			listed[change.Action]++
		}
	}
	return listed[plan.Create]+listed[plan.Replace] < r.summary.Add ||
		listed[plan.Update] < r.summary.Change ||
		listed[plan.Delete]+listed[plan.Replace] < r.summary.Remove
}
