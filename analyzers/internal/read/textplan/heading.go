package textplan

import (
	"regexp"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// heading is the comment above a resource: its address, and a sentence on what happens to it.
type heading struct {
	address  plan.Address
	deposed  string
	sentence string
}

func parseHeading(text string) (heading, bool) {
	text, ok := cutToken(text, "# ")
	if !ok || strings.HasPrefix(text, "(") {
		return heading{}, false
	}
	spelled, sentence := cutAddress(text)
	address, ok := parseAddress(spelled)
	deposed, sentence := cutDeposed(sentence)
	return heading{address, deposed, sentence}, ok && hasAnyPrefix(sentence, "will ", "must ", "has ", "is ")
}

// cutAddress cuts at the first space that is not inside a key.
func cutAddress(s string) (address, rest string) {
	if i := report.IndexOutsideKeys(s, ' '); i >= 0 {
		return s[:i], strings.TrimSpace(s[i:])
	}
	return s, ""
}

var maskedIndex = regexp.MustCompile(`\[(\d*\*[\d*]*)\]`)

func parseAddress(s string) (plan.Address, bool) {
	if strings.Contains(s, mask) {
		s = maskedIndex.ReplaceAllString(s, `["$1"]`)
	}
	address, err := plan.ParseAddress(s)
	return address, err == nil
}

func cutDeposed(s string) (key, rest string) {
	rest, ok := strings.CutPrefix(s, "(deposed object ")
	if !ok {
		return "", s
	}
	key, rest, _ = strings.Cut(rest, ")")
	return key, strings.TrimSpace(rest)
}

func (h heading) isDrift() bool {
	return hasAnyPrefix(h.sentence, "has changed", "has been changed", "has been deleted")
}

// resource returns what the heading says. Its action is the symbol's.
func (h heading) resource(symbol string) *plan.Resource {
	r := &plan.Resource{Address: h.address, Deposed: h.deposed, Action: actions[symbol], CreateFirst: symbol == "+/-"}
	switch target, moved := strings.CutPrefix(h.sentence, "has moved to "); {
	case moved:
		if address, ok := parseAddress(target); ok {
			r.Address, r.MovedFrom = address, new(h.address)
		}
	case strings.HasPrefix(h.sentence, "will be imported"):
		r.Importing = true
	case r.Action == plan.Replace:
		r.Reason = replaceReason(h.sentence)
	}
	return r
}

// actions holds the symbols before a resource. A dot in place of the minus forgets the old object.
var actions = map[string]plan.Action{
	"": plan.NoOp, "+": plan.Create, "<=": plan.Read, "~": plan.Update, "!": plan.Update, "!~": plan.Update,
	"-/+": plan.Replace, "+/-": plan.Replace, "-": plan.Delete, ".": plan.Forget,
	"./+": plan.Replace, "+/.": plan.Replace,
}

func replaceReason(sentence string) plan.Reason {
	switch {
	case strings.Contains(sentence, "tainted"):
		return plan.ReplaceTainted
	case strings.Contains(sentence, "as requested"):
		return plan.ReplaceRequested
	case strings.Contains(sentence, "replace_triggered_by"):
		return plan.ReplaceTriggered
	}
	return plan.ReplaceCannotUpdate
}

// applyRemark reads one of the remarks in parentheses under a heading.
func applyRemark(r *plan.Resource, remark string) {
	switch source, moved := strings.CutPrefix(remark, "moved from "); {
	case moved:
		if address, ok := parseAddress(source); ok {
			r.MovedFrom = &address
		}
	case hasAnyPrefix(remark, "imported from", "imported using", "will be imported first"):
		r.Importing = true
	case strings.HasPrefix(remark, "config refers to values not yet known"):
		r.Reason = plan.ReadConfigUnknown
	case strings.HasPrefix(remark, "depends on a resource or a module"):
		r.Reason = plan.ReadDependency
	case strings.HasPrefix(remark, "config will be reloaded"):
		r.Reason = plan.ReadInCheck
	case strings.HasPrefix(remark, "because "):
		r.Reason = deleteReason(remark[len("because "):])
	}
}

func deleteReason(cause string) plan.Reason {
	subject, rest := cutAddress(cause)
	_, isResource := parseAddress(subject)
	switch {
	case subject == "enabled":
		return plan.DeleteDisabled
	case strings.HasPrefix(rest, "= false was configured"):
		return plan.ForgetInState
	case strings.HasPrefix(rest, "= false is set"):
		return plan.ForgetInConfig
	case subject == "resource":
		return plan.DeleteRepetition
	case subject == "index":
		return plan.DeleteCountIndex
	case subject == "key":
		return plan.DeleteEachKey
	case strings.HasPrefix(rest, "was moved to"):
		return plan.DeleteNoMoveTarget
	case rest != "is not in configuration":
		return ""
	case isResource:
		return plan.DeleteNoConfig
	}
	return plan.DeleteNoModule
}
