package report

// Change is what the plan does to one resource instance, and what that truly means.
type Change struct {
	Address string `json:"address"`
	Action  Action `json:"action"`
	Effect  Effect `json:"effect"`
	// MovedFrom is the address that the object has in the state, if it differs.
	MovedFrom string `json:"moved_from,omitempty"`
	// Reason says why Terraform chose the action, where the differences do not.
	Reason Text `json:"reason,omitempty"`
	// Cause is why the object is created, deleted or replaced. For an update it is the one of its
	// differences' causes that has most to do with the pull request.
	Cause Cause `json:"cause,omitzero"`
	// ForcedBy lists the attributes that force a replacement.
	ForcedBy []string `json:"forced_by,omitempty"`
	// Differences is the true diff of an update or a replacement. What forces a replacement comes first.
	Differences []Difference `json:"differences,omitempty"`
	// Recomputed names the attributes that nobody edits and that are merely unknown again until apply.
	Recomputed []string `json:"recomputed,omitempty"`
	// Values are what a created object will be, or what a deleted one was.
	Values []Value `json:"values,omitempty"`
	// Noise is what the plan shows as changed although it means the same.
	Noise []Noise `json:"noise,omitempty"`
}

// Action is what Terraform plans to do.
type Action string

// The actions. Move, import and forget touch only the state.
const (
	ActionCreate  Action = "create"
	ActionUpdate  Action = "update"
	ActionReplace Action = "replace"
	ActionDelete  Action = "delete"
	ActionMove    Action = "move"
	ActionImport  Action = "import"
	ActionInvoke  Action = "invoke" // a Terraform action that the run itself asks for
	ActionForget  Action = "forget"
)

// Effect is the verdict on a change.
type Effect string

// The effects. In doubt a change is real.
const (
	EffectNone  Effect = "none"  // the object means afterwards what it meant before
	EffectReal  Effect = "real"  // everything that is neither of the others
	EffectFails Effect = "fails" // the cloud or the provider rejects it
)

// Difference is one value that really changes.
type Difference struct {
	// Path leads to the value. A list element stands under its key where it has one,
	// as in `rule["ssh"].port`.
	Path string `json:"path"`
	// Before and After are masked and shortened for display.
	// Before is empty for a value that is added, and After for one that is removed.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
	// Forces is true if this difference forces the replacement.
	Forces bool `json:"forces,omitempty"`
	// Summary, such as "content changed", is set where it tells a reader more than Before and After do.
	Summary Text `json:"summary,omitempty"`
	// Key is the same, in any plan, for differences with the same path and the same full values.
	// It never depends on a secret: a difference with a hidden value shares its key only with itself in other plans.
	Key   string `json:"key,omitempty"`
	Cause Cause  `json:"cause,omitzero"`
	// Source is the resource or data source that a value which is unknown until apply comes from.
	Source string `json:"source,omitempty"`
}

// Value is one value of an object that is created or deleted.
type Value struct {
	// Path is spelled like a [Difference]'s.
	Path string `json:"path"`
	// Value is masked and shortened for display.
	Value string `json:"value"`
	// Main marks the few values that tell what the object is.
	Main bool `json:"main,omitempty"`
	// Key and Source are as for a [Difference].
	Key    string `json:"key,omitempty"`
	Source string `json:"source,omitempty"`
}

// Noise is a part of the printed diff that changes nothing.
type Noise struct {
	Path string `json:"path"`
	Why  Text   `json:"why"`
}
