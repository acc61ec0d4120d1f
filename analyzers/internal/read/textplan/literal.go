package textplan

import (
	"encoding/json"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

const (
	unknownText = "(known after apply)"
	// mask is what a job log has in place of a secret.
	mask = "***"
)

func sensitiveValue() plan.Value { return plan.NotShownValue().AsSensitive() }

func stringValue(s string) plan.Value {
	if plan.IsMasked(s) {
		return plan.MaskedValue(s)
	}
	return plan.StringOf(s)
}

// cutLiteral cuts a scalar or a placeholder. What it cannot read is a value that is not shown.
func cutLiteral(s string) (v plan.Value, rest string) {
	if text, rest, ok := cutQuoted(s); ok {
		return stringValue(text), rest
	}
	if placeholder, rest, ok := strings.Cut(s, ")"); ok && s[0] == '(' {
		return placeholderValue(placeholder + ")"), rest
	}
	if strings.HasPrefix(s, `"`) {
		return plan.NotShownValue(), ""
	}
	end := strings.IndexAny(s, " \t\u00a0,)")
	if end < 0 {
		end = len(s)
	}
	return wordValue(s[:end]), s[end:]
}

func placeholderValue(placeholder string) plan.Value {
	switch placeholder {
	case unknownText:
		return plan.UnknownValue()
	case "(sensitive value)", "(sensitive)":
		return sensitiveValue()
	}
	return plan.NotShownValue()
}

func wordValue(word string) plan.Value {
	switch {
	case word == "null":
		return plan.Value{}
	case word == "true" || word == "false":
		return plan.BoolOf(word == "true")
	case strings.Trim(word, "0123456789+-.eE") == "" && json.Valid([]byte(word)):
		return plan.NumberOf(word)
	case plan.IsMasked(word):
		return plan.MaskedValue(word)
	}
	return plan.NotShownValue()
}
