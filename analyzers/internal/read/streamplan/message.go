package streamplan

import (
	"errors"
	"strings"

	"github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"
	tfjson "github.com/hashicorp/terraform-json"
)

// Message is a line that plan or apply prints under -json. Its type says which other fields it has.
type Message struct {
	Level tfjson.LogMessageLevel `json:"@level"`
	Type  tfjson.LogMessageType  `json:"type"`

	Change     Change            `json:"change"`
	Summary    Summary           `json:"changes"`
	Hook       Hook              `json:"hook"`
	Invocation invocation        `json:"invocation"`
	Diagnostic tfjson.Diagnostic `json:"diagnostic"`
	Outputs    map[string]struct {
		Action    string `json:"action"`
		Sensitive bool   `json:"sensitive"`
	} `json:"outputs"`
}

// Object names a resource or an action.
type Object struct {
	Address string `json:"addr"`
}

// Change is what is planned for a resource, or what happened to it outside Terraform.
type Change struct {
	Resource  Object    `json:"resource"`
	Previous  Object    `json:"previous_resource"`
	Action    string    `json:"action"`
	Reason    string    `json:"reason"`
	Importing *struct{} `json:"importing"`
}

// Summary holds the counts that end a plan or an apply.
type Summary struct {
	Operation string `json:"operation"`
	Add       int    `json:"add"`
	Change    int    `json:"change"`
	Remove    int    `json:"remove"`
}

// Hook tells of the progress of an operation on a resource.
type Hook struct {
	Resource Object `json:"resource"`
	// Action is an object in the messages about action blocks.
	Action  any     `json:"action"`
	ID      string  `json:"id_value"`
	Seconds float64 `json:"elapsed_seconds"`
}

type invocation struct {
	Action  Object `json:"action_addr"`
	Trigger struct {
		Resource Object `json:"triggering_resource"`
		Event    string `json:"triggering_event"`
	} `json:"lifecycle_trigger"`
}

// IsMessage reports whether a line, of which the beginning is enough, looks like a message of the stream.
func IsMessage(line string) bool {
	return strings.HasPrefix(line, "{") && strings.Contains(line, `"@level"`)
}

// ParseMessage reports false if the line is damaged.
func ParseMessage(line string) (*Message, bool) {
	m := new(Message)
	// A member of an unexpected type stays zero, since other messages use the same names.
	err := json.Unmarshal([]byte(line), m, jsonv1.ReportErrorsWithLegacySemantics(true))
	_, mistyped := errors.AsType[*jsonv1.UnmarshalTypeError](err)
	return m, err == nil || mistyped
}
