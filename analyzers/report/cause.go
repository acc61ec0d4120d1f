package report

// Cause says why the plan has a change, a difference or a finding. The zero Cause says that this is not known.
type Cause struct {
	Kind CauseKind `json:"kind"`
	// Location is the edited line of a [CauseEdit], if one is certain. Without a Line it is a whole file or folder.
	Location Location `json:"location,omitzero"`
	// Before and After are that line in the base and in the pull request, masked and shortened.
	// Before is empty for a line that is added, and After for one that is removed.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
	// Possible marks an edit that may or may not be the cause, such as that of a module's version.
	Possible bool `json:"possible,omitempty"`
	// Module is the change inside a remote module through which the edit of its version takes effect, if that is known.
	Module ModuleEdit `json:"module,omitzero"`
	// Address is the resource or data source of a [CauseChange].
	Address string `json:"address,omitempty"`
}

// ModuleEdit is a line that differs between two versions of a remote module.
type ModuleEdit struct {
	// Location is in the module's own repository.
	Location Location `json:"location"`
	// Before and After are as in a [Cause]. Both are empty if they may not be shown.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
}

// CauseKind is where a cause lies.
type CauseKind string

// The kinds of cause.
const (
	CauseEdit        CauseKind = "edit"         // the pull request edits something that the value is computed from
	CauseChange      CauseKind = "change"       // it follows from another change in the plan
	CauseDrift       CauseKind = "drift"        // it undoes a change that was made outside Terraform
	CauseBehind      CauseKind = "behind"       // it undoes what was merged since the branch left its base
	CausePreExisting CauseKind = "pre-existing" // nothing in the pull request can have caused it
)

// IsOutside reports whether the cause is known to lie outside the pull request.
func (c Cause) IsOutside() bool {
	return c.Kind == CauseDrift || c.Kind == CauseBehind || c.Kind == CausePreExisting
}
