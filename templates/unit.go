package templates

import "github.com/replan-bot/replan/analyzers/report"

// Unit accounts for a plan that was due.
type Unit struct {
	// Name is the report's name, if the plan was read.
	Name  string
	State UnitState
	// URL leads to the job that made the plan, or should have.
	URL string
	// Why says what became of a plan that was not read, and Cure what to do about it.
	// Units with the same words share a line, so they should not hold the unit's name.
	Why, Cure report.Text
}

// UnitState says what became of a unit's plan.
type UnitState string

// The states.
const (
	UnitRead       UnitState = "read"
	UnitPending    UnitState = "pending"
	UnitFailed     UnitState = "failed"
	UnitNeverMade  UnitState = "never made"
	UnitNotVisible UnitState = "not visible"
)

// unread returns the units that have no report, and of those the ones that will get none.
func unread(units []Unit, reports []*report.Report) (all []Unit, missing int) {
	errored := map[string]bool{}
	for _, r := range reports {
		errored[r.Name] = incomplete(r)
	}
	for _, u := range units {
		if u.State != UnitRead && (u.State == UnitPending || !errored[u.Name]) {
			all, missing = append(all, u), missing+one(u.State != UnitPending)
		}
	}
	return all, missing
}
