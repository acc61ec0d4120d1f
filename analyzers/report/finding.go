package report

import "slices"

// Finding is one way in which a plan misleads. One cause makes one finding.
type Finding struct {
	// ID abbreviates Hash, as git abbreviates a commit.
	ID string `json:"id"`
	// Hash stays the same while the rule, the plan's name, the address and the values
	// concerned stay the same. It never depends on a secret.
	Hash string `json:"hash"`
	// Signature is Hash without the plan's name: the same finding in many plans has one.
	Signature string `json:"signature"`
	// Parts holds, of a finding that gathers several, the signatures that those of its severity have alone.
	Parts []string `json:"parts,omitempty"`

	Kind Kind `json:"kind"`
	// Rule names the rule or the mechanism that made the finding.
	Rule     string   `json:"rule"`
	Severity Severity `json:"severity"`
	// SummaryOnly marks a finding that does not deserve a comment on its line.
	SummaryOnly bool `json:"summary_only,omitempty"`

	Address string `json:"address"`
	// Related lists the other resources that are part of the cause or follow from it.
	Related   []string `json:"related"`
	Attribute string   `json:"attribute,omitempty"`
	// Location is nil where no line is certain.
	Location *Location `json:"location,omitempty"`
	// Cause is where the chain of causes begins, so it is never a [CauseChange].
	Cause Cause `json:"cause,omitzero"`

	// Title is the truth in one line.
	Title Text `json:"title"`
	// Detail says what the plan shows instead, and why.
	Detail Text `json:"detail"`
	// Warning names harm that applying the plan as it is would do. Table, if any, lists it.
	Warning  Text      `json:"warning,omitempty"`
	Table    *Table    `json:"table,omitempty"`
	Elements *Elements `json:"elements,omitempty"`
	// Chain holds the steps from a cause to its followers.
	Chain   []Link   `json:"chain,omitempty"`
	Fix     *Fix     `json:"fix,omitempty"`
	Sources []string `json:"sources,omitempty"`
}

// Kind is the way in which a plan misleads.
type Kind string

// The kinds of finding.
const (
	KindWillFail          Kind = "will-fail"
	KindListShift         Kind = "list-shift"
	KindSetChurn          Kind = "set-churn"
	KindIndexShift        Kind = "index-shift"
	KindRename            Kind = "rename"
	KindNeedlessReplace   Kind = "needless-replace"
	KindOwnershipConflict Kind = "ownership-conflict"
	KindNoOp              Kind = "no-op"
	KindBuriedChange      Kind = "buried-change"
	KindHiddenImpact      Kind = "hidden-impact"
	KindCascade           Kind = "cascade"
	KindDriftRevert       Kind = "drift-revert"
	KindRecurring         Kind = "recurring"
	KindPreExisting       Kind = "pre-existing"
	KindDataLoss          Kind = "data-loss"
	KindExposure          Kind = "exposure"
)

// Severity says how much a finding matters.
type Severity string

// The severities.
const (
	SeverityError   Severity = "error"   // apply fails, or does damage that the author did not ask for
	SeverityWarning Severity = "warning" // apply does more, or less, than the plan suggests
	SeverityNote    Severity = "note"    // the plan is noisier than the truth
)

// Rank orders severities: the worse, the higher. It is 0 for a string that is no severity.
func (s Severity) Rank() int {
	switch s {
	case SeverityError:
		return 3
	case SeverityWarning:
		return 2
	case SeverityNote:
		return 1
	}
	return 0
}

// Elements names the elements or instances that are truly added, removed and changed.
type Elements struct {
	Added   []string `json:"added"`
	Removed []string `json:"removed"`
	Changed []string `json:"changed"`
}

// Table is evidence in rows, each as long as Header.
type Table struct {
	Header []string `json:"header"`
	Rows   [][]Text `json:"rows"`
}

// Link says that the resource To changes because From does.
type Link struct {
	From string `json:"from"`
	To   string `json:"to"`
	// Via is the attribute of To, or the meta-argument, that carries the change.
	Via string `json:"via,omitempty"`
}

// Fix is what the author can do about a finding.
type Fix struct {
	Summary Text `json:"summary"`
	// Code is configuration to add, for readers who get no suggestion.
	Code string `json:"code,omitempty"`
	// Commands are shell commands, to be run in order.
	Commands []string `json:"commands,omitempty"`
	// Edits make the fix when all are applied. They are absent where the lines are not certain.
	Edits []Edit `json:"edits,omitempty"`
}

// Edit replaces whole lines of a file, as a GitHub suggestion does.
type Edit struct {
	// Path is relative to the root module, like a [Location]'s.
	Path string `json:"path"`
	// StartLine and EndLine are the first and the last line replaced. An insertion repeats its neighbour.
	StartLine int `json:"start_line"`
	EndLine   int `json:"end_line"`
	// Text stands in their place. It has no final line break, and is empty to delete them.
	Text string `json:"text"`
}

// AcceptGathered adds, to acceptances by signature, each finding of r whose parts are all accepted.
func AcceptGathered[T any](accepted map[string]T, r *Report) {
	isOpen := func(signature string) bool {
		_, ok := accepted[signature]
		return !ok
	}
	for _, f := range r.Findings {
		if len(f.Parts) > 0 && isOpen(f.Signature) && !slices.ContainsFunc(f.Parts, isOpen) {
			accepted[f.Signature] = accepted[f.Parts[0]]
		}
	}
}
