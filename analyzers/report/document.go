package report

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

var errNoDocument = errors.New("not a replan report")

const (
	// headSize is how much of its input [IsDocument] looks at.
	headSize = 4096
	// Three bytes can stand for a finding that takes hundreds, so a report's size does not bound its memory.
	maxObjects = 1_000_000
	maxTokens  = 20_000_000
)

// IsDocument reports whether head, the first 4,096 bytes of a file or more, begins replan's JSON report.
// Terraform's plans have a format_version too, but theirs is a string.
func IsDocument(head []byte) bool {
	dec := jsontext.NewDecoder(bytes.NewReader(trimBOM(head[:min(len(head), headSize)])))
	if start, err := dec.ReadToken(); err != nil || start.Kind() != '{' {
		return false
	}
	for {
		token, err := dec.ReadToken()
		if err != nil || token.Kind() != '"' {
			return false
		}
		switch token.String() {
		case "format_version":
			return dec.PeekKind() == '0'
		case "plans":
			return dec.PeekKind() == '['
		}
		if dec.SkipValue() != nil {
			return false
		}
	}
}

// ParseDocument reads replan's JSON report, which has at least one plan. It ignores fields that it
// does not know, but refuses another format version and any unknown action, effect, kind, severity,
// outcome or form. An error never quotes the input.
func ParseDocument(data []byte) (*Document, error) {
	if !IsDocument(data) {
		return nil, errNoDocument
	}
	if isTooDense(trimBOM(data)) {
		return nil, fmt.Errorf("the report has more than %d objects or %d words and symbols: explain fewer plans at a time", maxObjects, maxTokens)
	}
	var doc Document
	err := json.Unmarshal(trimBOM(data), &doc)
	if doc.FormatVersion != FormatVersion && (err == nil || doc.FormatVersion != 0) {
		return nil, fmt.Errorf("the report has format_version %d, but this replan reads only %d: write and read it with the same version",
			doc.FormatVersion, FormatVersion)
	}
	if err != nil {
		return nil, withoutInput(err)
	}
	if len(doc.Plans) == 0 {
		return nil, errors.New("the report holds no plan")
	}
	doc.Applies = slices.DeleteFunc(doc.Applies, func(a *Apply) bool { return a == nil })
	for i, r := range doc.Plans {
		if err := r.validate(); err != nil {
			return nil, fmt.Errorf("the report is invalid: plans[%d]: %w", i, err)
		}
		slices.SortStableFunc(r.Findings, func(a, b Finding) int { return b.Severity.Rank() - a.Severity.Rank() })
	}
	return &doc, nil
}

func isTooDense(data []byte) bool {
	dec := jsontext.NewDecoder(bytes.NewBuffer(data), jsontext.AllowDuplicateNames(true))
	for objects, tokens := 0, 0; objects <= maxObjects && tokens <= maxTokens; tokens++ {
		token, err := dec.ReadToken()
		if err != nil {
			return false // Decoding ends here too, and names the fault.
		}
		// A null in a list of objects becomes one.
		if kind := token.Kind(); kind == '{' || kind == 'n' {
			objects++
		}
	}
	return true
}

func trimBOM(data []byte) []byte { return bytes.TrimPrefix(data, []byte("\ufeff")) }

// withoutInput replaces a decoder's error, which quotes names and values.
func withoutInput(err error) error {
	if wrongType, ok := errors.AsType[*json.SemanticError](err); ok {
		return fmt.Errorf("the report is invalid: the value at byte %d has the wrong type", wrongType.ByteOffset)
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return fmt.Errorf("the report is cut off or damaged at byte %d: write it again with `replan explain --format json`", syntax.ByteOffset)
	}
	return errors.New("the report is cut off or damaged: write it again with `replan explain --format json`")
}
