// Package applylog reads what terraform apply prints, as text or under -json.
package applylog

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// Apply is one run of terraform apply or destroy. It holds secrets in the clear.
type Apply struct {
	Name    string
	Outcome report.ApplyOutcome
	// Interrupted is true if Terraform was told to stop, which its errors then only echo.
	Interrupted bool
	Operations  []*Operation
	Errors      []plan.Diagnostic

	// running holds the operations that have begun and not ended.
	running map[target][]*Operation
	seen    map[plan.Diagnostic]bool
}

// Operation is one call to a provider.
type Operation struct {
	Address plan.Address
	Deposed string
	Action  report.Action
	Status  report.OperationStatus
	Seconds int
	// id is the one that Terraform printed as the operation began.
	id string
}

type target struct {
	address plan.Address
	action  report.Action
}

func newApply(name string) *Apply {
	return &Apply{Name: name, Outcome: report.ApplyUnfinished, running: map[target][]*Operation{}, seen: map[plan.Diagnostic]bool{}}
}

func (a *Apply) start(t target, deposed, id string) {
	op := &Operation{Address: t.address, Deposed: deposed, Action: t.action, Status: report.OperationUnfinished, id: id}
	a.Operations, a.running[t] = append(a.Operations, op), append(a.running[t], op)
}

// advance records an operation's progress or end. The log may lack its beginning.
func (a *Apply) advance(t target, status report.OperationStatus, seconds int) {
	if len(a.running[t]) == 0 {
		a.start(t, "", "")
	}
	op := a.running[t][0]
	if op.Status, op.Seconds = status, seconds; status != report.OperationUnfinished {
		a.running[t] = a.running[t][1:]
	}
}

// addError takes each error once, since Terragrunt repeats them.
func (a *Apply) addError(d plan.Diagnostic) {
	key := plan.Diagnostic{Summary: strings.Join(strings.Fields(d.Summary), " "), Address: d.Address, File: d.File, Line: d.Line}
	if !a.seen[key] {
		a.seen[key], a.Errors = true, append(a.Errors, d)
	}
}

func (a *Apply) isEmpty() bool {
	return len(a.Operations)+len(a.Errors) == 0 && a.Outcome != report.ApplySucceeded
}

// finish works out the outcome. Terraform prints its errors when all operations have ended,
// so one that has no closing line by then has failed.
func (a *Apply) finish() {
	if a.Outcome == report.ApplySucceeded {
		a.Errors = nil // another program's
		return
	}
	switch {
	case a.Interrupted:
		a.setStatus(report.OperationFailed, report.OperationUnfinished)
	case len(a.Errors) > 0:
		a.Outcome = report.ApplyFailed
		a.setStatus(report.OperationUnfinished, report.OperationFailed)
	case slices.ContainsFunc(a.Operations, func(op *Operation) bool { return op.Status == report.OperationFailed }):
		a.Outcome = report.ApplyFailed // -json says so at once, and the log ends before the cause.
	}
	a.attributeErrors()
}

func (a *Apply) setStatus(from, to report.OperationStatus) {
	for _, op := range a.Operations {
		if op.Status == from {
			op.Status = to
		}
	}
}

// attributeErrors gives an address to the errors that have none, where only one fits.
// A postcondition's names only its block, and that of a delete has no place in the configuration.
func (a *Apply) attributeErrors() {
	named, byBlock := map[string]bool{}, map[string][]*Operation{}
	nameless := 0
	for _, d := range a.Errors {
		if named[d.Address] = true; d.Address == "" && d.Block == "" {
			nameless++
		}
	}
	var unexplained []*Operation
	for _, op := range a.Operations {
		if op.Action != report.ActionDelete {
			block := op.Address.Type + "." + op.Address.Name
			byBlock[block] = append(byBlock[block], op)
		}
		if op.Status == report.OperationFailed && !named[op.Address.String()] {
			unexplained = append(unexplained, op)
		}
	}
	for i := range a.Errors {
		var fitting []*Operation
		switch d := a.Errors[i]; {
		case d.Address != "":
		case d.Block != "":
			fitting = byBlock[d.Block]
		case len(unexplained) == 1 && nameless == 1:
			fitting = unexplained
		case len(unexplained)*nameless <= maxComparisons:
			fitting = slices.DeleteFunc(slices.Clone(unexplained), func(op *Operation) bool { return !mentions(d.Summary, op.id) })
		}
		if len(fitting) == 1 {
			a.Errors[i].Address = fitting[0].Address.String()
		}
	}
}

// maxComparisons bounds the search for ids in errors. Past it, errors stay as Terraform printed them.
const maxComparisons = 1 << 20

func mentions(text, id string) bool {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" \n()[]\"',", r) }
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		if id != "" && strings.TrimRight(word, ":.") == id {
			return true
		}
	}
	return false
}

// NotStarted returns the changes that a failed apply never came to, if exactly one of the plans can be its own.
func (a *Apply) NotStarted(plans []*plan.Plan) (addresses []plan.Address) {
	if a.Outcome != report.ApplyFailed || len(a.Errors) == 0 {
		return nil
	}
	fitting := 0
	for _, p := range plans {
		if len(p.Problems) > 0 {
			continue
		}
		if rest, fits := a.restOf(p); fits {
			addresses, fitting = rest, fitting+1
		}
		if fitting > 1 {
			return nil
		}
	}
	return addresses
}

// restOf reports false if the apply did something that the plan does not have.
func (a *Apply) restOf(p *plan.Plan) (addresses []plan.Address, fits bool) {
	unplanned := map[plan.Address]bool{}
	for _, op := range a.Operations {
		unplanned[op.Address] = true
	}
	begun := len(unplanned)
	for _, r := range p.Resources {
		if r.Action == plan.NoOp && !r.Importing || r.Action == plan.Forget || r.Address.Data {
			continue
		}
		if waiting, listed := unplanned[r.Address]; !listed {
			addresses = append(addresses, r.Address)
		} else if waiting {
			unplanned[r.Address] = false
			begun--
		}
	}
	return addresses, begun == 0
}
