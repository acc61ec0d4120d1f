package report

// Apply is what one run of terraform apply printed.
type Apply struct {
	// Name is what the log calls the run, such as a Terragrunt unit. It may be empty.
	Name    string       `json:"name"`
	Outcome ApplyOutcome `json:"outcome"`
	// Operations are in the order in which they began. A replacement is a delete and a create.
	Operations []Operation  `json:"operations"`
	Errors     []ApplyError `json:"errors,omitempty"`
	// NotStarted lists the planned changes that a failed apply never came to, if the log also has its plan.
	NotStarted []string `json:"not_started,omitempty"`
}

// ApplyOutcome says how an apply ended.
type ApplyOutcome string

// The outcomes of an apply.
const (
	ApplySucceeded  ApplyOutcome = "succeeded"
	ApplyFailed     ApplyOutcome = "failed"
	ApplyUnfinished ApplyOutcome = "unfinished" // interrupted, or its log is cut off; it proves nothing about the rest
)

// Operation is one create, update, delete or import.
type Operation struct {
	Address string `json:"address"`
	// Deposed is the key of the old object that a replacement deletes last. Only text tells it.
	Deposed string          `json:"deposed,omitempty"`
	Action  Action          `json:"action"`
	Status  OperationStatus `json:"status"`
	// Seconds is how long it took or, unless it is done, at least that.
	Seconds int `json:"seconds"`
}

// OperationStatus says how an operation ended.
type OperationStatus string

// The statuses of an operation.
const (
	OperationDone       OperationStatus = "done"
	OperationFailed     OperationStatus = "failed"
	OperationUnfinished OperationStatus = "unfinished"
)

// ApplyError is an error in the words of Terraform or the cloud. They are plain text, with no markup.
type ApplyError struct {
	// Address is empty unless the log leaves no doubt about it.
	Address  string    `json:"address,omitempty"`
	Summary  string    `json:"summary"`
	Detail   string    `json:"detail,omitempty"`
	Location *Location `json:"location,omitempty"`
	// Transient is true of an error that says nothing about the edit: throttling, credentials,
	// a lock, a quota, a timeout, an outage or an interruption.
	Transient bool `json:"transient,omitempty"`
}
