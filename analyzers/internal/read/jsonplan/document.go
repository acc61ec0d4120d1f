package jsonplan

import (
	"errors"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/read/jsonvalue"
	"github.com/replan-bot/replan/analyzers/report"
)

// document is a top-level object as it is being read. Its members may come in any order.
type document struct {
	*jsonvalue.Decoder
	plan plan.Plan

	format, terraform string
	// What the names of the members say that the document is.
	isPlan, isState, isShownState, isEncrypted, isRemote, isOther bool
	errored, deferred, targeted, unreadable                       bool

	// A failed condition is the only sign of an error in formats that lack the member "errored".
	tellsErrors, conditionFailed bool

	drifted, dataSources []*plan.Resource
	invocations          []plan.Invocation
	likes                map[string]likes
	address              []byte // that of one entry of the state
	// marks holds each set of marks by its text, since few are distinct.
	marks map[string]*plan.Marks
}

func readDocument(d *jsonvalue.Decoder) (*plan.Plan, error) {
	doc := &document{Decoder: d, likes: map[string]likes{}, marks: map[string]*plan.Marks{}}
	for name := range d.Members() {
		doc.readMember(name)
	}
	if err := doc.refusal(); err != nil {
		return nil, err
	}
	p := doc.finish()
	if err := markSensitiveVariables(p); err != nil {
		return nil, explain(err, d.Offset())
	}
	return p, nil
}

func (d *document) readMember(name []byte) {
	switch string(name) {
	case "format_version":
		d.format = d.Value(plan.Value{}).Text()
	case "terraform_version":
		d.terraform = d.Value(plan.Value{}).Text()
	case "variables":
		d.readVariables()
	case "planned_values":
		d.isPlan = true
		d.readStateValues(false)
	case "resource_drift":
		d.isPlan = true
		d.drifted = d.readChanges()
	case "resource_changes":
		d.isPlan = true
		d.plan.Resources = append(d.plan.Resources, d.readChanges()...)
	case "action_invocations":
		d.isPlan = true
		d.readInvocations()
	case "deferred_changes", "deferred_action_invocations":
		for range d.Elements() {
			d.deferred = true
			d.Skip()
		}
	case "output_changes":
		d.isPlan = true
		d.readOutputChanges()
	case "prior_state":
		d.isPlan = true
		d.readPriorState()
	case "configuration":
		d.plan.Configuration = readConfiguration(d.Decoder)
	case "errored":
		d.errored, d.tellsErrors = d.Bool(), true
	case "checks":
		d.readChecks()
	case "complete":
		d.targeted = !d.Bool()
	default:
		d.noteOtherMember(string(name))
		d.Skip()
	}
}

// noteOtherMember takes note of a member that belongs to another of Terraform's documents.
func (d *document) noteOtherMember(name string) {
	switch name {
	case "lineage":
		d.isState = true
	case "values":
		d.isShownState = true
	case "encrypted_data":
		d.isEncrypted = true
	case "remote_plan_format":
		d.isRemote = true
	case "applyable", "relevant_attributes", "timestamp": // a plan's, but of no use
	default:
		d.isOther = true
	}
}

// refusal says why the document is not a plan that can be read, if so.
func (d *document) refusal() error {
	isPlan := d.isPlan || d.format != "" && (d.errored || d.plan.Configuration != nil)
	mayBePlan := isPlan || d.format != "" && !d.isOther
	switch err := d.Err(); {
	case err != nil && !jsonvalue.IsFault(err):
		return err
	case d.isState && !isPlan:
		return errState
	case d.isEncrypted && !isPlan:
		return errEncrypted
	case d.isRemote && !isPlan:
		return errRemote
	case d.isShownState && d.format != "" && !isPlan:
		return errShowState
	case err != nil && mayBePlan, errors.Is(err, jsonvalue.ErrCutOff) && !d.isOther && !d.isShownState:
		return explain(err, d.Offset())
	case !isPlan && mayBePlan: // An empty state shows nothing but its format.
		return errShowState
	case !isPlan:
		return errOtherJSON
	}
	if major, _, _ := strings.Cut(d.format, "."); major != "" && major != "0" && major != "1" {
		return errFormat
	}
	return nil
}

func (d *document) finish() *plan.Plan {
	p := d.plan
	p.Form = report.FormJSON
	d.errored = d.errored || d.conditionFailed && !d.tellsErrors
	// Terraform also calls a plan incomplete if -target narrowed it, which is no fault.
	p.ListsUnchanged = !d.errored && !d.unreadable && !d.deferred && !d.targeted
	// Before 1.0, marks either lack or leave out some that the provider's schema gives.
	p.MarksMayLack = p.MarksMayLack || strings.HasPrefix(d.terraform, "0.")
	if d.errored {
		p.Problems = append(p.Problems, plan.ProblemErrored)
	}
	if d.deferred {
		p.Problems = append(p.Problems, plan.ProblemDeferred)
	}
	if d.unreadable {
		p.Problems = append(p.Problems, plan.ProblemUnreadableChange)
	}
	p.AddDrift(d.drifted)
	p.AddUnchanged(d.dataSources)
	p.SetInvocations(d.invocations)
	plan.SortOutputs(p.OutputChanges)
	return &p
}
