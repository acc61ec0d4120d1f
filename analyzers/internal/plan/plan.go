// Package plan is the model that every form of a Terraform plan is read into.
package plan

import (
	"io/fs"

	"github.com/replan-bot/replan/analyzers/report"
)

// Plan is one run of terraform plan. It holds secrets in the clear.
type Plan struct {
	// Name is what the input calls the plan, such as a Terragrunt unit. It is often empty.
	Name string
	Form report.Form

	// Problems say, without quoting the input, why the plan is errored or incomplete.
	Problems []report.Text

	// Resources holds what changes and, where ListsUnchanged, also what does not,
	// data sources that were read during the plan included.
	Resources      []*Resource
	ListsUnchanged bool
	// OutputChanges are those of the root module, in the order of their names.
	OutputChanges []Output
	Invocations   []Invocation

	FailedChecks []Check
	// Warnings and Errors are only in the printed forms. They leave out the failed checks.
	Warnings, Errors []Diagnostic

	// Variables are the root module's inputs, where the form records them.
	Variables map[string]Value
	// Secrets are sensitive values that stand outside Resources and Variables, as in outputs.
	Secrets []Value
	// MarksMayLack is true if the provider's own sensitive marks may be missing from the values.
	MarksMayLack bool

	// Providers maps a provider's type, such as "aws", to its version, where the input tells.
	Providers map[string]string
	// Modules holds what terraform init said that it downloaded, by a call's key such as "eks.kms".
	Modules map[string]Download
	// Snapshot is the configuration inside a binary plan, laid out as a root module after
	// terraform init. SnapshotDir is that module's folder in it.
	Snapshot    fs.FS
	SnapshotDir string
	// Configuration is the one inside a JSON plan, or nil.
	Configuration *Configuration
}

// Download is a remote module. Only one from a registry has a version.
type Download struct{ Source, Version string }

// Resource is one instance of a resource or data source, and what the plan does to it.
type Resource struct {
	Action Action
	// Before is null for a create, and After for a delete. Both are the same for NoOp.
	Before, After Value
	// Drift is nil unless the refresh found the object changed.
	Drift *Drift
	// CreateFirst is true of a replacement that creates before it destroys.
	CreateFirst bool
	Importing   bool
	Reason      Reason

	Address Address
	// ReplacePaths lead to the values that force a replacement.
	ReplacePaths []Path
	// MarkOnly is the attribute whose sensitive mark is all that an update changes. A reader sets it if the values cannot tell.
	MarkOnly string
	// Deposed is the key of an object left over from an interrupted replacement.
	Deposed string
	// MovedFrom is nil unless the object moves in the state.
	MovedFrom *Address
	// Invokes holds the addresses of the actions that the change runs.
	Invokes []string
}

// Output is a change of one of the root module's outputs.
type Output struct {
	Name   string
	Action Action
	// Before is null for a create, and After for a delete.
	Before, After Value
}

// NewOutput returns an output with only the sides that its action has.
func NewOutput(name string, action Action, before, after Value) Output {
	switch action {
	case Create:
		before = Value{}
	case Delete:
		after = Value{}
	default:
	}
	return Output{name, action, before, after}
}

// Drift is what happened to an object outside Terraform.
type Drift struct {
	// Recorded is the object as the last apply left it. Found is null if it is gone.
	Recorded, Found Value
}

// Action is what Terraform plans to do with a resource.
type Action string

// The actions.
const (
	NoOp    Action = "no-op"
	Create  Action = "create"
	Read    Action = "read" // a data source that is deferred until apply
	Update  Action = "update"
	Replace Action = "replace"
	Delete  Action = "delete"
	Forget  Action = "forget"
)

// Destroys reports whether the action deletes the existing object.
func (a Action) Destroys() bool { return a == Delete || a == Replace }

// Reason is why Terraform chose an action, in the words of the JSON plan's action_reason.
type Reason string

// The reasons that Terraform and OpenTofu give.
const (
	ReplaceTainted      Reason = "replace_because_tainted"
	ReplaceRequested    Reason = "replace_by_request"
	ReplaceTriggered    Reason = "replace_by_triggers"
	ReplaceCannotUpdate Reason = "replace_because_cannot_update"
	DeleteNoConfig      Reason = "delete_because_no_resource_config"
	DeleteNoModule      Reason = "delete_because_no_module"
	DeleteRepetition    Reason = "delete_because_wrong_repetition"
	DeleteCountIndex    Reason = "delete_because_count_index"
	DeleteEachKey       Reason = "delete_because_each_key"
	DeleteNoMoveTarget  Reason = "delete_because_no_move_target"
	DeleteDisabled      Reason = "delete_because_enabled_false"
	ForgetInState       Reason = "forgot_because_lifecycle_destroy_in_state"
	ForgetInConfig      Reason = "forgot_because_lifecycle_destroy_in_config"
	ReadConfigUnknown   Reason = "read_because_config_unknown"
	ReadDependency      Reason = "read_because_dependency_pending"
	ReadInCheck         Reason = "read_because_check_nested_block"
)

// IsMissing reports whether the refresh did not find the object, so that the plan creates it again.
func (r *Resource) IsMissing() bool {
	return r.Action == Create && r.Drift != nil && r.Drift.Found.Kind() == Null
}

// Current is the object as it will be, or as it was if it is deleted.
func (r *Resource) Current() Value {
	if r.After.Kind() == Null {
		return r.Before
	}
	return r.After
}
